"""Getting screens to Discord and presses back, within its deadlines and limits."""

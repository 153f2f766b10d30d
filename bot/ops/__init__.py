"""Running the bot as a process: start-up, logs, health and metrics."""

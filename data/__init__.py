"""All SQL, one module per subject, and the shipped bank of deals."""

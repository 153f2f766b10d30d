"""Keeping the catalogues in step with the code."""

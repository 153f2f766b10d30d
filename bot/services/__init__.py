"""Use cases, free of Discord types."""

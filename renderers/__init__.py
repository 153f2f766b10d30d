"""A position or a result in, bytes or text out."""

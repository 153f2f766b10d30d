"""Just enough reading of SQL to find what lies outside strings and comments."""

import re

QUOTED_OR_COMMENT = r"""'[^']*'|"[^"]*"|--[^\n]*"""


def split_statements(script: str) -> list[str]:
    """A script's statements, without comments or semicolons."""
    statements = [""]
    for piece in re.split(f"({QUOTED_OR_COMMENT}|;)", script):
        if piece == ";":
            statements.append("")
        elif not piece.startswith("--"):
            statements[-1] += piece
    return [statement.strip() for statement in statements if statement.strip()]

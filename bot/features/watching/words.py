"""What both front ends say of a link for watching."""

from solitaire.words.translate import tr


def tell_terms() -> str:
    return tr(
        "Anybody with this link can watch, without signing in, and can do nothing else. "
        "The host or an admin can revoke it."
    )


def tell_revoked() -> str:
    return tr("The link is revoked, and the pages that were open have closed. **Watch** now gives a new one.")

"""The Python side of a release: which of its public names, parameters and fields no longer work."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import griffe

# A limit, a wording or a type alias may change, as long as its name stays.
_HARMLESS = griffe.BreakageKind.ATTRIBUTE_CHANGED_VALUE


def breaks(released: Path, current: Path, packages: Sequence[str]) -> list[str]:
    found = []
    for old, new in zip(_load(released, packages), _load(current, packages), strict=True):
        found += [
            f"{each.obj.path}: {each.kind.value}"
            for each in griffe.find_breaking_changes(old, new)
            if each.kind is not _HARMLESS
        ]
        found += _beyond_griffe(old, new)
    return found


def _load(folder: Path, packages: Sequence[str]) -> list[griffe.Object | griffe.Alias]:
    loader = griffe.GriffeLoader(search_paths=[folder], allow_inspection=False)
    return [loader.load(package, try_relative_path=False) for package in packages]


def _beyond_griffe(old: griffe.Object | griffe.Alias, new: griffe.Object | griffe.Alias) -> Iterator[str]:
    if ("async" in old.labels) != ("async" in new.labels):
        yield f"{old.path}: it gained or lost `async`"
    if isinstance(old, griffe.Class) and "NamedTuple" in map(str, old.bases):
        before, now = _fields(old), _fields(new)
        kept = [name for name, _ in now[: len(before)]] == [name for name, _ in before]
        if not kept or sum(required for _, required in now) > sum(required for _, required in before):
            yield f"{old.path}: its fields moved, or more of them are required"
    for name, member in old.members.items():
        if member.is_public and not member.is_alias and name in new.all_members:
            yield from _beyond_griffe(member, new.all_members[name])


def _fields(row: griffe.Object | griffe.Alias) -> list[tuple[str, bool]]:
    """Each field's name, and whether it is required."""
    return [(name, each.value is None) for name, each in row.attributes.items() if "property" not in each.labels]

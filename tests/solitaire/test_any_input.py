"""The fuzzers' checks, driven by Hypothesis so that they run with every test."""

from hypothesis import given, settings
from hypothesis import strategies as st

from fuzz import moves, records

seeded = settings(max_examples=400, derandomize=True, deadline=None, database=None)
WORDS = sorted({word for spelling in moves.SPELLINGS for word in (spelling, *spelling.split(), *spelling)})
PIECES = [b'"', b"\\", b"{", b"}", b"[", b"]", b",", b"\n", b"null", b"-1", b"1e999", b'"KS"', b"\xff", b""]


@seeded
@given(
    st.binary(min_size=1, max_size=1),
    st.lists(st.sampled_from(WORDS) | st.text(max_size=2)),
    st.sampled_from(["", " "]),
)
def test_any_typed_text(position, words, gap):
    moves.check(position + gap.join(words).encode())


@seeded
@given(st.sampled_from(records.SEEDS), st.integers(0, 1000), st.integers(0, 6), st.sampled_from(PIECES) | st.binary())
def test_any_damage_to_a_record_file(seed, at, length, patch):
    at %= len(seed)
    records.check(seed[:at] + patch + seed[at + length :])

"""Real games, each lost in its own way."""

from solitaire.dealing import numbered_deal
from solitaire.games import FREECELL, KLONDIKE

# Its seventh move loses a win, and after the thirteenth the board is dead.
THROWN = FREECELL, 1, "7>2 4>f 6>8 3>2 1>c 3>c 5>c 4>2 6>c 7>4 7>8 2>f 2>f"
# With cards still face down, it can be won until four moves before its end.
HIDDEN = (
    KLONDIKE,
    4,
    "2>1 1>2x2 2>7x3 d d d w>1 d d d d w>1 d w>7 d w>6 3>6 w>3 w>1 4>1 w>3 d w>1 d w>f d d d d w>4 d d d w>7 d d d "
    "w>3 w>3 5>3 5>6 7>5x6 d w>1 3>1x6 d w>2 d",
)
HOPELESS = (
    KLONDIKE,
    2,
    "6>4 d d w>f d d d d d d d d d w>3 d d w>2 d d d d d d w>5 d d w>2 d w>f d w>7 d w>4 5>4x2",
)


async def played(world, user, game):
    rules, number, moves = game
    await world.board_of(user, numbered_deal(rules, number), rules, autoplay=False)
    return await user.slash("move", moves=moves.replace(" ", ", "))

"""The picture on the daily post. It is made from a title, the day and the deal's name, so it can tell of no card."""

from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageDraw

from renderers import themes as t
from renderers.shapes import SUITS, drawable, font, put, shape, size_to_fit
from solitaire.cards import Suit

_SIZE, _SCALE = (1920, 600), 2  # drawn large and reduced, for smooth edges
_CARD, _LEFT, _WIDEST = (250, 350), 90, 1090
_FAN = ((Suit.CLUBS, 18), (Suit.HEARTS, 0), (Suit.SPADES, -18))


@lru_cache(maxsize=16)
def draw_poster(title: str, day: str, deal: str, hardness: int) -> bytes:
    """The words are already in the reader's language. `hardness` is the deal's, from 1 to 3."""
    title, day, deal = map(drawable, (title, day, deal))
    picture = Image.new("RGB", _SIZE, t.FELT)
    draw = ImageDraw.Draw(picture)
    draw.rounded_rectangle((24, 24, _SIZE[0] - 24, _SIZE[1] - 24), 24, outline=t.BRONZE, width=4)
    draw.text((_LEFT, 170), day.upper(), t.GOLD, font(size_to_fit(day.upper(), 52, _WIDEST)), anchor="ls")
    size = size_to_fit(title, 120, _WIDEST)
    draw.text((_LEFT, 290 + size // 2), title, t.PAPER, font(size), anchor="ls")
    for pip in range(3):
        draw.circle((_LEFT + 28 + 72 * pip, 456), 24, t.GOLD if pip < hardness else None, t.GOLD, 5)
    draw.text((_LEFT + 230, 482), deal, t.CREAM, font(size_to_fit(deal, 64, _WIDEST - 230)), anchor="ls")
    for suit, angle in _FAN:
        card = _back(suit).rotate(angle, Image.Resampling.BICUBIC, expand=True)
        picture.paste(card, (1530 - 8 * angle - card.width // 2, 285 + angle**2 // 14 - card.height // 2), card)
    file = BytesIO()
    picture.reduce(_SCALE).quantize(128).save(file, "PNG")
    return file.getvalue()


def _back(suit: Suit) -> Image.Image:
    (width, height), card = _CARD, Image.new("RGBA", (_CARD[0] + 8, _CARD[1] + 8))
    draw = ImageDraw.Draw(card)
    draw.rounded_rectangle((4, 4, width + 4, height + 4), 22, t.PAPER, t.SHADOW, 3)
    draw.rounded_rectangle((18, 18, width - 10, height - 10), 12, t.WINE)
    draw.rounded_rectangle((30, 30, width - 22, height - 22), 6, outline=t.ROSE, width=3)
    put(card, shape(SUITS[suit], 56), 72, 76, (*t.GOLD, 255))
    return card

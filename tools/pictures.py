"""Regenerates the pictures in docs/pictures from the real product: python -m tools.pictures"""

import io
import tempfile
from pathlib import Path

from PIL import Image

from tools.browser import Phone, phone_on_demo

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
_SCALE, _MARGIN = 2, 24


def follow_hints(phone: Phone, turns: int) -> None:
    for _ in range(turns):
        phone.press("Hint")
        if not phone.can_press("Do it"):
            return
        phone.press("Do it")


def photograph(phone: Phone) -> Image.Image:
    with tempfile.TemporaryDirectory() as folder:
        phone.photograph(path := Path(folder, "message.png"))
        return Image.open(io.BytesIO(path.read_bytes())).convert("RGB")


def main() -> None:
    with phone_on_demo(scale=_SCALE) as phone:
        follow_hints(phone, 45)
        pictures = [photograph(phone)]
        for label in ("Skip", "Draw", "Draw", "Draw", "Draw", "Draw", "More", "Resign", "Yes", "Review"):
            phone.press(label)
        phone.see("Review of")
        pictures.append(photograph(phone))
        phone.press("Board")
        phone.press("Games")
        phone.choose("Deal a different game", "Yukon")
        follow_hints(phone, 6)
        phone.press("Hint")
        pictures.append(photograph(phone))
    step, height = pictures[0].width + _MARGIN, max(picture.height for picture in pictures)
    sheet = Image.new(
        "RGB", (step * len(pictures) + _MARGIN, height + 2 * _MARGIN), pictures[0].getpixel((step - 30, 2))
    )
    for index, picture in enumerate(pictures):
        sheet.paste(picture, (_MARGIN + index * step, _MARGIN))
    FOLDER.mkdir(exist_ok=True)
    sheet.save(FOLDER / "phone.webp", quality=88)


if __name__ == "__main__":
    main()

"""`thieves demo` in a real browser."""

import pytest

from tools.browser import CHROMIUM, DRIVER, phone_on_demo


@pytest.mark.skipif(not (CHROMIUM and DRIVER), reason="it needs chromium and chromedriver on the PATH")
def test_two_players_play_on_a_phone():
    with phone_on_demo() as phone:
        phone.wait(lambda: phone.driver.execute_script("return document.querySelector('.gallery-image').naturalWidth"))
        phone.press("Draw")
        phone.see("Drew")
        phone.command("coop")
        phone.become("Player 2")
        phone.see("Co-op")
        assert "Drew" not in phone.text  # the first board is private
        phone.press("Join")
        phone.press("Draw")
        phone.see("Player 2: drew")

"""`thieves demo` in a real browser."""

import asyncio
import sqlite3
from contextlib import closing

import pytest
from selenium.webdriver.common.by import By

from bot.demo import open_demo
from tools.browser import CHROMIUM, DRIVER, Phone, open_chromium, phone_on_demo

IN_SIGHT = """const box = [...document.querySelectorAll(arguments[0])].at(-1)?.getBoundingClientRect();
return box?.width > 0 && box.right <= innerWidth && box.bottom <= innerHeight;"""


@pytest.mark.skipif(not (CHROMIUM and DRIVER), reason="it needs chromium and chromedriver on the PATH")
@pytest.mark.long
def test_two_players_play_on_a_phone_in_chat_and_at_the_table_and_their_games_are_kept(tmp_path):
    with phone_on_demo(360, 740, data=tmp_path / "kept") as phone:
        driver = phone.driver
        phone.wait(lambda: driver.execute_script("return document.querySelector('.gallery-image').naturalWidth"))
        assert "TestBot" not in phone.text
        phone.press("Draw")
        phone.see("Drew")
        phone.command("coop")
        phone.become("Player 2")
        phone.see("Co-op")
        assert "Drew" not in phone.text  # the first board is private
        phone.press("Join")
        phone.press("Draw")
        phone.see("Player 2: drew")
        phone.press("Table")
        phone.wait(lambda: driver.execute_script(IN_SIGHT, ".link-button"))
        link = driver.find_element(By.CSS_SELECTOR, ".link-button").get_attribute("href")
        phone.begin_command("review")  # which has the longest description
        assert driver.execute_script(IN_SIGHT, ".send-message")
        for address, name in ((link, "Player 2"), (phone.table_link, "Player 1")):
            driver.get(address)
            phone.see("Co-op: Forty Thieves")
            driver.find_element(By.ID, "open-games").click()
            phone.wait(lambda: driver.find_element(By.NAME, "settings")).click()
            phone.see(f"Signed in as {name}")
            driver.get("about:blank")
    with phone_on_demo(360, 740, data=tmp_path / "kept") as phone:
        phone.see("Player 2: drew")
    with closing(sqlite3.connect(tmp_path / "kept" / "demo.db")) as database:
        assert database.execute("SELECT COUNT(*) FROM games").fetchone() == (2,)


@pytest.mark.skipif(not (CHROMIUM and DRIVER), reason="it needs chromium and chromedriver on the PATH")
@pytest.mark.long
async def test_the_board_can_be_played_while_the_solver_warms_up(tmp_path, gate):
    def play(address):
        with open_chromium() as driver:
            driver.get(address)
            phone = Phone(driver, "")
            phone.press("Hint")
            phone.see("warming up")
            phone.press("Draw")
            phone.see("Drew")
            phone.press("Hint")
            gate.open()
            phone.see("Do it")

    async with open_demo(tmp_path) as address:
        await asyncio.to_thread(play, address)

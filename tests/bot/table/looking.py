"""Going over the page's screens, for their words and for what axe-core finds."""

from tests.pseudo import english_in
from tests.support import ROOT

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"


async def audit(tab, where):
    await tab.still()
    source = AXE.read_text(encoding="utf-8")
    await tab.devtools("Runtime.evaluate", expression=f"window.axe || (function () {{ {source} }}).call(window)")
    found = await tab.run("return (await axe.run()).violations")
    assert [(each["id"], [node["html"][:150] for node in each["nodes"]]) for each in found] == [], where


# What can be seen or heard, less the names of languages.
WORDS = """
const shown = [...document.body.querySelectorAll("*")].filter((each) => each.checkVisibility());
const attributes = ["aria-label", "aria-valuetext", "title", "data-text", "data-label"];
const labels = shown.flatMap((each) => attributes.map((name) => each.getAttribute(name)));
const names = [...document.querySelectorAll("[name=language] option:not([value=''])")].map((each) => each.text);
const text = [...names, "THIEVES"].reduce((rest, name) => rest.replace(name, ""), document.body.innerText);
return [document.title, document.getElementById("keys").textContent, text, ...labels].join(" ");"""


async def look(tab, selector):
    await tab.until("return document.querySelector(arguments[0])?.checkVisibility()", selector, patience=240)
    assert english_in(await tab.run(WORDS)) == [], selector


PRESS = """
const found = document.querySelector(arguments[0]);
if (!found?.checkVisibility()) return false;
found.click();
return true;"""


async def tour(tab, *steps, look=look):
    """Each step is what to press, and what that brings."""
    for control, result in steps:
        await tab.until(PRESS, control)
        await look(tab, result)

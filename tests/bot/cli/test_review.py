import json

import pytest

from bot.cli import main
from solitaire.dealing import numbered_deal
from solitaire.games import FORTY_THIEVES
from solitaire.solver.review.findings import Kind

pytestmark = pytest.mark.usefixtures("compiled")

RECORD = {"game": FORTY_THIEVES.slug, "deal": numbered_deal(FORTY_THIEVES, 1).to_json()}


def reviewed(tmp_path, capsys, *lines):
    path = tmp_path / "records.jsonl"
    path.write_text("".join(json.dumps(RECORD | {"moves": moves}) + "\n" for moves in lines))
    with pytest.raises(SystemExit) as ended:
        main(["review", str(path)])
    out, err = capsys.readouterr()
    return ended.value.code, [json.loads(line) for line in out.splitlines()], err


def test_each_record_gets_its_chances_and_its_mistakes_worst_first(tmp_path, capsys):
    status, (unplayed, played), err = reviewed(tmp_path, capsys, [], ["d"] * 12)
    assert (status, err) == (0, "") and unplayed == {"chances": played["chances"][:1], "mistakes": []}
    losses = [mistake["loss"] for mistake in played["mistakes"]]
    assert len(played["chances"]) == 13 and len(losses) > 1 and losses == sorted(losses, reverse=True)
    worst = played["mistakes"][0]
    assert list(worst) == ["move", "better", "loss", "why", "kind"] and worst["kind"] in set(Kind)
    assert (worst["move"], worst["better"][0]) == (4, "7>5")


def test_an_illegal_move_names_its_record(tmp_path, capsys):
    status, results, err = reviewed(tmp_path, capsys, [], ["1>f"])
    assert (status, len(results)) == (1, 1) and "record 2" in err

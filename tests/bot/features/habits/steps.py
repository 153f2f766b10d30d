"""Games with known mistakes in them."""

from bot.game.requests import DrawCards, Ref, Take
from solitaire.dealing import numbered_deal
from solitaire.game import ActionKind
from solitaire.games import FORTY_THIEVES
from tests.bot.harness import Jobs, typed
from tests.bot.steps import send
from tools.chances.players import plain_moves


async def resign(stage, actor, game_id=None):
    ref = Ref(game_id) if game_id else await stage.app.play.current(actor)
    await stage.app.play.act(actor, ref, Take(ActionKind.RESIGN), confirmed=True)
    return ref.game_id


async def drew_blindly(stage, actor, draws=12):
    """Its worst mistake is the fifth draw, an early one, where 7>5 and 4>1 are good."""
    stage.clock.advance(1)
    game = await stage.deal_to(actor, numbered_deal(FORTY_THIEVES, 1), autoplay=False)
    await stage.app.play.act(actor, Ref(game.id), DrawCards(draws))
    await resign(stage, actor)
    await stage.run(Jobs.REVIEW_GAMES)
    return game.id


async def filled_spaces(stage, actor):
    """Three games that end by filling the last space. The worst is the first, where 5>8 is good and 7>8 is idle."""
    for number, moves in ((11, 12), (7, 25), (9, 33)):
        stage.clock.advance(1)
        await stage.deal_to(actor, deal := numbered_deal(FORTY_THIEVES, number), autoplay=False)
        await send(stage, actor, typed(plain_moves(deal.start(FORTY_THIEVES), fills_spaces=True)[:moves]))
        await resign(stage, actor)
    await stage.run(Jobs.REVIEW_GAMES)

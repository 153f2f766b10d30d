"""What the chat's boards say of a game that has ended, and the buttons that follow from it."""

from bot.chat.board.afterwords import Afterword
from bot.chat.board.lines import line_screen
from bot.chat.cog import Chat, Cog
from bot.chat.reply import Reply
from bot.chat.router import pressed
from bot.core.actor import Actor
from bot.features.endings.screens import afterword, offered, turning_point_screen
from bot.features.endings.service import Endings
from bot.game.lines import line_name
from bot.game.view import GameView


class EndingsCog(Cog):
    """It is the boards' `Afterwords`."""

    def __init__(self, chat: Chat, endings: Endings) -> None:
        super().__init__(chat)
        self._endings = endings

    async def known(self, view: GameView, *, praised: bool) -> Afterword:
        return afterword(await self._endings.known(view), praised=praised)

    async def work_out(self, actor: Actor, game_id: int) -> bool:
        return (await self._endings.work_out(actor, game_id)).point is not None

    async def offer(self, actor: Actor, view: GameView) -> Afterword:
        return offered(offer) if (offer := await self._endings.offer(actor, view)) else Afterword()

    @pressed("turning-point", once=True)
    async def turning_point(self, reply: Reply, game_id: int) -> None:
        reply.game_id = game_id
        await reply.think()
        await reply.send(turning_point_screen(await self._endings.turning_point(reply.actor, game_id)))

    @pressed("try-from", once=True)
    async def try_from(self, reply: Reply, game_id: int, move: int) -> None:
        reply.game_id, reply.will_send = game_id, True
        await reply.send(self.boards.screen(await self.play.rewind(reply.actor, game_id, move)))

    @pressed("watch-from", once=True)
    async def watch_from(self, reply: Reply, game_id: int, move: int) -> None:
        reply.game_id, reply.will_send = game_id, True
        line = await self.lines.look(reply.actor, line_name("played", game_id), move)
        await reply.send(line_screen(line, await self.core.players.get_or_default(reply.actor)))

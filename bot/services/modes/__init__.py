"""The mode rules: who may move, what help is allowed, and what a turn means to a competition."""

from bot.services.modes._casual import CasualMode
from bot.services.modes.base import Mode
from bot.services.modes.challenge import ChallengeMode
from bot.services.modes.coop import CoopMode
from bot.services.modes.daily import DailyMode
from bot.services.modes.race import RaceMode
from data.games import ModeName

MODES: dict[str, Mode] = {
    ModeName.CASUAL: CasualMode(),
    ModeName.DAILY: DailyMode(),
    ModeName.RACE: RaceMode(),
    ModeName.COOP: CoopMode(),
    ModeName.CHALLENGE: ChallengeMode(),
}

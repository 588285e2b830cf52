"""The damage that a fighter's moves deal on its turn, and which rules they use up."""

import threading
from collections.abc import Sized
from math import ceil
from typing import TYPE_CHECKING, NamedTuple

from app.odds.damage import HEAVY_DAMAGE
from app.odds.fight_moves import Leeway, Use, moves_with
from app.odds.fighter import Fighter

if TYPE_CHECKING:
    from app.odds.fight_plain import Ending
    from app.odds.fight_special import Prospect

Position = tuple[int, int, int, int, int, int]
"""The criticals, normals and wounds of the fighter whose turn it is, and then those of its foe."""

MOST_REMEMBERED = 150_000
"""Solved positions are forgotten when they take the room of so many plain ones, some 30 MB."""
PROSPECT_SIZE = 2
TURN_SIZE = 30


class Style(NamedTuple):
    """All that still matters about a fighter once dice are rolled, except its dice and wounds.

    Fighters with the same style share their solved positions. A rule that has been used up has
    its default again.
    """

    normal_damage: int
    critical_damage: int
    brutal: bool
    shock: bool
    blocks: int
    normals_block_crits: bool
    first_strike_damage: int
    first_crit_damage: int
    riposte: bool
    last_strike: bool
    upgraded_block: bool
    ignore_normal_hits: int
    reduce_first_normal: bool
    halve_first_hit: bool
    shrug_normal_on: int | None
    shrug_critical_on: int | None

    @classmethod
    def of(cls, fighter: Fighter, foe: Fighter) -> "Style":
        """A shrug is left out if the foe's dice are too weak for it, so the fight may be plain."""
        rules = [getattr(fighter, name) for name in cls._fields[2:]]
        style = cls(fighter.attack.normal_damage, fighter.attack.critical_damage, *rules)
        strongest = max(foe.attack.normal_damage, foe.attack.critical_damage)
        if strongest + foe.first_strike_damage + foe.first_crit_damage < HEAVY_DAMAGE:
            return style._replace(shrug_normal_on=None, shrug_critical_on=None)
        return style

    @property
    def plain(self) -> bool:
        """Its strikes, and those against it, deal just their Dmg. Its blocks are ordinary."""
        return not any(self[self._fields.index("first_strike_damage") :])


class Blow(NamedTuple):
    damage: int
    shrugs: int
    """How many faces of a D6 take 1 off the damage."""
    reply: "Turn"
    """The foe's turn after it."""


class Turn:
    """A fighter's turn against a foe, with the positions that have been solved for it."""

    blows: dict[Use, Blow]
    reply: "Turn"
    """The foe's turn after a move that uses up no rule."""
    reply_to_critical: "Turn"

    def __init__(self, style: Style, foe: Style, openings: tuple[bool, ...]) -> None:
        """`openings` has, for each turn before the usual order, whether it allows a block."""
        self.plain = style.plain and foe.plain and not openings
        self.last_strike = style.last_strike
        self.shock, self.blocks = style.shock, style.blocks
        self.normals_block, self.normals_block_crits = not foe.brutal, style.normals_block_crits
        leeway = Leeway(
            self.shock,
            self.blocks,
            self.normals_block,
            self.normals_block_crits,
            style.upgraded_block,
            opening=bool(openings),
            opening_block=any(openings[:1]),
            idling_can_pay=style.first_strike_damage > 0 or foe.last_strike,
        )
        self.moves = moves_with(leeway)
        self.most_normal, self.most_critical = most_damage(style)
        self.foe_most_normal, self.foe_most_critical = most_damage(foe)
        self.sure_normal = self.sure_critical = 0
        """A strike with that success is sure to end the fight if the foe has no more wounds."""
        self.endings: dict[Position, Ending] = {}
        self.prospects: dict[Position, Prospect] = {}


def most_damage(style: Style) -> tuple[int, int]:
    """The most that one normal success and one critical success can deal."""
    return (
        style.normal_damage + style.first_strike_damage,
        style.critical_damage + style.first_strike_damage + style.first_crit_damage,
    )


class Turns:
    """The turns of recent fights, kept for their solved positions within `MOST_REMEMBERED`."""

    def __init__(self) -> None:
        self.known: dict[tuple[Style, Style, tuple[bool, ...]], Turn] = {}
        self.endings: list[Sized] = []
        self.prospects: list[Sized] = []
        """The tables of all the turns, listed so that they can be measured before every fight."""
        self.lock = threading.Lock()

    def cache_clear(self) -> None:
        for turn in self.known.values():  # Turns refer to each other, so they are freed late.
            turn.endings.clear()
            turn.prospects.clear()
        self.known.clear()
        self.endings.clear()
        self.prospects.clear()

    def size(self) -> int:
        endings, prospects = sum(map(len, self.endings)), sum(map(len, self.prospects))
        return TURN_SIZE * len(self.known) + endings + PROSPECT_SIZE * prospects

    def first(self, fighter: Fighter, foe: Fighter) -> Turn:
        openings = fighter.opening_block, foe.opening_block
        with self.lock:
            if self.size() > MOST_REMEMBERED:
                self.cache_clear()
            styles = Style.of(fighter, foe), Style.of(foe, fighter)
            return self.turn(*styles, openings if any(openings) else ())

    def turn(self, style: Style, foe: Style, openings: tuple[bool, ...]) -> Turn:
        if (style, foe, openings) in self.known:
            return self.known[style, foe, openings]
        # It is known before its blows are, because their replies lead back to it.
        turn = self.known[style, foe, openings] = Turn(style, foe, openings)
        self.endings.append(turn.endings)
        self.prospects.append(turn.prospects)
        later = openings[1:]
        turn.reply = self.turn(foe, style, later)
        harmless = critical_block = Blow(0, 0, turn.reply)
        if style.riposte:
            critical_block = self.hit(style, foe, style.critical_damage, True, later)
        struck = style._replace(first_strike_damage=0)
        normal = self.hit(struck, foe, turn.most_normal, False, later)
        struck = struck._replace(first_crit_damage=0, shock=False)
        critical = self.hit(struck, foe, turn.most_critical, True, later)
        turn.reply_to_critical = critical.reply
        turn.blows = {
            "critical strike": critical,
            "normal strike": normal,
            "critical block": critical_block,
            "no damage": harmless,
        }
        if style.upgraded_block:
            turn.blows |= self.upgraded_blocks(style, foe, later)
        if not (openings or foe.last_strike):
            turn.sure_normal = normal.damage - bool(normal.shrugs)
            turn.sure_critical = critical.damage - bool(critical.shrugs)
        return turn

    def upgraded_blocks(
        self, style: Style, foe: Style, openings: tuple[bool, ...]
    ) -> dict[Use, Blow]:
        spent = style._replace(upgraded_block=False)
        normal = critical = Blow(0, 0, self.turn(foe, spent, openings))
        if style.riposte:
            critical = self.hit(spent, foe, style.critical_damage, True, openings)
        return {"upgraded critical block": critical, "upgraded normal block": normal}

    def hit(
        self, style: Style, foe: Style, damage: int, critical: bool, openings: tuple[bool, ...]
    ) -> Blow:
        """The damage of one die, after the foe's rules that lessen it."""
        if not critical and damage and foe.ignore_normal_hits:
            damage, foe = 0, foe._replace(ignore_normal_hits=foe.ignore_normal_hits - 1)
        if not critical and damage >= HEAVY_DAMAGE and foe.reduce_first_normal:
            damage, foe = damage - 1, foe._replace(reduce_first_normal=False)
        if damage and foe.halve_first_hit:
            damage, foe = max(ceil(damage / 2), min(damage, 2)), foe._replace(halve_first_hit=False)
        reply = self.turn(foe, style, openings)
        shrug_on = foe.shrug_critical_on if critical else foe.shrug_normal_on
        return Blow(damage, 7 - shrug_on if shrug_on and damage >= HEAVY_DAMAGE else 0, reply)


TURNS = Turns()

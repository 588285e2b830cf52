"""Fights between real fighters, and whole matchups, in processor time with cold caches."""

import gc
import random
import statistics
import sys
import time

from app.odds.fighter import MOST_DICE, Fighter, build_fighter
from app.odds.fighting import fight
from app.odds.pairing import Combatant, fights, shots
from app.odds.side import Side
from tests.factories import PACKS, team
from tests.odds.fight_enumeration import play_out

KTCALC_MS = 44
COSTLIEST_REQUEST = (
    build_fighter(MOST_DICE, 3, 13, 14, ["Devastating 2"], wounds=59),
    build_fighter(MOST_DICE, 3, 14, 13, ["Devastating 2"], wounds=59),
)
"""The most positions that a hill-climb within the API's bounds found."""


def forget() -> float:
    """Empties every cache of the odds, and gives the processor time."""
    for name, module in list(sys.modules.items()):
        if name.startswith("app.odds."):
            for each in vars(module).values():
                if hasattr(each, "cache_clear") and not isinstance(each, type):
                    each.cache_clear()
    return time.process_time()


def cold_ms(pair: tuple[Fighter, Fighter]) -> float:
    start = forget()
    fight(*pair)
    return 1000 * (time.process_time() - start)


def combatants(side: Side) -> list[Combatant]:
    """Its operatives, without those that repeat another's figures."""
    distinct = {}
    for card in side.sheet.cards:
        who = Combatant.of(side, card)
        distinct[who.melee, who.ranged, who.entries, card.wounds, card.save] = who
    return list(distinct.values())


def matchup_seconds(ours: list[Combatant], theirs: list[Combatant]) -> float:
    start = forget()
    for mine in ours:
        for other in theirs:
            for pair in ((mine, other), (other, mine)):
                shots(*pair)
                fights(*pair)
    return time.process_time() - start


def run() -> None:
    sides = [Side.whole_team(team(*pack)) for pack in PACKS]
    teams = {side.sheet.name: combatants(side) for side in sides}
    gc.freeze()  # As the server does after it starts.
    fighters = set()
    for everyone in teams.values():
        for who in everyone:
            fighters |= {result.attacker for result in fights(who, teams["Ratlings"][0])}
    dice, ordered = random.Random(1), sorted(fighters, key=repr)
    pairs = [(dice.choice(ordered), dice.choice(ordered)) for _ in range(1000)]

    each_cold = [cold_ms(pair) for pair in pairs]
    print(
        f"A fight, each from cold: mean {statistics.mean(each_cold):.2f} ms,",
        f"median {statistics.median(each_cold):.2f} ms (ktcalc's stated time is {KTCALC_MS} ms)",
    )
    start = forget()
    for pair in pairs:
        fight(*pair)
    print(f"A fight, 1,000 in a row from cold: mean {time.process_time() - start:.2f} ms")
    start = time.process_time()
    for pair in pairs[:50]:
        play_out(*pair)
    plain = 1000 * (time.process_time() - start) / 50
    print(f"Enumerated: mean {plain:.0f} ms, {plain / statistics.mean(each_cold[:50]):.0f} ×")
    print(f"The costliest request: {cold_ms(COSTLIEST_REQUEST):.0f} ms")

    for ours in ("Ratlings", "Legionaries"):
        times = {name: matchup_seconds(teams[ours], theirs) for name, theirs in teams.items()}
        slowest = max(times, key=times.__getitem__)
        print(
            f"{ours} shooting and fighting each team, both ways:",
            f"median {statistics.median(times.values()):.3f} s,",
            f"slowest {times[slowest]:.3f} s ({slowest})",
        )
    gc.unfreeze()

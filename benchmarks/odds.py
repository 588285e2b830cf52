"""Cold team-against-team tables, against a plain enumeration of the same shots."""

import gc
import random
import statistics
import time
from pathlib import Path

from app.odds import damage, dice, rerolls, retaining, saves, shooting, shot
from app.odds.matchup import Conditions, Side, odds_of, table
from app.odds.shot import Defence, build_attack
from tests.factories import PACKS, team
from tests.odds.enumeration import mean_damage


def forget() -> float:
    """Empties every cache of the calculation, and gives the time."""
    gc.collect()
    for module in (damage, dice, rerolls, retaining, saves, shooting, shot):
        for each in vars(module).values():
            if hasattr(each, "cache_clear"):
                each.cache_clear()
    return time.perf_counter()


def run(_folder: Path, _rounds: int) -> None:
    ours, sides = (
        Side.whole_team(team("ratlings", "2026-04")),
        [Side.whole_team(team(*p)) for p in PACKS],
    )
    times, tables = {}, {}
    for theirs in sides:
        start, name = forget(), theirs.sheet.name
        tables[name] = [
            table(a, [], b, [], Conditions()) for a, b in ((ours, theirs), (theirs, ours))
        ]
        times[name] = time.perf_counter() - start
    slowest = max(times, key=times.__getitem__)
    print(
        f"Ratlings against each team: median {statistics.median(times.values()):.3f} s,",
        f"slowest {times[slowest]:.3f} s ({slowest})",
    )
    for name in ("Legionaries", slowest):
        shots = {
            (
                build_attack(p.attacks, p.hit, p.normal_damage, p.critical_damage, p.rules),
                target.defence,
            )
            for each in tables[name]
            for p, target in each.odds
        }
        start = time.perf_counter()
        for attack, defence in shots:
            mean_damage(attack, defence)
        plain = time.perf_counter() - start
        print(f"{name}: {times[name]:.3f} s, enumerated {plain:.1f} s, {plain / times[name]:.0f} ×")
    profiles = {
        w.profile
        for s in sides
        for card in s.sheet.cards
        for w in card.weapons
        if not w.profile.melee
    }
    pairs = [(p, Defence(save)) for p in sorted(profiles, key=repr) for save in range(2, 7)]
    pairs, start = random.Random(1).sample(pairs, 1000), forget()
    for pair in pairs:
        odds_of(*pair)
    print(f"1,000 random real pairs: {time.perf_counter() - start:.3f} s")

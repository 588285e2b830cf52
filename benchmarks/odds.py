"""Whole matchups and single shots and fights from cold caches, beside a plain enumeration."""

import gc
import random
import statistics
import sys
import time
from itertools import pairwise
from pathlib import Path

from app.odds.advice import advise
from app.odds.briefing import brief
from app.odds.combatant import Combatant
from app.odds.engine_input import attack_of
from app.odds.fighter import MOST_DICE, Fighter, build_fighter
from app.odds.fighting import fight
from app.odds.matchup import Matchup, Player
from app.odds.pairing import fights
from app.odds.shooting import shoot
from app.odds.shot import Defence
from app.odds.side import Side
from app.rules.document import ready_made
from app.rules.sheet import resolve
from benchmarks.odds_stall import report_stall
from tests.factories import NEWEST_PACK, PACKS, newest, team
from tests.odds.enumeration import mean_damage
from tests.odds.fight_enumeration import play_out

KTCALC_FIGHT_MS = 44
MATCHUP_TARGET_SECONDS = 0.3
COSTLIEST_FIGHTER = build_fighter(
    MOST_DICE, 3, 7, 12, ["Lethal 5+", "Devastating 1", "Shock"], wounds=100, blocks=2
)
"""It has all that the API allows of what adds to a fight's moves, harms and starting wounds."""


def forget() -> float:
    """Empties every cache of the calculation, and gives the processor time."""
    modules = [module for name, module in sys.modules.items() if name.startswith("app.odds.")]
    for module in modules:
        for each in vars(module).values():
            if hasattr(each, "cache_clear") and not isinstance(each, type):
                each.cache_clear()
    gc.collect()
    return time.process_time()


def time_matchup(ours: str, theirs: str) -> dict[str, float]:
    """Processor time for a ready-made roster against every loadout of a team."""
    our_team, their_team = newest(ours), newest(theirs)
    our_side = Side.of(our_team, resolve(our_team, ready_made(our_team)))
    Side.whole_team.cache_clear()
    forget()
    marks = [time.process_time()]
    matchup = Matchup.of(Player(our_side), Player(Side.whole_team(their_team)))
    steps = {
        "cards": lambda: (matchup.me.shooters, matchup.them.shooters),
        "shooting": lambda: (matchup.mine.shooting, matchup.theirs.shooting),
        "fighting": lambda: (matchup.mine.charges, matchup.theirs.charges),
        "briefing": lambda: brief(matchup),
    }
    for step in steps.values():
        step()
        marks.append(time.process_time())
    return {name: end - start for name, (start, end) in zip(steps, pairwise(marks), strict=True)}


def middle_round(pair: tuple[str, str], rounds: int) -> dict[str, float]:
    runs = sorted((time_matchup(*pair) for _ in range(rounds)), key=lambda run: sum(run.values()))
    return runs[rounds // 2]


def report_matchups(title: str, pairs: list[tuple[str, str]], rounds: int) -> None:
    steps = {pair: middle_round(pair, rounds) for pair in pairs}
    totals = {pair: sum(times.values()) for pair, times in steps.items()}
    slowest = max(totals, key=totals.__getitem__)
    over = sum(total > MATCHUP_TARGET_SECONDS for total in totals.values())
    shares = ", ".join(f"{step} {seconds:.3f}" for step, seconds in steps[slowest].items())
    print(
        f"{title}: median {statistics.median(totals.values()):.3f} s,",
        f"slowest {totals[slowest]:.3f} s ({slowest[1]}: {shares}),",
        f"{over} of {len(totals)} over {MATCHUP_TARGET_SECONDS} s",
    )


def report_advice() -> None:
    """What weapon advice adds to each team's matchup against itself."""
    times = {}
    for name in NEWEST_PACK:
        own_team = newest(name)
        roster = ready_made(own_team)
        forget()
        me = Player(Side.of(own_team, resolve(own_team, roster)))
        matchup = Matchup.of(me, Player(Side.whole_team(own_team)))
        brief(matchup)
        start = time.process_time()
        advise(own_team, roster, matchup)
        times[name] = time.process_time() - start
    slowest = max(times, key=times.__getitem__)
    median = statistics.median(times.values())
    print(f"Weapon advice: median {median:.3f} s, slowest {times[slowest]:.3f} s ({slowest})")


def report_shots() -> None:
    cards = [card for pack in PACKS for card in Side.whole_team(team(*pack)).sheet.cards]
    profiles = {line.profile for card in cards for line in card.weapons if not line.profile.melee}
    pairs = [(p, Defence(save)) for p in sorted(profiles, key=repr) for save in range(2, 7)]
    pairs = random.Random(1).sample(pairs, 1000)
    for title, work, sample in (
        ("1,000 random real pairs", shoot, pairs),
        ("The first 100 of them", shoot, pairs[:100]),
        ("Those 100, enumerated", mean_damage, pairs[:100]),
    ):
        start = forget()
        for profile, defence in sample:
            work(attack_of(profile, ()), defence)
        print(f"{title}: {time.process_time() - start:.3f} s")


def real_fighters() -> list[Fighter]:
    """Each different fighter of every team as it charges, with its rules that always apply."""
    sides = [Side.whole_team(newest(name)) for name in NEWEST_PACK]
    everyone = [Combatant.of(side, card) for side in sides for card in side.sheet.cards]
    results = [result for who in everyone for result in fights(who, everyone[0])]
    return sorted({result.attacker for result in results}, key=repr)


def cold_fight_ms(pairs: list[tuple[Fighter, Fighter]], work=fight) -> float:
    """The mean processor time, with the caches emptied before each fight."""
    times = []
    for pair in pairs:
        forget()
        start = time.process_time()
        work(*pair)
        times.append(time.process_time() - start)
    return 1000 * statistics.mean(times)


def report_fights() -> None:
    fighters, dice = real_fighters(), random.Random(1)
    pairs = [(dice.choice(fighters), dice.choice(fighters)) for _ in range(1000)]
    forget()
    gc.freeze()  # Or each `forget` would walk all the fighters.
    print(f"A fight, by ktcalc's stated figure: {KTCALC_FIGHT_MS} ms")
    for title, work, sample in (
        ("A fight, over 1,000 random real pairs", fight, pairs),
        ("The first 50 pairs", fight, pairs[:50]),
        ("Those 50, enumerated", play_out, pairs[:50]),
        (
            "Eight dice a side, with Devastating, Shock and double blocks",
            fight,
            [(COSTLIEST_FIGHTER, COSTLIEST_FIGHTER)],
        ),
    ):
        print(f"{title}: {cold_fight_ms(sample, work):.2f} ms")
    start = forget()
    for pair in pairs:
        fight(*pair)
    mean = 1000 * (time.process_time() - start) / len(pairs)
    print(f"A fight, with caches emptied only before the first of the 1,000: {mean:.2f} ms")


def run(folder: Path, rounds: int) -> None:
    teams = {name: newest(name) for name in NEWEST_PACK}
    gc.freeze()  # As the server does once it has loaded the teams.
    report_matchups("Ratlings against each team", [("ratlings", name) for name in teams], rounds)
    report_matchups("Each team against itself", [(name, name) for name in teams], rounds)
    report_advice()
    report_shots()
    report_fights()
    gc.unfreeze()
    report_stall(folder)

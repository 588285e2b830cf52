"""Where a game stands: its operatives, its ploys and its score."""

import math
from collections import Counter
from dataclasses import dataclass, field, replace

from app.play.events import Op
from app.play.setup import COMMAND_REROLL, Setup
from app.rules.datacard import Datacard, WeaponLine
from app.rules.sheet import PloyLine

TURNING_POINTS = 4
CP_WITH_INITIATIVE, CP_WITHOUT_INITIATIVE = 1, 2
OP_CAP = 6
GRADES = 5
SMALLEST_TEAM, USUAL_TEAM, LARGEST_TEAM = 5, 10, 14


@dataclass(frozen=True)
class CounterLimits:
    name: str
    least: int
    most: int


COUNTERS = {
    "cp": CounterLimits("CP", 0, 99),
    "crit": CounterLimits("The crit op's VP", 0, OP_CAP),
    "tac": CounterLimits("The tac op's VP", 0, OP_CAP),
    "kills": CounterLimits("Kills", 0, 40),
    "enemies": CounterLimits("The enemy's starting count", SMALLEST_TEAM, LARGEST_TEAM),
    "enemy_grade": CounterLimits("The enemy's kill grade", 0, GRADES),
    "enemy_vp": CounterLimits("The enemy's VP", 0, 21),
}


def kill_grade(kills: int, starting: int) -> int:
    starting = min(max(starting, SMALLEST_TEAM), LARGEST_TEAM)
    return sum(kills >= round(starting * grade / GRADES) for grade in range(1, GRADES + 1))


def with_worse_hit(line: WeaponLine) -> WeaponLine:
    profile = replace(line.profile, hit=min(6, line.profile.hit + 1))
    return WeaponLine(profile, (*line.changed, "hit"))


@dataclass
class OperativeInPlay:
    printed: Datacard
    wounds: int
    order: str = "conceal"
    ready: bool = True
    ignores_injury: bool = False

    @property
    def injured(self) -> bool:
        return self.wounds <= self.printed.injured_at

    @property
    def card(self) -> Datacard:
        """Injury takes 2" off Move, though never below 4", and worsens Hit by 1."""
        card = self.printed
        if not self.injured or self.ignores_injury:
            return card
        move = max(card.move - 2, min(card.move, 4))
        weapons = tuple(with_worse_hit(line) for line in card.weapons)
        changed = (*card.changed, "move") if move != card.move else card.changed
        return replace(card, move=move, weapons=weapons, changed=changed)


@dataclass
class State:
    setup: Setup
    operatives: list[OperativeInPlay]
    turning_point: int = 1
    finished: bool = False
    counts: Counter[str] = field(default_factory=lambda: Counter(cp=3, enemies=USUAL_TEAM))
    """By `Count.what`. The enemy's grade is held as a correction to what casualties give."""
    ploys_used: Counter[str] = field(default_factory=Counter)
    """In this turning point or, for a ploy that is once per battle, at all."""
    surcharges: Counter[str] = field(default_factory=Counter)
    in_force: list[str] = field(default_factory=list)
    uses: Counter[str] = field(default_factory=Counter)
    rolled: dict[str, int] = field(default_factory=dict)
    tac_op: str | None = None
    tac_op_revealed: bool = False
    primary_op: Op | None = None

    @classmethod
    def opening(cls, setup: Setup) -> "State":
        return cls(setup, [OperativeInPlay(card, card.wounds) for card in setup.sheet.cards])

    @property
    def ploys(self) -> tuple[PloyLine, ...]:
        reroll = PloyLine(COMMAND_REROLL, self.setup.command_reroll, "firefight", 1, False)
        priced = [replace(ploy, cp=self.cost(ploy)) for ploy in self.setup.sheet.ploys]
        return (*priced, reroll)

    def cost(self, ploy: PloyLine) -> int:
        discounts = [each for each in self.setup.discounts if each.ploy == ploy.id]
        costs = (0 if self.operatives[each.operative].wounds else each.cp for each in discounts)
        return min(costs, default=ploy.cp) + self.surcharges[ploy.id]

    @property
    def grade(self) -> int:
        return kill_grade(self.counts["kills"], self.counts["enemies"])

    @property
    def enemy_grade_from_losses(self) -> int:
        counted = [each for each in self.operatives if not each.printed.ignored_by_kill_op]
        lost = sum(not operative.wounds for operative in counted)
        return kill_grade(lost, len(counted))

    @property
    def enemy_grade(self) -> int:
        corrected = self.enemy_grade_from_losses + self.counts["enemy_grade"]
        return min(max(corrected, 0), GRADES)

    def counter(self, what: str) -> int:
        """The figure that a player sees."""
        return self.enemy_grade if what == "enemy_grade" else self.counts[what]

    @property
    def ready_count(self) -> int:
        return sum(operative.ready for operative in self.operatives if operative.wounds)

    @property
    def score(self) -> dict[str, int]:
        """The primary op's bonus waits for the end, since before then it would give the op away."""
        ops = {"crit": self.counts["crit"], "tac": self.counts["tac"], "kill": self.grade}
        if self.finished and self.grade > self.enemy_grade:
            ops["kill"] += 1
        bonus = math.ceil(ops[self.primary_op] / 2) if self.finished and self.primary_op else 0
        return {**ops, "primary": bonus, "total": sum(ops.values()) + bonus}

    @property
    def result(self) -> str:
        ours, theirs = self.score["total"], self.counts["enemy_vp"]
        if not self.finished:
            return f"Turning point {self.turning_point}, {ours}VP"
        if "enemy_vp" not in self.counts:
            return f"Finished on {ours}VP"
        if ours == theirs:
            return f"Drew {ours}–{theirs}"
        return f"{'Won' if ours > theirs else 'Lost'} {ours}–{theirs}"

"""Where a game stands: its operatives, its ploys and its score."""

from collections import Counter
from dataclasses import dataclass, field, replace

from app.play.events import CardName, Op, ScoredOp, Whose
from app.play.initiative import CARDS, Card, agreed_card
from app.play.kill_op import GRADES, LARGEST_TEAM, SMALLEST_TEAM, USUAL_TEAM, KillTally, kill_grade
from app.play.report import Entries, Report, report_of
from app.play.scorecard import OP_CAP, Scorecard, scorecard_of
from app.play.setup import COMMAND_REROLL, Setup
from app.play.tokens import Mark, Spot, Tokens, latest_marks
from app.rules.datacard import Datacard, WeaponLine
from app.rules.sheet import PloyLine

CP_WITH_INITIATIVE, CP_WITHOUT_INITIATIVE = 1, 2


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
    "kills_correction": CounterLimits("The correction to kills", -20, 20),
    "enemies_correction": CounterLimits("The correction to the starting count", -9, 9),
    "enemies": CounterLimits("The enemy's starting count", SMALLEST_TEAM, LARGEST_TEAM),
    "enemy_grade": CounterLimits("The enemy's kill grade", 0, GRADES),
    "enemy_vp": CounterLimits("The enemy's VP", 0, 21),
}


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
    """By `Count.what`, but for VP of ops. The enemy's grade is held as a correction."""
    ploys_used: Counter[str] = field(default_factory=Counter)
    """In this turning point or, for a ploy that is once per battle, at all."""
    surcharges: Counter[str] = field(default_factory=Counter)
    in_force: list[str] = field(default_factory=list)
    uses: Counter[str] = field(default_factory=Counter)
    rolled: dict[str, int] = field(default_factory=dict)
    tac_op: str | None = None
    tac_op_revealed: bool = False
    primary_op: Op | None = None
    picked_crit_op: str | None = None
    vp: Entries = field(default_factory=dict)
    enemy_vp: Entries = field(default_factory=dict)
    enemy_primary_op: Op | None = None
    earlier_tallies: list[KillTally] = field(default_factory=list)
    initiative: dict[int, bool] = field(default_factory=dict)
    entered_cards: dict[CardName, Card] = field(default_factory=dict)
    marks: dict[Spot, Mark] = field(default_factory=dict)
    theirs: Report | None = None
    """What a joined opponent has reported. The fields above never depend on it."""

    @classmethod
    def opening(cls, setup: Setup) -> "State":
        return cls(setup, [OperativeInPlay(card, card.wounds) for card in setup.sheet.cards])

    @property
    def ploys(self) -> tuple[PloyLine, ...]:
        reroll = PloyLine(COMMAND_REROLL, self.setup.command_reroll, "firefight", 1, False)
        return (*map(self.priced, self.setup.sheet.ploys), reroll)

    def priced(self, ploy: PloyLine) -> PloyLine:
        cost = self.cost(ploy)
        return ploy if cost == ploy.cp else replace(ploy, cp=cost)

    def cost(self, ploy: PloyLine) -> int:
        discounts = [each for each in self.setup.discounts if each.ploy == ploy.id]
        costs = (0 if self.operatives[each.operative].wounds else each.cp for each in discounts)
        return min(costs, default=ploy.cp) + self.surcharges[ploy.id]

    @property
    def tokens(self) -> Tokens:
        enemy = self.theirs or self.setup.facing
        return Tokens(
            {"mine": self.setup.token_kinds, "theirs": enemy.token_kinds if enemy else ()},
            latest_marks(self.marks.values(), self.theirs.marks if self.theirs else ()),
            self.turning_point,
        )

    @property
    def ready_count(self) -> int:
        return sum(operative.ready for operative in self.operatives if operative.wounds)

    @property
    def crit_op(self) -> str | None:
        shared = self.theirs.crit_op if self.theirs else None
        return self.picked_crit_op or (shared if shared in self.setup.crit_ops else None)

    def caps(self, op: ScoredOp, whose: Whose) -> tuple[int, ...] | None:
        """The most that an op can score in each turning point, if this player knows the op."""
        if op == "crit":
            op_id = self.crit_op
        elif whose == "mine":
            op_id = self.tac_op
        else:
            op_id = self.theirs.tac_op if self.theirs else None
        return self.setup.caps.get(op_id or "")

    @property
    def initiative_cards(self) -> dict[CardName, Card]:
        theirs = self.theirs.initiative_cards if self.theirs else {}
        return {
            name: agreed_card(self.entered_cards.get(name, Card()), theirs.get(name, Card()))
            for name in CARDS
        }

    def counts_as_killed(self, place: int) -> bool:
        fatal = [kind.id for kind in self.setup.token_kinds if kind.counts_as_kill]
        marks = [self.marks.get(("mine", place, token)) for token in fatal]
        return not self.operatives[place].wounds or any(mark and mark.count for mark in marks)

    @property
    def tally(self) -> KillTally:
        cards = enumerate(operative.printed for operative in self.operatives)
        counted = [place for place, card in cards if not card.ignored_by_kill_op]
        return KillTally(
            counted=len(counted),
            lost=sum(map(self.counts_as_killed, counted)),
            kills=self.counts["kills"],
            enemies=self.counts["enemies"],
            kills_correction=self.counts["kills_correction"],
            enemies_correction=self.counts["enemies_correction"],
            enemy_grade_correction=self.counts["enemy_grade"],
        )

    def entered(self, what: str) -> int:
        """A counter by this player's own entries, whatever the opponent has reported."""
        match what:
            case "crit" | "tac":
                return sum(self.vp.get(what, {}).values())
            case "enemy_grade":
                corrected = kill_grade(self.tally.lost, self.tally.counted) + self.counts[what]
                return min(max(corrected, 0), GRADES)
        return self.counts[what]

    @property
    def kill_limits(self) -> CounterLimits:
        """A total entered by hand says nothing until it passes their reported casualties."""
        return replace(COUNTERS["kills"], least=self.theirs.tallies[-1].lost if self.theirs else 0)

    @property
    def kills_so_far(self) -> int:
        """Before any correction."""
        return max(self.counts["kills"], self.kill_limits.least)

    @property
    def scorecard(self) -> Scorecard:
        return scorecard_of(report_of(self), self.theirs, self.counts.get("enemy_vp"))

    @property
    def kills(self) -> int:
        return self.scorecard.mine.kills

    @property
    def grade(self) -> int:
        return self.scorecard.mine.grade

    @property
    def enemy_grade(self) -> int:
        return self.scorecard.theirs.grade

    @property
    def score(self) -> dict[str, int]:
        """The primary op's bonus waits for the end, since before then it would give the op away."""
        return self.scorecard.mine.score

    @property
    def result(self) -> str:
        card = self.scorecard
        ours, theirs = card.mine.total, card.theirs.total
        if not self.finished:
            return f"Turning point {self.turning_point}, {ours}VP"
        if not card.has_their_score:
            return f"Finished on {ours}VP"
        words = f"{(card.outcome or 'finished').title()} {ours}–{theirs}"
        return f"{words}, before their primary op" if card.theirs.awaits_primary_op else words

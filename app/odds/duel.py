"""One operative against another: every shot and fight between them, as a player sets them up."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, Field

from app.odds.combatant import Combatant
from app.odds.contenders import contenders
from app.odds.pairing import Conditions, FightResult, ShotResult, fights, shot
from app.odds.side import Side, Switch
from app.rules.datacard import Datacard
from app.rules.rule import Text
from app.rules.tallies import TokenKind
from app.rules.weapons import Profile

MOST_ASSISTS = 3

Id = Annotated[str, Field(max_length=300)]
Injury = Literal["by-wounds", "injured", "ignored"]


class Stance(BaseModel):
    """What a player says about one of the two operatives."""

    team: Id = ""
    operative: Id = ""
    shown: Id = ""
    """The key of the operative that the form showed. `wounds`, `injury` and `on` are about it."""
    wounds: Annotated[int, Field(ge=1, le=999)] | None = None
    injury: Injury | None = None
    assists: Annotated[int, Field(ge=0, le=MOST_ASSISTS)] = 0
    cover: bool = False
    obscured: bool = False
    vantage: Annotated[int, Field(ge=0, le=2)] = 0
    on: Annotated[list[Id], Field(max_length=100)] = []


@dataclass(frozen=True)
class Candidate:
    """An operative that can be picked, as it stands until the player says otherwise."""

    id: str
    name: str
    card: Datacard
    wounds: int
    injury: Injury = "by-wounds"
    tokens: Mapping[TokenKind, bool] = field(default_factory=dict)
    """Whether it holds each on-or-off token that it could."""


def any_of_team(side: Side) -> list[Candidate]:
    """Each has every weapon that it could take."""
    return [
        Candidate(each.id, each.name, each.combatant.card, each.combatant.wounds)
        for each in contenders(side, ())
    ]


@dataclass(frozen=True)
class Duellist:
    side: Side
    candidates: Sequence[Candidate]
    stance: Stance
    ploys_in_force: Sequence[str] = ()
    set_by_tokens: Mapping[str, bool] = field(default_factory=dict)
    """The switches that tokens turn on or off, whatever the form said."""

    most_assists = MOST_ASSISTS

    @cached_property
    def chosen(self) -> Candidate:
        """The first stands in for one that isn't there, as happens when the team is changed."""
        named = (each for each in self.candidates if each.id == self.stance.operative)
        return next(named, self.candidates[0])

    @property
    def key(self) -> str:
        return f"{self.side.team.id}.{self.chosen.id}"

    @property
    def is_as_shown(self) -> bool:
        return self.stance.shown == self.key

    @property
    def is_newly_picked(self) -> bool:
        return self.stance.shown not in ("", self.key)

    @cached_property
    def switches(self) -> list[Switch]:
        reaching = {entry.switch for entry in self.side.entries(self.chosen.card)}
        return [switch for switch in self.side.switches if switch.id in reaching]

    @property
    def ticked(self) -> set[str]:
        """Another team's ticks don't carry over, though two teams' rules can share a name."""
        shown_team = self.stance.shown.partition(".")[0]
        return set(self.stance.on) if shown_team in ("", self.side.team.id) else set()

    @property
    def from_ploys(self) -> set[str]:
        """Of a ploy's several switches, which stand for different cases, the first goes on."""
        first_of_rule = {switch.rule.id: switch.id for switch in reversed(self.switches)}
        return {first_of_rule[ploy] for ploy in self.ploys_in_force if ploy in first_of_rule}

    @cached_property
    def switched_on(self) -> set[str]:
        on = self.ticked if self.is_as_shown else self.ticked | self.from_ploys
        wanted = dict.fromkeys(on, True) | dict(self.set_by_tokens)
        return self.side.settled([each.id for each in self.switches if wanted.get(each.id)])

    @property
    def left_out_of_ploys(self) -> set[str]:
        """What ploys in force do that has no switch, since it only marks the figures."""
        entries = self.side.entries(self.chosen.card)
        of_ploys = {entry.switch for entry in entries if entry.rule.id in self.ploys_in_force}
        return of_ploys - {switch.id for switch in self.switches}

    @property
    def switches_on(self) -> list[Switch]:
        return [switch for switch in self.switches if switch.id in self.switched_on]

    @property
    def injury(self) -> Injury:
        stated = None if self.is_newly_picked else self.stance.injury
        return stated or self.chosen.injury

    @cached_property
    def combatant(self) -> Combatant:
        stated = None if self.is_newly_picked else self.stance.wounds
        combatant = Combatant.of(
            self.side,
            self.chosen.card,
            self.switched_on | self.left_out_of_ploys,
            stated or self.chosen.wounds,
            self.injury == "injured",
            self.stance.assists,
        )
        return replace(combatant, injured=False) if self.injury == "ignored" else combatant

    @property
    def counted(self) -> list[Text]:
        return self.reaching_it(self.side.counted)

    @property
    def uncounted(self) -> list[Text]:
        return self.reaching_it(self.side.uncounted)

    def reaching_it(self, rules: Sequence[Text]) -> list[Text]:
        names = {entry.rule.name for entry in self.combatant.entries if entry.always}
        return [rule for rule in rules if rule.name in names]

    @property
    def texts(self) -> list[Text]:
        """The rules that its options name."""
        switched = [switch.rule.wording for switch in self.switches]
        return [*self.counted, *self.uncounted, *switched]

    def shots_at(self, target: "Duellist") -> list[ShotResult]:
        """With its own weapons, the deadliest first, and then with its team's grenades."""
        conditions = Conditions(target.stance.cover, target.stance.obscured, self.stance.vantage)

        def fired(weapon: Profile) -> ShotResult:
            return shot(self.combatant, weapon, target.combatant, conditions)

        own = [fired(weapon) for weapon in self.combatant.ranged]
        own.sort(key=lambda result: (result.kill_chance, result.odds.mean), reverse=True)
        return own + [fired(weapon) for weapon in self.side.kit_weapons if not weapon.melee]


class Duel(NamedTuple):
    mine: Duellist
    theirs: Duellist
    my_shots: list[ShotResult]
    their_shots: list[ShotResult]
    my_charges: list[FightResult]
    their_charges: list[FightResult]


def duel(mine: Duellist, theirs: Duellist) -> Duel:
    return Duel(
        mine,
        theirs,
        mine.shots_at(theirs),
        theirs.shots_at(mine),
        fights(mine.combatant, theirs.combatant),
        fights(theirs.combatant, mine.combatant),
    )

"""One operative's card in the editor. Most edits leave it as it was, so it is worked out late."""

from collections.abc import Hashable, Sequence
from functools import cached_property

from app.rules.check import choices
from app.rules.datacard import Datacard, team_causes, unnamed_card
from app.rules.roster import Member, Picks, Roster, holds
from app.rules.rule import Choice
from app.rules.team import Team
from app.web.page_cache import mark
from app.web.pages.loadout_rows import Switch, loadout_rows


class Surroundings:
    """The rest of a roster, as far as it bears on a card."""

    def __init__(self, team: Team, roster: Roster, squad: Sequence[Member], stamp: str) -> None:
        self.team, self.squad = team, squad
        self.shared = team_causes(team, roster, squad)
        met = (holds(condition, squad) for condition in team.conditions)
        self.look = (team, stamp, *self.shared, *met)

    def choices_for(self, member: Member | None, picks: Picks) -> list[Choice]:
        """Those on offer, and any picked that no longer are, so that they can be cleared."""
        offered = {choice.id for choice in choices.offered(self.team, self.squad, member)}
        return [c for c in self.team.choices if c.id in offered or c.id in picks]


class Entry:
    def __init__(self, member: Member, around: Surroundings, problems: tuple[str, ...]) -> None:
        self.member, self.around, self.problems = member, around, problems
        recruit = member.recruit
        state = (recruit.type, recruit.weapons, recruit.benched, *recruit.choices.items())
        self.look: Hashable = (state, around.look, problems)
        """All that shapes its HTML, apart from its id and name."""
        self.mark = mark(self.look, recruit.id, recruit.name)

    @cached_property
    def card(self) -> Datacard:
        return unnamed_card(self.around.team, self.around.squad, self.around.shared, self.member)

    @cached_property
    def loadouts(self) -> list[list[Switch]]:
        return loadout_rows(self.member)

    @cached_property
    def offered(self) -> list[Choice]:
        return self.around.choices_for(self.member, self.member.recruit.choices)

    @property
    def rare_choices(self) -> list[Choice]:
        """Those that most operatives go without, kept out of sight until wanted."""
        picks = self.member.recruit.choices
        return [c for c in self.offered if c.one_operative and c.id not in picks]

    @property
    def choices(self) -> list[Choice]:
        return [choice for choice in self.offered if choice not in self.rare_choices]

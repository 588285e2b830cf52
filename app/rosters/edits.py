"""What a tap in the editor can ask for. Each edit is pure, and gives the new roster with the words
that Undo calls it by.

An edit states the result wanted and names operatives by id, so that one made on a stale screen
does what was meant.
"""

from collections.abc import Mapping
from typing import Annotated, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from app.rules import plans
from app.rules.errors import Refused
from app.rules.recruiting import enlist, fill
from app.rules.roster import MAX_NAME, MAX_NOTES, MAX_OPERATIVES, Picks, Recruit, Roster, fielded
from app.rules.rule import Choice
from app.rules.team import Team

T = TypeVar("T")
Edited = tuple[Roster, str]


class RosterEdit(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Rename(RosterEdit):
    type: Literal["rename"]
    name: str

    def apply(self, team: Team, roster: Roster) -> Edited:
        return roster.but(name=within(MAX_NAME, "A name", self.name)), "rename roster"


class WriteNotes(RosterEdit):
    type: Literal["write_notes"]
    notes: str
    before: str = ""
    """The text that the typing started from. Anything else that is stored came from another tab."""

    def apply(self, team: Team, roster: Roster) -> Edited:
        texts = (roster.notes, self.before, self.notes)
        stored, before, typed = (text.replace("\r\n", "\n") for text in texts)
        if stored == before or stored in typed:
            notes = typed
        elif before and before in stored:
            notes = stored.replace(before, typed, 1)
        else:
            notes = f"{stored}\n\n{typed}".rstrip()
        return roster.but(notes=within(MAX_NOTES, "Notes", notes)), "edit notes"


class Add(RosterEdit):
    type: Literal["add"]
    operative: str
    benched: bool = False

    def apply(self, team: Team, roster: Roster) -> Edited:
        operative = known(team.operative, self.operative)
        if len(roster.operatives) >= MAX_OPERATIVES:
            raise Refused(f"A roster holds {MAX_OPERATIVES} operatives, bench included.")
        recruit, objection = enlist(team, fielded(team, roster), roster.equipment, operative)
        if self.benched:
            return roster.plus(recruit.but(benched=True)), f"add {operative.name} to the bench"
        if objection:
            raise Refused(f"{objection}.")
        return roster.plus(recruit), f"add {operative.name}"


class RemoveOne(RosterEdit):
    """Removes the last operative of a type, sparing while it can those with photos, then those
    with names, then those in a plan, then those that are fielded."""

    type: Literal["remove_one"]
    operative: str

    def apply(self, team: Team, roster: Roster) -> Edited:
        operative = known(team.operative, self.operative)
        alike = [each for each in reversed(roster.operatives) if each.type == operative.id]

        def worth(recruit: Recruit) -> tuple[bool, ...]:
            is_planned = plans.has_part(roster, recruit)
            return bool(recruit.portrait), bool(recruit.name), is_planned, not recruit.benched

        leaving = min(alike, key=worth, default=None)
        staying = tuple(recruit for recruit in roster.operatives if recruit is not leaving)
        return roster.but(operatives=staying), f"remove {operative.name}"


class Fill(RosterEdit):
    type: Literal["fill"]

    def apply(self, team: Team, roster: Roster) -> Edited:
        return fill(team, roster), "fill the rest"


class SetFreePloy(RosterEdit):
    type: Literal["set_free_ploy"]
    ploy: str
    on: bool

    def apply(self, team: Team, roster: Roster) -> Edited:
        label = f"{'claim' if self.on else 'unclaim'} {known(team.ploy, self.ploy).name}"
        return roster.but(free_ploys=switched(roster.free_ploys, self.ploy, self.on)), label


class SetEquipment(RosterEdit):
    type: Literal["set_equipment"]
    item: str
    on: bool

    def apply(self, team: Team, roster: Roster) -> Edited:
        label = f"{'take' if self.on else 'drop'} {known(team.kit, self.item).name}"
        return roster.but(equipment=switched(roster.equipment, self.item, self.on)), label


class Pick(RosterEdit):
    choice: str
    option: str
    on: bool = True
    rank: Annotated[int, Field(ge=0)] | None = None
    """Where order matters, which of the picks this is, from 0."""

    def label(self, choice: Choice) -> str:
        return f"{'pick' if self.on else 'unpick'} {known(choice.option, self.option).name}"

    def applied_to(self, choice: Choice, picks: Picks) -> Picks:
        """One pick too many takes the place of the last."""
        chosen = tuple(each for each in picks.get(choice.id, ()) if each in choice.option)
        if self.on and self.rank is not None and self.rank < len(chosen):
            # If it had another rank, the two options trade places.
            trades = {chosen[self.rank]: self.option, self.option: chosen[self.rank]}
            chosen = tuple(trades.get(each, each) for each in chosen)
        elif self.on and self.option not in chosen:
            chosen = (*chosen[: choice.pick - 1], self.option)
        else:
            chosen = switched(chosen, self.option, self.on)
        picks = picks | {choice.id: chosen}
        return {name: options for name, options in picks.items() if options}


class PickForTeam(Pick):
    type: Literal["pick"]

    def apply(self, team: Team, roster: Roster) -> Edited:
        choice = known(team.choice, self.choice)
        return roster.but(choices=self.applied_to(choice, roster.choices)), self.label(choice)


class Tidy(RosterEdit):
    """Removes whatever the roster's rules no longer have."""

    type: Literal["tidy"]

    def apply(self, team: Team, roster: Roster) -> Edited:
        tidied = roster.but(
            operatives=tuple(each for each in roster.operatives if each.type in team.operative),
            free_ploys=tuple(ploy for ploy in roster.free_ploys if ploy in team.ploy),
            equipment=tuple(item for item in roster.equipment if item in team.kit),
        )
        return tidied, "remove withdrawn entries"


def known(things: Mapping[str, T], name: str) -> T:
    if name not in things:
        raise Refused("That is no longer there to change.")
    return things[name]


def within(limit: int, what: str, text: str) -> str:
    if len(text) > limit:
        raise Refused(f"{what} can have {limit:,} characters, not {len(text):,}.")
    return text


def switched(chosen: tuple[str, ...], item: str, on: bool) -> tuple[str, ...]:
    if on:
        return tuple(dict.fromkeys([*chosen, item]))
    return tuple(other for other in chosen if other != item)

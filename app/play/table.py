"""Both sides' operatives as a player sees them at the table: a row at a glance, and a full card."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from app.play.events import Whose
from app.play.kill_op import LARGEST_TEAM
from app.play.report import Report
from app.play.setup import LimitedRule
from app.play.state import OperativeInPlay, State
from app.play.tokens import GUARD, LESS_APL, MORE_APL, Tokens, can_set
from app.rules.datacard import Datacard
from app.rules.rule import Text
from app.rules.sheet import Sheet
from app.rules.tallies import TokenKind

Figures = dict[str, int | bool | str]


class Label(NamedTuple):
    """What an operative is called for a whole game."""

    name: str
    number: int | None = None

    def __str__(self) -> str:
        return f"{self.name} {self.number}" if self.number else self.name


def numbered(names: Sequence[str]) -> list[Label]:
    """Operatives that would look alike are told apart: Sniper 1, Sniper 2."""
    totals = Counter(names)
    seen: Counter[str] = Counter()
    labels = []
    for name in names:
        seen[name] += 1
        labels.append(Label(name, seen[name] if totals[name] > 1 else None))
    return labels


def labels_of(sheet: Sheet) -> list[Label]:
    return numbered([card.name.strip() or card.type for card in sheet.cards])


@dataclass(frozen=True)
class Held:
    """A token or counter in one place, with its count, which may be 0."""

    side: Whose
    place: int | None
    tally: TokenKind
    count: int

    @property
    def figure(self) -> str:
        holder = "team" if self.place is None else self.place
        return f"{self.side}-{holder}-{self.tally.id}"

    @property
    def is_switch(self) -> bool:
        return self.tally.most == 1 and not self.tally.levels

    @property
    def can_be_set(self) -> bool:
        return can_set(self.side, self.tally)

    def shown(self, count: int) -> int | bool:
        return bool(count) if self.is_switch else count


@dataclass(frozen=True)
class Condition:
    wounds: int
    starting: int
    engaged: bool
    ready: bool
    ignores_injury: bool = False

    @property
    def injured(self) -> bool:
        return 2 * self.wounds < self.starting


@dataclass(frozen=True)
class Piece:
    """An operative on the table. Of an enemy, the type, condition and cards may each be unknown."""

    side: Whose
    place: int
    label: Label
    tokens: tuple[Held, ...]
    type: str = ""
    condition: Condition | None = None
    forms: tuple[Datacard, ...] = ()
    """Its first card, then each that it can turn into."""
    limits: tuple[tuple[LimitedRule, int], ...] = ()
    """Its limited rules and weapons, each with the uses spent."""

    @property
    def key(self) -> str:
        """What the names of its figures end with."""
        return str(self.place) if self.side == "mine" else f"their-{self.place}"

    @property
    def who(self) -> str:
        """How the words of its taps start."""
        is_named_enemy = self.side == "theirs" and self.type
        return f"Their {self.label}: " if is_named_enemy else f"{self.label}: "

    @property
    def subtitle(self) -> str:
        """Its type, unless it is called by that."""
        return "" if self.type == self.label.name else self.type

    @property
    def most_wounds(self) -> int:
        return max(card.wounds for card in self.forms)

    @property
    def form(self) -> int:
        types = [card.type for card in self.forms]
        return types.index(self.type) if self.type in types else 0

    @property
    def is_hindered(self) -> bool:
        return bool(self.condition and self.condition.injured and not self.condition.ignores_injury)

    @property
    def face(self) -> str:
        """Which of its `faces` is up."""
        return face_name(self.form, self.is_hindered)

    @property
    def faces(self) -> dict[str, Datacard]:
        """Each of its forms, whole and injured."""
        faces = {}
        for form, card in enumerate(self.forms):
            faces[face_name(form, False)] = card
            faces[face_name(form, True)] = OperativeInPlay(card, wounds=0).card
        return faces

    @property
    def apl_change(self) -> int:
        counts = {held.tally.id: held.count for held in self.tokens}
        return counts[MORE_APL.id] - counts[LESS_APL.id]

    @property
    def guard(self) -> Held:
        return next(held for held in self.tokens if held.tally.id == GUARD.id)


def face_name(form: int, is_hindered: bool) -> str:
    return f"{form}-injured" if is_hindered else f"{form}-whole"


@dataclass(frozen=True)
class Table:
    mine: list[Piece]
    theirs: list[Piece]
    spare: list[Piece]
    """More numbered enemies, which the page needs cards for in case the enemy count is raised."""
    counters: dict[Whose, tuple[Held, ...]]
    figures: Figures
    """All that changes on the rows, full cards and initiative cards, which no answer carries."""

    @property
    def pieces(self) -> list[Piece]:
        return [*self.mine, *self.theirs, *self.spare]

    @property
    def edition(self) -> str:
        """It changes when more or less is known of the enemy, and the page needs other cards."""
        first = self.theirs[0] if self.theirs else None
        return f"{bool(first and first.condition)}-{bool(first and first.forms)}"

    @property
    def everything_held(self) -> list[Held]:
        held = [*self.counters["mine"], *self.counters["theirs"]]
        for piece in self.pieces:
            held += piece.tokens
        return held

    @property
    def resets(self) -> Figures:
        """What a new turning point does to tokens and counters."""
        passing = [held for held in self.everything_held if held.tally.resets]
        return {held.figure: held.shown(held.tally.start) for held in passing}

    @property
    def texts(self) -> list[Text]:
        """The rules that the cards name without their text."""
        texts = [held.tally.rule for held in self.everything_held]
        for piece in self.pieces:
            for card in piece.forms:
                texts += [note.rule for note in card.notes]
        return texts


def forms_of(sheet: Sheet, place: int) -> tuple[Datacard, ...]:
    """An operative's first card, then each that it can turn into, in order."""
    unused = {card.type: card for card in sheet.arising}
    cards = [sheet.cards[place]]
    while cards[-1].becomes in unused:
        cards.append(unused.pop(cards[-1].becomes))
    return tuple(cards)


def held_at(tokens: Tokens, side: Whose, place: int | None) -> tuple[Held, ...]:
    offered = tokens.offered(side, place)
    return tuple(Held(side, place, tally, tokens.count(side, place, tally)) for tally in offered)


def my_pieces(state: State, tokens: Tokens) -> list[Piece]:
    pieces = []
    for place, label in enumerate(labels_of(state.setup.sheet)):
        operative = state.operatives[place]
        card, engaged = operative.printed, operative.order == "engage"
        condition = Condition(
            operative.wounds, card.wounds, engaged, operative.ready, operative.ignores_injury
        )
        held, forms = held_at(tokens, "mine", place), forms_of(state.setup.sheet, place)
        own = [rule for rule in state.setup.tracked if rule.operative == place]
        limits = tuple((rule, state.uses[rule.id]) for rule in own)
        pieces.append(Piece("mine", place, label, held, card.type, condition, forms, limits))
    return pieces


def reported_pieces(report: Report, sheet: Sheet | None, tokens: Tokens) -> list[Piece]:
    """Their sheet goes when their game does, and their report stays."""
    labels = labels_of(sheet) if sheet else numbered([each.type for each in report.operatives])
    pieces = []
    for place, each in enumerate(report.operatives):
        engaged = each.order == "engage"
        condition = Condition(
            each.wounds, each.starting_wounds, engaged, each.ready, each.ignores_injury
        )
        held, forms = held_at(tokens, "theirs", place), forms_of(sheet, place) if sheet else ()
        pieces.append(Piece("theirs", place, labels[place], held, each.type, condition, forms))
    return pieces


def listed_pieces(sheet: Sheet, tokens: Tokens) -> list[Piece]:
    """The operatives of a share link, whose condition nobody reports."""
    pieces = []
    for place, label in enumerate(labels_of(sheet)):
        held, forms = held_at(tokens, "theirs", place), forms_of(sheet, place)
        pieces.append(Piece("theirs", place, label, held, forms[0].type, None, forms))
    return pieces


def numbered_pieces(tokens: Tokens) -> list[Piece]:
    labels = numbered(["Enemy"] * LARGEST_TEAM)
    return [
        Piece("theirs", place, label, held_at(tokens, "theirs", place))
        for place, label in enumerate(labels)
    ]


def figures_of(pieces: Iterable[Piece]) -> Figures:
    figures: Figures = {}
    for piece in pieces:
        key, condition = piece.key, piece.condition
        figures |= {held.figure: held.shown(held.count) for held in piece.tokens}
        figures[f"type-{key}"] = piece.subtitle
        if piece.forms:
            figures |= {f"face-{key}": piece.face, f"apl-{key}": piece.apl_change}
        for form in range(1, len(piece.forms)):
            figures[f"form-{key}-{form}"] = form <= piece.form
        if condition:
            figures[f"wounds-{key}"] = condition.wounds
            figures[f"health-{key}"] = (
                "injured" if condition.injured else f"of {condition.starting}"
            )
            figures[f"engaged-{key}"] = condition.engaged
            figures[f"ready-{key}"] = condition.ready
            figures[f"ignores-injury-{key}"] = condition.ignores_injury
    return figures


def table_of(state: State, their_sheet: Sheet | None = None) -> Table:
    tokens = state.tokens
    mine = my_pieces(state, tokens)
    spare: list[Piece] = []
    if state.theirs:
        theirs = reported_pieces(state.theirs, their_sheet, tokens)
    elif their_sheet:
        theirs = listed_pieces(their_sheet, tokens)
    else:
        slots, enemies = numbered_pieces(tokens), state.counts["enemies"]
        theirs, spare = slots[:enemies], slots[enemies:]
    figures = figures_of([*mine, *theirs, *spare])
    for limited in state.setup.tracked:
        used = state.uses[limited.id]
        figures[f"used-{limited.id}"] = bool(used) if limited.uses == 1 else used
    for name, card in state.initiative_cards.items():
        figures |= {f"card-{name}": card.holder or "", f"played-{name}": bool(card.played)}
    figures |= {"turning-point": state.turning_point, "finished": state.finished}
    figures |= {"rows-mine": len(mine), "rows-theirs": len(theirs), "token-clock": tokens.clock}
    counters = {side: held_at(tokens, side, None) for side in tokens.tallies}
    return Table(mine, theirs, spare, counters, figures)

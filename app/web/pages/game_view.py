"""What a game's pages show of the opponent, and of the two sides together."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from app.play.events import ScoredOp
from app.play.games import Game
from app.play.scorecard import Scorecard, Side
from app.play.wording import headline, side_names
from app.rules.accent import SLATE
from app.rules.datacard import Datacard, printed_card
from app.rules.rule import Text
from app.rules.sheet import Kit, PloyLine, Sheet, kit_for, ploy_line
from app.rules.team import Team
from app.storage.store import Store


@dataclass(frozen=True)
class TheirRules:
    ploys: tuple[PloyLine, ...] = ()
    faction_rules: tuple[Text, ...] = ()
    equipment: tuple[Kit, ...] = ()
    cards: tuple[Datacard, ...] = ()
    """Every printed card of a team whose line-up is not known."""
    weapon_rules: tuple[Text, ...] = ()

    @classmethod
    def of_line_up(cls, sheet: Sheet) -> "TheirRules":
        return cls(sheet.ploys, sheet.faction_rules, sheet.equipment, (), sheet.weapon_rules)

    @classmethod
    def of_team(cls, team: Team) -> "TheirRules":
        options = [option for choice in team.choices for option in choice.options]
        return cls(
            ploys=tuple(ploy_line(ploy) for ploy in team.ploys),
            faction_rules=tuple(rule.wording for rule in (*team.faction_rules, *options)),
            equipment=tuple(kit_for(item) for item in team.equipment),
            cards=tuple(printed_card(team, operative) for operative in team.operatives),
            weapon_rules=tuple(rule.wording for rule in team.weapon_rule.values()),
        )

    @property
    def texts(self) -> list[Text]:
        """The rules that its cards name without their text."""
        return [note.rule for card in self.cards for note in card.notes]


@dataclass(frozen=True)
class NamedSide:
    name: str
    team_name: str
    score: Side
    tac_op: Text | None
    """Once it is revealed."""
    has_won: bool
    accent: str


class OpToScore(NamedTuple):
    """Until it is picked, it has no rule and no caps."""

    op: ScoredOp
    rule: Text | None
    caps: tuple[int, ...] | None
    vp: tuple[int, ...]


@dataclass(frozen=True)
class Versus:
    store: Store
    game: Game

    @cached_property
    def scorecard(self) -> Scorecard:
        return self.game.state.scorecard

    @cached_property
    def names(self) -> tuple[str, str]:
        return side_names(self.game)

    @property
    def title(self) -> str:
        return " v ".join(self.names) if self.game.opponent else f"{self.names[0]} in play"

    @property
    def teams(self) -> list[tuple[str, str]]:
        """The ids and versions of those whose rules a search puts first."""
        sides = (self.game.setup.sheet, self.game.opponent)
        return list(dict.fromkeys((side.team, side.version) for side in sides if side))

    @property
    def headline(self) -> str:
        return headline(self.scorecard, self.names)

    @property
    def crit_op(self) -> Text | None:
        return self.game.setup.crit_ops.get(self.game.state.crit_op or "")

    @cached_property
    def scored_ops(self) -> tuple[OpToScore, OpToScore]:
        """For the owner's eyes only."""
        state, vp = self.game.state, self.scorecard.mine.vp
        tac_op = state.setup.tac_ops.get(state.tac_op or "")
        return (
            OpToScore("crit", self.crit_op, state.caps("crit", "mine"), vp["crit"]),
            OpToScore("tac", tac_op, state.caps("tac", "mine"), vp["tac"]),
        )

    @cached_property
    def their_team(self) -> Team | None:
        """A game that was restored from another Muster can face a team that this one lacks."""
        opponent = self.game.opponent
        if not opponent:
            return None
        try:
            return self.store.catalogue().team(opponent.team, opponent.version)
        except LookupError:
            return None

    @property
    def their_accent(self) -> str:
        return self.their_team.accent if self.their_team else SLATE

    @cached_property
    def their_rules(self) -> TheirRules:
        if self.game.opponent and self.game.opponent.sheet:
            return TheirRules.of_line_up(self.game.opponent.sheet)
        return TheirRules.of_team(self.their_team) if self.their_team else TheirRules()

    @property
    def their_ploys_in_force(self) -> list[PloyLine]:
        in_force = self.game.theirs.in_force if self.game.theirs else ()
        return [ploy for ploy in self.their_rules.ploys if ploy.id in in_force] if in_force else []

    @property
    def their_tac_op(self) -> Text | None:
        revealed = self.game.theirs.tac_op if self.game.theirs else None
        ops = self.their_team.tac_ops if revealed and self.their_team else ()
        return next((op.wording for op in ops if op.id == revealed), None)

    @cached_property
    def sides(self) -> tuple[NamedSide, NamedSide]:
        game, card, (ours, theirs) = self.game, self.scorecard, self.names
        revealed = game.state.tac_op if game.state.tac_op_revealed else None
        our_op = game.setup.tac_ops.get(revealed or "")
        their_team = game.opponent.team_name if game.opponent else ""
        sheet, won, lost = game.setup.sheet, card.outcome == "won", card.outcome == "lost"
        return (
            NamedSide(ours, sheet.team_name, card.mine, our_op, won, sheet.accent),
            NamedSide(theirs, their_team, card.theirs, self.their_tac_op, lost, self.their_accent),
        )

    @property
    def summary(self) -> str:
        """For a link's preview."""
        lines = [f"Crit op: {self.crit_op.name}."] if self.crit_op else []
        for side in self.sides if self.scorecard.has_their_score else self.sides[:1]:
            ops = ", ".join(f"{op} {vp}" for op, vp in side.score.score.items() if op != "total")
            is_itemised = side.score.stated_total is None
            lines.append(f"{side.name}: {ops if is_itemised else f'{side.score.total}VP'}.")
        return " ".join(lines)

    @property
    def initiative_ahead(self) -> bool | None:
        """Whether this player has it in the next turning point, if the other has started that."""
        theirs, upcoming = self.game.theirs, self.game.state.turning_point + 1
        if not theirs or upcoming not in theirs.initiative:
            return None
        return not theirs.initiative[upcoming]

    @property
    def weapon_rules(self) -> list[Text]:
        """Both sides'. Two teams can give one name to different rules, and then both are shown."""
        rules = {rule.name: rule for rule in self.game.setup.sheet.weapon_rules}
        for theirs in self.their_rules.weapon_rules:
            ours = rules.setdefault(theirs.name, theirs)
            if ours.text != theirs.text:
                both = f"{self.names[0]}: {ours.text}\n\n{self.names[1]}: {theirs.text}"
                rules[theirs.name] = Text(theirs.name, both)
        return list(rules.values())

"""A game as the API gives it. What is secret is left out here, for every route at once."""

from fastapi import Request
from pydantic import BaseModel

from app.documents.owners import Owner, owns
from app.play.events import CardName, Op, Whose
from app.play.games import Game
from app.play.initiative import Card
from app.play.opponent import Opponent
from app.play.scorecard import Outcome, Side
from app.play.state import State
from app.play.table import Held, Piece, table_of
from app.web.access import public_url

HIDDEN_LINE_UP = {
    "line_up_hidden": True,
    "operatives": [],
    "uses_left": {},
    "counters": {},
    "enemy_tokens": [],
    "token_rules": {},
    "scorecard": None,  # It has the size of the line-up.
}


class OperativeInPlayOut(BaseModel):
    type: str
    name: str
    wounds: int
    move: int
    injured: bool
    order: str
    ready: bool
    tokens: dict[str, int]


class EnemyOperativeOut(BaseModel):
    type: str
    name: str
    wounds: int
    starting_wounds: int
    injured: bool
    order: str
    ready: bool
    tokens: dict[str, int]


class OpponentOut(BaseModel):
    """All but `team` are null until someone joins. `game` and `name` go when their game does."""

    team: str
    game: str | None = None
    name: str | None = None
    turning_point: int | None = None
    finished: bool | None = None
    cp: int | None = None
    score: dict[str, int] | None = None
    operatives: list[EnemyOperativeOut] | None = None
    ploys_in_force: list[str] | None = None
    tac_op: str | None = None
    primary_op: str | None = None


class SideOut(BaseModel):
    vp: dict[Op, tuple[int, ...]]
    kills: int
    enemies: int
    kill_grade: int
    kill_bonus: int
    primary_op: str | None
    primary_bonus: int
    total: int


class ScorecardOut(BaseModel):
    mine: SideOut
    theirs: SideOut
    outcome: Outcome | None


class CritOpOut(BaseModel):
    name: str
    text: str
    caps: tuple[int, ...]


class TokenRuleOut(BaseModel):
    name: str
    text: str
    most: int


class InvitationOut(BaseModel):
    invite: str
    url: str


class GameOut(BaseModel):
    """Until they are revealed, `tac_op` and `primary_op` are null for all but the owner.

    While an invitation is open, the line-up is hidden from all but the owner: `operatives`,
    `uses_left`, `counters`, `enemy_tokens` and `token_rules` are empty, and `scorecard` is null.
    """

    id: str
    url: str
    turning_point: int
    finished: bool
    cp: int
    operatives: list[OperativeInPlayOut]
    ploys_in_force: list[str]
    uses_left: dict[str, int]
    kills: int
    kill_grade: int
    enemy_kill_grade: int
    score: dict[str, int]
    tac_op: str | None
    primary_op: str | None
    crit_op: str | None
    crit_op_rule: CritOpOut | None
    scorecard: ScorecardOut | None
    initiative: dict[int, bool]
    initiative_cards: dict[CardName, Card]
    counters: dict[Whose, dict[str, int]]
    enemy_tokens: list[dict[str, int]]
    token_rules: dict[str, TokenRuleOut]
    token_clock: int
    opponent: OpponentOut | None
    line_up_hidden: bool
    invitation: InvitationOut | None


def game_out(request: Request, game: Game, caller: Owner | None) -> GameOut:
    state, mine = game.state, owns(caller, game)
    card = state.scorecard
    uses_left = {each.id: each.uses - state.uses[each.id] for each in game.setup.tracked}
    table = table_of(state, game.opponent.sheet if game.opponent else None)
    opponent = opponent_out(game.opponent, card.theirs, table.theirs) if game.opponent else None
    whole = GameOut(
        id=game.link,
        url=public_url(request, f"/g/{game.link}"),
        turning_point=state.turning_point,
        finished=state.finished,
        cp=state.counts["cp"],
        operatives=operatives_out(state, table.mine),
        ploys_in_force=state.in_force,
        uses_left=uses_left,
        kills=card.mine.kills,
        kill_grade=card.mine.grade,
        enemy_kill_grade=card.theirs.grade,
        score=card.mine.score,
        tac_op=state.tac_op if mine or state.tac_op_revealed else None,
        primary_op=state.primary_op if mine or state.finished else None,
        crit_op=state.crit_op,
        crit_op_rule=crit_op_out(state),
        scorecard=ScorecardOut(
            mine=side_out(card.mine), theirs=side_out(card.theirs), outcome=card.outcome
        ),
        initiative=state.initiative,
        initiative_cards=state.initiative_cards,
        counters={side: counts_of(held) for side, held in table.counters.items()},
        enemy_tokens=[counts_of(piece.tokens) for piece in table.theirs],
        token_rules={held.tally.id: token_rule_out(held) for held in table.everything_held},
        token_clock=state.tokens.clock,
        opponent=opponent,
        line_up_hidden=False,
        invitation=invitation_out(request, game.invitation) if mine and game.invitation else None,
    )
    return whole.model_copy(update=HIDDEN_LINE_UP) if game.hides_line_up and not mine else whole


def counts_of(held: tuple[Held, ...]) -> dict[str, int]:
    return {each.tally.id: each.count for each in held}


def token_rule_out(held: Held) -> TokenRuleOut:
    return TokenRuleOut(name=held.tally.name, text=held.tally.rule.text, most=held.tally.most)


def invitation_out(request: Request, token: str) -> InvitationOut:
    return InvitationOut(invite=token, url=public_url(request, f"/join/{token}"))


def operatives_out(state: State, pieces: list[Piece]) -> list[OperativeInPlayOut]:
    return [
        OperativeInPlayOut(
            type=operative.printed.type,
            name=operative.printed.name,
            wounds=operative.wounds,
            move=operative.card.move,
            injured=operative.injured,
            order=operative.order,
            ready=operative.ready,
            tokens=counts_of(piece.tokens),
        )
        for operative, piece in zip(state.operatives, pieces, strict=True)
    ]


def crit_op_out(state: State) -> CritOpOut | None:
    if not state.crit_op:
        return None
    rule = state.setup.crit_ops[state.crit_op]
    return CritOpOut(name=rule.name, text=rule.text, caps=state.caps("crit", "mine"))


def side_out(side: Side) -> SideOut:
    return SideOut(
        vp=side.vp,
        kills=side.kills,
        enemies=side.enemies,
        kill_grade=side.grade,
        kill_bonus=side.kill_bonus,
        primary_op=side.primary_op,
        primary_bonus=side.primary_bonus,
        total=side.total,
    )


def opponent_out(opponent: Opponent, side: Side, pieces: list[Piece]) -> OpponentOut:
    report = opponent.report
    if not report:
        return OpponentOut(team=opponent.team)
    operatives = [
        EnemyOperativeOut(
            type=operative.type,
            name=piece.forms[0].name if piece.forms else "",
            wounds=operative.wounds,
            starting_wounds=operative.starting_wounds,
            injured=bool(piece.condition and piece.condition.injured),
            order=operative.order,
            ready=operative.ready,
            tokens=counts_of(piece.tokens),
        )
        for operative, piece in zip(report.operatives, pieces, strict=True)
    ]
    return OpponentOut(
        team=opponent.team,
        game=opponent.game,
        name=opponent.name,
        turning_point=report.turning_point,
        finished=report.finished,
        cp=report.cp,
        score=side.score,
        operatives=operatives,
        ploys_in_force=list(report.in_force),
        tac_op=report.tac_op,
        primary_op=report.primary_op,
    )

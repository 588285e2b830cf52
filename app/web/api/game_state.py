"""A game as the API gives it. What is secret is left out here, for every route at once."""

from fastapi import Request
from pydantic import BaseModel

from app.documents.owners import Owner, owns
from app.play.events import CardName, Op
from app.play.games import Game
from app.play.initiative import Card
from app.play.opponent import Opponent
from app.play.scorecard import Outcome, Side
from app.play.state import State
from app.web.access import public_url


class OperativeInPlayOut(BaseModel):
    type: str
    name: str
    wounds: int
    move: int
    injured: bool
    order: str
    ready: bool


class EnemyOperativeOut(BaseModel):
    type: str
    name: str
    wounds: int
    starting_wounds: int
    injured: bool
    order: str
    ready: bool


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


class InvitationOut(BaseModel):
    invite: str
    url: str


class GameOut(BaseModel):
    """Until they are revealed, `tac_op` and `primary_op` are null for all but the owner.

    While an invitation is open, `operatives` and `uses_left` are empty for all but the owner.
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
    scorecard: ScorecardOut
    initiative: dict[int, bool]
    initiative_cards: dict[CardName, Card]
    opponent: OpponentOut | None
    line_up_hidden: bool
    invitation: InvitationOut | None


def game_out(request: Request, game: Game, caller: Owner | None) -> GameOut:
    state, mine = game.state, owns(caller, game)
    hidden = game.hides_line_up and not mine
    card = state.scorecard
    uses_left = {each.id: each.uses - state.uses[each.id] for each in game.setup.tracked}
    return GameOut(
        id=game.link,
        url=public_url(request, f"/g/{game.link}"),
        turning_point=state.turning_point,
        finished=state.finished,
        cp=state.counts["cp"],
        operatives=[] if hidden else operatives_out(state),
        ploys_in_force=state.in_force,
        uses_left={} if hidden else uses_left,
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
        opponent=opponent_out(game.opponent, card.theirs) if game.opponent else None,
        line_up_hidden=hidden,
        invitation=invitation_out(request, game.invitation) if mine and game.invitation else None,
    )


def invitation_out(request: Request, token: str) -> InvitationOut:
    return InvitationOut(invite=token, url=public_url(request, f"/join/{token}"))


def operatives_out(state: State) -> list[OperativeInPlayOut]:
    return [
        OperativeInPlayOut(
            type=operative.printed.type,
            name=operative.printed.name,
            wounds=operative.wounds,
            move=operative.card.move,
            injured=operative.injured,
            order=operative.order,
            ready=operative.ready,
        )
        for operative in state.operatives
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


def opponent_out(opponent: Opponent, side: Side) -> OpponentOut:
    report = opponent.report
    if not report:
        return OpponentOut(team=opponent.team)
    names = dict(enumerate(card.name for card in opponent.sheet.cards)) if opponent.sheet else {}
    operatives = [
        EnemyOperativeOut(
            type=operative.type,
            name=names.get(place, ""),
            wounds=operative.wounds,
            starting_wounds=operative.starting_wounds,
            injured=2 * operative.wounds < operative.starting_wounds,
            order=operative.order,
            ready=operative.ready,
        )
        for place, operative in enumerate(report.operatives)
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

"""The odds between two of a game's operatives, for its owner."""

from collections.abc import Iterable

from anyio import to_thread
from fastapi import APIRouter, HTTPException, Request, Response

from app.documents.owners import owns
from app.odds.duel import Candidate, Duellist, Stance, any_of_team, duel
from app.odds.side import Side
from app.odds.token_switches import with_tokens
from app.play import games
from app.play.games import Game
from app.play.table import Piece, Table, table_of
from app.rules.errors import Refused
from app.rules.team import Team
from app.web.access import store_of, visitor
from app.web.pages.odds import from_any_team
from app.web.query_fields import read_query
from app.web.rendering import is_htmx, page

router = APIRouter()


def rules_of(request: Request, team: str, version: str) -> Team:
    """A game that was restored from another Muster can have a team that this one lacks."""
    try:
        return store_of(request).catalogue().team(team, version)
    except LookupError:
        raise Refused("This Muster lacks the rules of this game, so it has no odds.") from None


def candidates(pieces: Iterable[Piece]) -> list[Candidate]:
    """Those whose cards are known and that still stand, or all of them once none does."""
    known = [piece for piece in pieces if piece.forms]
    standing = [piece for piece in known if not piece.condition or piece.condition.wounds]
    return [as_candidate(piece) for piece in standing or known]


def as_candidate(piece: Piece) -> Candidate:
    card, condition = piece.forms[piece.form], piece.condition
    return Candidate(
        id=str(piece.place),
        name=str(piece.label),
        card=card,
        wounds=condition.wounds if condition and condition.wounds else card.wounds,
        injury="ignored" if condition and condition.ignores_injury else "by-wounds",
        tokens={held.tally: held.count > 0 for held in piece.tokens if held.is_switch},
    )


def my_duellist(request: Request, game: Game, table: Table) -> Duellist:
    sheet = game.setup.sheet
    if not table.mine:
        raise Refused("There are no odds, as your kill team has no operatives.")
    side = Side.of(rules_of(request, sheet.team, sheet.version), sheet)
    stance = read_query(Stance, request, "my_")
    return Duellist(side, candidates(table.mine), stance, game.state.in_force)


def their_duellist(request: Request, game: Game, table: Table) -> Duellist:
    """From their line-up, or else from their team, or else from any team."""
    opponent, stance = game.opponent, read_query(Stance, request, "their_")
    if not opponent:
        return from_any_team(request, stance)
    team, line_up = rules_of(request, opponent.team, opponent.version), candidates(table.theirs)
    side = Side.of(team, opponent.sheet) if opponent.sheet and line_up else Side.whole_team(team)
    in_force = game.theirs.in_force if game.theirs else ()
    return Duellist(side, line_up or any_of_team(side), stance, in_force)


def odds_page(request: Request, link: str) -> Response:
    store = store_of(request)
    game = games.find(store, link)
    if not owns(visitor(request), game):
        raise HTTPException(403, "Only its player can see the odds in this game.")
    table = table_of(game.state, game.opponent.sheet if game.opponent else None)
    mine, theirs = my_duellist(request, game, table), their_duellist(request, game, table)
    return page(
        "odds/in_game.html" if is_htmx(request) else "odds/in_game_page.html",
        game=game,
        duel=duel(with_tokens(mine, theirs), with_tokens(theirs, mine)),
        teams=() if game.opponent else store.catalogue().listings.values(),
    )


@router.get("/g/{link}/odds")
async def odds(request: Request, link: str) -> Response:
    limiter = request.app.state.odds_limiter
    return await to_thread.run_sync(odds_page, request, link, limiter=limiter)

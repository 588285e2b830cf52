"""What anyone may read of Heralds of Ruin: the quick reference, a team's page and its cards."""

from fastapi import APIRouter, Request, Response

from app.documents import queries
from app.heralds import cards, rout
from app.heralds.check import check
from app.heralds.stored import StoredHeraldsTeam
from app.printing.deck import Deck
from app.web.access import is_mine, public_url, store_of
from app.web.assets import inline_style
from app.web.errors import policy_allowing
from app.web.limits import PICTURING, PRINTING
from app.web.pages.printing import Chosen, Kind, as_cards, images, in_turn, print_page, printed
from app.web.rendering import page

router = APIRouter()

STYLE = inline_style("site.css")


@router.get("/heralds")
def quick_reference() -> Response:
    return page("heralds/reference.html", reference=cards.reference())


@router.get("/h/{link}")
def team_page(request: Request, link: str) -> Response:
    """Casualties are never stored here: each viewer's are on their device, and in `?down=`."""
    stored = queries.find(StoredHeraldsTeam, store_of(request), link)
    team = stored.team
    down = set(request.query_params.getlist("down"))
    testers = [
        {"title": model.title, "leadership": model.ld, "miniatures": model.miniatures}
        for model in rout.testers(team)
    ]
    response = page(
        "heralds/team.html",
        css=STYLE.css,
        path=f"/h/{link}",
        team=team,
        verdict=check(team),
        mine=is_mine(request, stored),
        site=public_url(request),
        cards=cards.cards(team),
        reference=cards.reference(),
        down=down,
        bands=rout.bands(team.size),
        thresholds=rout.thresholds(team.size),
        testers=testers,
        morale=rout.morale(team, down),
    )
    response.headers["Content-Security-Policy"] = policy_allowing(STYLE)
    return response


@router.get("/h/{link}/print")
async def print_options(request: Request, link: str, options: Chosen) -> Response:
    def show_options() -> Response:
        stored = queries.find(StoredHeraldsTeam, store_of(request), link)
        deck, verdict = cards.deck(stored.team, options), check(stored.team)
        return print_page(request, stored, f"/h/{link}", deck, verdict, all_options=False)

    return await in_turn(request, show_options)


@router.get("/h/{link}/cards.zip", dependencies=PICTURING)
async def card_images(request: Request, link: str, options: Chosen) -> Response:
    def make_deck() -> Deck:
        team = queries.find(StoredHeraldsTeam, store_of(request), link).team
        return cards.deck(team, as_cards(options))

    return await images(request, make_deck)


@router.get("/h/{link}/cards.{kind}", dependencies=PRINTING)
async def printed_cards(request: Request, link: str, kind: Kind, options: Chosen) -> Response:
    def print_cards() -> Response:
        team = queries.find(StoredHeraldsTeam, store_of(request), link).team
        return printed(cards.deck(team, options), kind)

    return await in_turn(request, print_cards)

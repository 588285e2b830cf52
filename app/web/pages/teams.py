"""A team's rules page, and the glossary."""

from fastapi import APIRouter, Request, Response

from app.packs.reader import core_rules
from app.play.kill_op import GRADES, LARGEST_TEAM, SMALLEST_TEAM, kill_grade
from app.rules.datacard import printed_card
from app.rules.sheet import kit_for, ploy_line
from app.rules.summary import selection_summary
from app.web.access import store_of, team_at
from app.web.rendering import page

router = APIRouter()


@router.get("/teams/{name}")
def team_rules(request: Request, name: str, version: str | None = None) -> Response:
    team = team_at(request, name, version)
    return page(
        "teams/team.html",
        team=team,
        versions=store_of(request).catalogue().listings[team.id].versions,
        selection=selection_summary(team),
        cards=[(operative, printed_card(team, operative)) for operative in team.operatives],
        ploys=[ploy_line(ploy) for ploy in team.ploys],
        faction_kit=[kit_for(item) for item in team.equipment],
        universal_kit=[kit_for(item) for item in team.core.equipment],
    )


def kills_for_each_grade(starting: int) -> list[int]:
    grade_after = [kill_grade(kills, starting) for kills in range(starting + 1)]
    return [grade_after.index(grade) for grade in range(1, GRADES + 1)]


@router.get("/glossary")
def glossary() -> Response:
    core = core_rules()
    team_sizes = range(SMALLEST_TEAM, LARGEST_TEAM + 1)
    return page(
        "teams/glossary.html",
        core=core,
        universal_kit={item.id: kit_for(item) for item in core.equipment},
        kill_grades={size: kills_for_each_grade(size) for size in team_sizes},
    )

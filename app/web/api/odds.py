from typing import Annotated

from anyio import to_thread
from fastapi import APIRouter, Request
from pydantic import BaseModel, ConfigDict, Field

from app.odds.shooting import Odds, shoot
from app.odds.shot import (
    Defence,
    RerollRule,
    build_attack,
    is_left_out,
    rule_key,
)
from app.packs.reader import core_rules
from app.rules.names import key, look_up
from app.web.access import store_of

router = APIRouter(prefix="/api/odds", tags=["Odds"])

Target = Annotated[int, Field(ge=2, le=6)]
Dealt = Annotated[int, Field(ge=0, le=30)]
Dice = Annotated[int, Field(ge=0, le=10)]

ATTACK_FIELDS = ("normals_to_crits", "fails_to_normals", "fail_pair_to_normal")
"""Those that no weapon rule sets."""


class Shot(BaseModel):
    """The fields after `obscured` mean what they do in a pack's `odds`."""

    model_config = ConfigDict(extra="forbid")

    attacks: Annotated[int, Field(ge=1, le=10)]
    hit: Target
    normal_damage: Dealt
    critical_damage: Dealt
    rules: Annotated[list[Annotated[str, Field(max_length=60)]], Field(max_length=30)] = []
    save: Target
    wounds: Annotated[int, Field(ge=1, le=100)]
    cover: bool = False
    obscured: bool = False
    critical_save: Target = 6
    normals_to_crits: Dice = 0
    fails_to_normals: Dice = 0
    fail_pair_to_normal: bool = False
    defence_reroll: RerollRule | None = None
    extra_cover_saves: Dice = 0
    critical_cover_saves: Dice = 0
    extra_or_critical_cover: bool = False
    retained_saves: Dice = 0
    saves_to_crits: Dice = 0
    failed_saves_to_normals: Dice = 0
    failed_save_pair_to_normal: bool = False
    upgraded_block: bool = False
    ignore_normal_hits: Dice = 0
    reduce_first_normal: bool = False
    halve_first_hit: bool = False
    shrug_normal_on: Target | None = None
    shrug_critical_on: Target | None = None

    def team_rules(self) -> list[str]:
        """The fields after `obscured` that are in use, in words: "shrug normal on 4"."""
        names = list(Shot.model_fields)
        given = self.model_dump(
            include=set(names[names.index("obscured") + 1 :]), exclude_defaults=True
        )
        fields = [name if value is True else f"{name} {value}" for name, value in given.items()]
        return [field.replace("_", " ") for field in fields]

    def odds(self) -> Odds:
        weapon = build_attack(
            self.attacks, self.hit, self.normal_damage, self.critical_damage, self.rules
        )
        attack = weapon._replace(**{name: getattr(self, name) for name in ATTACK_FIELDS})
        return shoot(attack, Defence(*(getattr(self, name) for name in Defence._fields)))


class OddsOut(BaseModel):
    """`distribution` is the chance of each amount of damage, from 0 up."""

    mean_damage: float
    kill_chance: float
    distribution: list[float]
    left_out: list[str]


def check_known(request: Request, rule: str) -> None:
    """A misspelt rule must not pass for one that has no bearing."""
    known = {key(each.name): each for each in core_rules().weapon_rules}
    if rule_key(rule) not in known:
        catalogue = store_of(request).catalogue()
        teams = map(catalogue.find_team, catalogue.listings)
        known |= {key(each.name): each for team in teams for each in team.weapon_rules}
    if rule_key(rule) not in known:
        look_up("weapon rule", rule, known)


@router.post("/shoot")
async def shooting_odds(request: Request, shot: Shot) -> OddsOut:
    """The exact damage of one shot, with both players choosing for the best mean."""

    def work() -> OddsOut:
        left_out = list(filter(is_left_out, shot.rules))
        for rule in left_out:
            check_known(request, rule)
        odds = shot.odds()
        return OddsOut(
            mean_damage=odds.mean,
            kill_chance=odds.kill_chance(shot.wounds),
            distribution=list(odds.distribution),
            left_out=left_out,
        )

    return await to_thread.run_sync(work, limiter=request.app.state.odds_limiter)

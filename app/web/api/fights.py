from typing import Annotated

from anyio import to_thread
from fastapi import APIRouter, Request
from pydantic import BaseModel, ConfigDict, Field

from app.odds.fighter import FIGHT_RULES, MOST_DICE, Fighter, build_fighter
from app.odds.fighting import WoundsLeft, fight
from app.odds.shot import rule_key
from app.web.api.odds import Dealt, Target, check_known

router = APIRouter(prefix="/api/odds", tags=["Odds"])


class FighterIn(BaseModel):
    """An operative with its melee weapon. One that has no weapon has 0 `attacks`.

    `wounds` are those that it has now, and `blocks` is how many successes each block removes.
    """

    model_config = ConfigDict(extra="forbid")

    attacks: Annotated[int, Field(ge=0, le=MOST_DICE)]
    hit: Target
    normal_damage: Dealt
    critical_damage: Dealt
    rules: Annotated[list[Annotated[str, Field(max_length=60)]], Field(max_length=30)] = []
    wounds: Annotated[int, Field(ge=1, le=100)]
    blocks: Annotated[int, Field(ge=1, le=2)] = 1

    def fighter(self) -> Fighter:
        weapon = self.attacks, self.hit, self.normal_damage, self.critical_damage
        return build_fighter(*weapon, self.rules, self.wounds, self.blocks)

    def left_out(self) -> list[str]:
        return [rule for rule in self.rules if rule_key(rule) not in FIGHT_RULES]


class FightIn(BaseModel):
    """The attacker is the operative that takes the Fight action, and spends the first die."""

    model_config = ConfigDict(extra="forbid")

    attacker: FighterIn
    defender: FighterIn


class FighterOut(BaseModel):
    """`wounds_left` is the chance of each number of wounds, from 0 up.

    `left_out` has the weapon's rules that the figures take no account of.
    """

    mean_wounds_left: float
    wounds_left: list[float]
    left_out: list[str]

    @classmethod
    def of(cls, asked: FighterIn, left: WoundsLeft) -> "FighterOut":
        return cls(
            mean_wounds_left=left.mean,
            wounds_left=list(left.distribution),
            left_out=asked.left_out(),
        )


class FightOut(BaseModel):
    """The attacker's odds. `mean_swing` is the wounds that it takes off less those it loses."""

    kill_chance: float
    death_chance: float
    mean_swing: float
    attacker: FighterOut
    defender: FighterOut


@router.post("/fight")
async def fight_odds(request: Request, pair: FightIn) -> FightOut:
    """The exact outcome of one fight. Each player strikes and blocks perfectly: first to kill and
    to live, and then to come out ahead in wounds.
    """

    def work() -> FightOut:
        for rule in pair.attacker.left_out() + pair.defender.left_out():
            check_known(request, rule)
        odds = fight(pair.attacker.fighter(), pair.defender.fighter())
        return FightOut(
            kill_chance=odds.kill_chance,
            death_chance=odds.death_chance,
            mean_swing=odds.mean_swing,
            attacker=FighterOut.of(pair.attacker, odds.attacker),
            defender=FighterOut.of(pair.defender, odds.defender),
        )

    return await to_thread.run_sync(work, limiter=request.app.state.odds_limiter)

"""The odds of one operative against another, with both sides' rules. Every page asks here."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import product
from typing import NamedTuple

from app.odds.engine_input import attack_of, defence_of, fighter_of
from app.odds.fighter import MOST_DICE, Fighter
from app.odds.fighting import FightOdds, WoundsLeft, fight
from app.odds.shooting import Odds, shoot
from app.odds.shot import Attack, Defence
from app.odds.side import Entry, Side, armed_by, labels
from app.odds.weapon_changes import as_used, only_sixes_are_critical
from app.rules.datacard import Datacard
from app.rules.situation import Enemy, Role, Situation
from app.rules.weapons import Profile


@dataclass(frozen=True)
class Conditions:
    cover: bool = False
    obscured: bool = False
    vantage: int = 0
    """The Accurate that height gives."""


IN_THE_OPEN = Conditions()


@dataclass(frozen=True)
class Combatant:
    card: Datacard
    entries: tuple[Entry, ...]
    """Its side's rules that reach it, and are always on or switched on."""
    wounds: int
    """Those that it has now."""
    injured: bool = False
    assists: int = 0

    @classmethod
    def of(
        cls,
        side: Side,
        card: Datacard,
        switched_on: Collection[str] = (),
        wounds: int | None = None,
        injured: bool = False,
        assists: int = 0,
    ) -> "Combatant":
        """It is unhurt unless `wounds` says otherwise, and injured if they or `injured` say so."""
        on = side.entries_on(card, switched_on)
        card = armed_by(on, card)
        wounds = card.wounds if wounds is None else max(1, min(wounds, card.wounds))
        return cls(card, tuple(on), wounds, injured or wounds <= card.injured_at, assists)

    @property
    def wounded(self) -> bool:
        return self.injured or self.wounds < self.card.wounds

    def after_losing(self, wounds: int) -> "Combatant":
        left = self.wounds - wounds
        newly_injured = left <= self.card.injured_at < self.wounds
        return replace(self, wounds=left, injured=self.injured or newly_injured)

    def has_profile(self, weapon: Profile, word: str) -> bool:
        """Whether this word names any profile of the same weapon."""
        profiles = (weapon, *self.ranged, *self.melee)
        return any(word in each.name for each in profiles if each.weapon == weapon.weapon)

    @cached_property
    def ranged(self) -> tuple[Profile, ...]:
        return tuple(line.profile for line in self.card.weapons if not line.profile.melee)

    @cached_property
    def melee(self) -> tuple[Profile, ...]:
        return tuple(line.profile for line in self.card.weapons if line.profile.melee)


class ShotResult(NamedTuple):
    weapon: Profile
    """As the card has it."""
    used: Profile
    """After both sides' rules."""
    attack: Attack
    defence: Defence
    odds: Odds
    kill_chance: float
    """At the target's present wounds."""
    uncounted: tuple[str, ...]
    """The names of the rules that apply and are left out, which make the figures approximate."""


class FightResult(NamedTuple):
    weapon: Profile
    answer: Profile | None
    """The weapon that the defender retaliates with, if it has any."""
    attacker: Fighter
    defender: Fighter
    odds: FightOdds
    uncounted: tuple[str, ...]


class Part(NamedTuple):
    """What one operative does in a sequence."""

    who: Combatant
    role: Role
    weapon: Profile | None
    in_cover: bool = False


class InForce(NamedTuple):
    situations: tuple[Situation, ...]
    uncounted: tuple[str, ...]


NOTHING = InForce((), ())


def in_force(own: Part, enemy: Part, cover: bool | None = None) -> InForce:
    """Of an operative's entries, those that apply in this sequence. A fight has no `cover`."""
    applying = [entry for entry in own.who.entries if applies(entry, own, enemy, cover)]
    return taken_together(tuple(applying), own.role) if applying else NOTHING


@lru_cache(maxsize=1024)
def taken_together(applying: tuple[Entry, ...], role: Role) -> InForce:
    overridden = {name for entry in applying for name in entry.situation.overrides}
    standing = [entry for entry in applying if entry.rule.name not in overridden]
    distinct = {(entry.rule.name, entry.situation.does): entry for entry in standing}.values()
    uncounted = [entry for entry in distinct if entry.situation.uncounted]
    uncounted += spare_defence_rerolls(distinct) if role == "shot" else []
    situations = tuple(entry.situation for entry in distinct)
    return InForce(situations, tuple(entry.name for entry in uncounted))


def spare_defence_rerolls(entries: Collection[Entry]) -> list[Entry]:
    """The engines take one kind of defence re-roll, and only the best."""
    kinds = [entry.situation.defence_reroll for entry in entries]
    if "relentless" in kinds:
        return []
    single = [entry for entry in entries if entry.situation.defence_reroll == "balanced"]
    by_face = [entry for entry in entries if entry.situation.defence_reroll == "ceaseless"]
    return [*by_face, *single][1:]


def applies(entry: Entry, own: Part, enemy: Part, cover: bool | None) -> bool:
    situation = entry.situation
    if situation.during and own.role not in situation.during:
        return False
    if situation.while_wounded and not own.who.wounded:
        return False
    if situation.in_cover is not None and situation.in_cover != cover:
        return False
    if situation.against and not is_such_an_enemy(situation.against, enemy):
        return False
    return entry.fits(own.weapon)


def is_such_an_enemy(sought: Enemy, enemy: Part) -> bool:
    who, weapon = enemy.who, enemy.weapon
    if (sought.wounded and not who.wounded) or (sought.injured and not who.injured):
        return False
    if sought.in_cover and not enemy.in_cover:
        return False
    if sought.wounds_at_most and who.card.wounds > sought.wounds_at_most:
        return False
    if sought.save_or_better and who.card.save > sought.save_or_better:
        return False
    if weapon and any(who.has_profile(weapon, word) for word in sought.excluding_profiles):
        return False
    if sought.is_about_weapons and not (weapon and sought.matches(weapon)):
        return False
    return sought.selects(labels(who.card))


def once_each(*names: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(set().union(*names)))


def shot(
    shooter: Combatant, weapon: Profile, target: Combatant, conditions: Conditions = IN_THE_OPEN
) -> ShotResult:
    """The weapon need not be on the shooter's card: it may be a grenade."""
    shooting = Part(shooter, "shooting", weapon)
    being_shot = Part(target, "shot", None, conditions.cover)

    def rules_with(cover: bool) -> tuple[InForce, InForce, Profile]:
        own, enemy = in_force(shooting, being_shot, cover), in_force(being_shot, shooting, cover)
        used = as_used(
            weapon, own.situations, enemy.situations, shooter.injured, vantage=conditions.vantage
        )
        return own, enemy, used

    own, enemy, used = rules_with(conditions.cover)
    cover = conditions.cover and not any(each.never_in_cover for each in own.situations)
    if conditions.cover and (not cover or "Saturate" in used.rules):
        own, enemy, used = rules_with(cover=False)
    attack = as_allowed(attack_of(used, own.situations), own, enemy)
    defence = defence_of(
        target.card.save,
        target.card.apl,
        enemy.situations,
        own.situations,
        cover,
        conditions.obscured,
    )
    odds = shoot(attack, defence)
    for each in enemy.situations:
        if each.most_damage_per_shot:
            odds = capped(odds, each.most_damage_per_shot)
    uncounted = once_each(own.uncounted, enemy.uncounted)
    kill_chance = odds.kill_chance(target.wounds)
    return ShotResult(weapon, used, attack, defence, odds, kill_chance, uncounted)


def capped(odds: Odds, most: int) -> Odds:
    if len(odds.distribution) <= most:
        return odds
    chances = (*odds.distribution[:most], sum(odds.distribution[most:]))
    return Odds(sum(dealt * chance for dealt, chance in enumerate(chances)), chances)


def as_allowed(attack: Attack, own: InForce, enemy: InForce) -> Attack:
    if attack.normals_to_crits and only_sixes_are_critical(own.situations, enemy.situations):
        return attack._replace(normals_to_crits=0)
    return attack


def shots(
    shooter: Combatant, target: Combatant, conditions: Conditions = IN_THE_OPEN
) -> list[ShotResult]:
    """One for each of the shooter's ranged profiles."""
    return [shot(shooter, weapon, target, conditions) for weapon in shooter.ranged]


def fight_with(
    attacker: Combatant, weapon: Profile, defender: Combatant, answer: Profile | None
) -> FightResult:
    """The odds include any damage that the attacker's Charge deals."""
    result = exchange_of_blows(attacker, weapon, defender, answer)
    own = in_force(Part(attacker, "fighting", weapon), Part(defender, "retaliating", answer))
    bonuses = [each.charge_d3_plus for each in own.situations if each.charge_d3_plus is not None]
    if not bonuses:
        return result
    outcomes = []
    uncounted = result.uncounted
    for rolls in product((1, 2, 3), repeat=len(bonuses)):
        hurt = defender.after_losing(sum(rolls) + sum(bonuses))
        if hurt.wounds > 0:
            outcome = exchange_of_blows(attacker, weapon, hurt, answer)
            outcomes.append(outcome.odds)
            uncounted = once_each(uncounted, outcome.uncounted)
        else:
            unhurt = WoundsLeft((0.0,) * attacker.wounds + (1.0,))
            outcomes.append(FightOdds(unhurt, WoundsLeft((1.0,))))
    odds = FightOdds(
        evenly_mixed([each.attacker for each in outcomes], attacker.wounds),
        evenly_mixed([each.defender for each in outcomes], defender.wounds),
    )
    return result._replace(odds=odds, uncounted=uncounted)


def evenly_mixed(outcomes: Collection[WoundsLeft], wounds: int) -> WoundsLeft:
    chances = [0.0] * (wounds + 1)
    for outcome in outcomes:
        for left, chance in enumerate(outcome.distribution):
            chances[left] += chance / len(outcomes)
    return WoundsLeft(tuple(chances))


def exchange_of_blows(
    attacker: Combatant, weapon: Profile, defender: Combatant, answer: Profile | None
) -> FightResult:
    fighting = Part(attacker, "fighting", weapon)
    retaliating = Part(defender, "retaliating", answer)
    own, enemy = in_force(fighting, retaliating), in_force(retaliating, fighting)
    first, second = as_fighter(fighting, own, enemy), as_fighter(retaliating, enemy, own)
    uncounted = once_each(own.uncounted, enemy.uncounted)
    if max(first.attack.dice, second.attack.dice) > MOST_DICE:
        first, second = with_fewer_dice(first), with_fewer_dice(second)
        uncounted += (f"Atk above {MOST_DICE}",)
    return FightResult(weapon, answer, first, second, fight(first, second), uncounted)


def as_fighter(part: Part, own: InForce, enemy: InForce) -> Fighter:
    who, used = part.who, None
    if part.weapon:
        used = as_used(part.weapon, own.situations, enemy.situations, who.injured, who.assists)
    fighter = fighter_of(used, own.situations, who.wounds)
    return fighter._replace(attack=as_allowed(fighter.attack, own, enemy))


def with_fewer_dice(fighter: Fighter) -> Fighter:
    dice = min(fighter.attack.dice, MOST_DICE)
    return fighter._replace(attack=fighter.attack._replace(dice=dice))


def fights(attacker: Combatant, defender: Combatant) -> list[FightResult]:
    """One for each of the attacker's melee profiles, against the defender's best answer to it."""
    return [against_best_answer(attacker, weapon, defender) for weapon in attacker.melee]


def against_best_answer(attacker: Combatant, weapon: Profile, defender: Combatant) -> FightResult:
    answers = defender.melee or (None,)
    options = [fight_with(attacker, weapon, defender, answer) for answer in answers]
    return min(options, key=lambda result: result.odds.score)

"""One operative's datacard, with its chosen weapons and all that the roster's choices change."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from app.rules.check.choices import in_force, picked
from app.rules.effect import Effect
from app.rules.operative import Loadout, Operative
from app.rules.roster import Member, Picks, Roster, holds
from app.rules.rule import Ability, Rule, Text
from app.rules.team import Team
from app.rules.weapons import Profile, Weapon, rule_name

Cause = tuple[Rule, Effect]
"""An effect, with the rule that has it."""


@dataclass(frozen=True)
class WeaponLine:
    profile: Profile
    changed: tuple[str, ...] = ()
    """The figures ("attacks", "hit", "damage") and weapon rules that are not as printed."""


@dataclass(frozen=True)
class Note:
    """A rule from elsewhere that bears on this card, with a short reminder if it has one."""

    rule: Text
    line: str = ""


@dataclass(frozen=True)
class Datacard:
    type: str
    name: str
    apl: int
    move: int
    save: int
    wounds: int
    changed: tuple[str, ...]
    """The stats that are not as printed."""
    base: str
    keywords: tuple[str, ...]
    loadout: tuple[str, ...]
    """The names of the weapons and wargear that were a choice."""
    weapons: tuple[WeaponLine, ...]
    abilities: tuple[Text, ...]
    notes: tuple[Note, ...]
    becomes: str = ""
    carried: tuple[str, ...] = ()
    """The names of its whole loadout."""
    picks: tuple[str, ...] = ()
    """Its pre-battle choices: "Mark of Chaos: Khorne"."""
    ignored_by_kill_op: bool = False
    recruit_id: str = ""
    """The model on the roster that it stands for. A printed card stands for none."""
    portrait: str = ""
    """The id of that model's photo."""

    @property
    def injured_at(self) -> int:
        """The most wounds that it can have left and be injured."""
        return (self.wounds - 1) // 2


def causes(rules: Iterable[Rule], squad: Sequence[Member]) -> list[Cause]:
    """The effects of these rules whose conditions the kill team meets."""
    return [
        (rule, effect) for rule in rules for effect in rule.effects if holds(effect.when, squad)
    ]


def team_causes(team: Team, roster: Roster, squad: Sequence[Member]) -> list[Cause]:
    """Effects that any card may feel: of faction rules, equipment and the team's choices."""
    kit = (team.kit[item] for item in dict.fromkeys(roster.equipment) if item in team.kit)
    return causes([*team.faction_rules, *kit, *in_force(team, squad, roster.choices)], squad)


def abilities(member: Member) -> list[Ability]:
    carried = {"", *(weapon.name for weapon in member.weapons)}
    return [ability for ability in member.operative.abilities if ability.only_with in carried]


def own_rules(team: Team, squad: Sequence[Member], member: Member) -> tuple[Rule, ...]:
    """What is printed on an operative's card: its abilities, then the options that it picked."""
    return (*abilities(member), *in_force(team, squad, member.recruit.choices, member))


def datacard(team: Team, squad: Sequence[Member], shared: list[Cause], member: Member) -> Datacard:
    """`shared` are the `team_causes`, which are worked out once for all of a team's cards."""
    recruit, own = member.recruit, own_rules(team, squad, member)
    card = build_datacard(member.operative, recruit.weapons, own, (*causes(own, squad), *shared))
    picks = picks_in_words(team, recruit.choices)
    return replace(
        card, recruit_id=recruit.id, name=recruit.name, portrait=recruit.portrait, picks=picks
    )


def picks_in_words(team: Team, picks: Picks) -> tuple[str, ...]:
    lines = []
    for choice in team.choices:
        names = [option.name for option in picked(choice, picks)]
        if names:
            lines.append(f"{choice.name}: {', '.join(names)}")
    return tuple(lines)


@lru_cache(maxsize=1024)
def build_datacard(
    operative: Operative, loadout: Loadout, own: tuple[Rule, ...], possible: tuple[Cause, ...]
) -> Datacard:
    """`own` are the rules printed on the card, and `possible` the effects that could reach it."""
    weapons = operative.carrying(loadout)
    applied = [
        (rule, effect)
        for rule, effect in possible
        if effect.count(operative.labels, weapons) and not effect.on_equipment
    ]
    effects = [effect for _, effect in applied]
    notes = [Note(rule.wording, effect.line) for rule, effect in applied if effect.is_noted]
    move = operative.move + sum(effect.add_move for effect in effects)
    wounds = operative.wounds + sum(effect.add_wounds for effect in effects)
    save = min((effect.save for effect in effects if effect.save), default=operative.save)
    stats = {"move": move, "save": save, "wounds": wounds}
    return Datacard(
        type=operative.name,
        name="",
        apl=operative.apl,
        move=move,
        save=save,
        wounds=wounds,
        changed=tuple(stat for stat, value in stats.items() if value != getattr(operative, stat)),
        base=operative.base_size,
        keywords=keywords_after(operative, effects),
        loadout=tuple(operative.chosen(loadout)),
        weapons=tuple(sorted(weapon_lines(weapons, effects), key=lambda line: line.profile.melee)),
        abilities=tuple(rule.wording for rule in own),
        becomes=operative.becomes,
        ignored_by_kill_op=operative.ignored_by_kill_op,
        carried=tuple(map(operative.weapon_name, loadout)),
        notes=tuple(dict.fromkeys(notes)),
    )


def printed_card(team: Team, operative: Operative) -> Datacard:
    """The datacard as the rules print it, with every weapon and ability."""
    card = build_datacard(
        operative, tuple(operative.weapon), (), tuple(causes(team.faction_rules, []))
    )
    every_ability = tuple(ability.wording for ability in operative.abilities)
    return replace(card, loadout=(), abilities=every_ability)


def keywords_after(operative: Operative, effects: Sequence[Effect]) -> tuple[str, ...]:
    lost = {keyword for effect in effects for keyword in effect.remove_keywords}
    gained = [keyword for effect in effects for keyword in effect.add_keywords]
    keywords = dict.fromkeys([*operative.keywords, *gained])
    return tuple(keyword for keyword in keywords if keyword not in lost)


def weapon_lines(weapons: Sequence[Weapon], effects: Sequence[Effect]) -> Iterator[WeaponLine]:
    gained = (weapon for effect in effects for weapon in effect.table)
    for weapon in dict.fromkeys([*weapons, *gained]):
        for printed in weapon.profiles:
            profile = printed
            for effect in effects:
                if effect.matches(printed):
                    profile = apply_effect(profile, effect)
            yield WeaponLine(profile, changes(printed, profile))


def changes(printed: Profile, profile: Profile) -> tuple[str, ...]:
    figures = ("attacks", "hit", "damage")
    changed = [name for name in figures if getattr(profile, name) != getattr(printed, name)]
    gained = [rule for rule in profile.rules if rule not in printed.rules]
    return (*changed, *gained)


def apply_effect(profile: Profile, effect: Effect) -> Profile:
    rules = {rule_name(rule): rule for rule in (*profile.rules, *effect.add_rules)}
    return replace(
        profile,
        attacks=profile.attacks + effect.add_attacks,
        hit=max(2, profile.hit - effect.improve_hit) if effect.improve_hit else profile.hit,
        normal_damage=profile.normal_damage + effect.add_normal_damage,
        critical_damage=profile.critical_damage + effect.add_critical_damage,
        rules=tuple(rule for name, rule in rules.items() if name not in effect.remove_rules),
    )

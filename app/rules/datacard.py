"""One operative's datacard, with its chosen weapons and all that the roster's choices change."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from app.rules.check.choices import in_force, picked
from app.rules.operative import Loadout, Operative
from app.rules.roster import Member, Picks, Roster, holds
from app.rules.rule import Ability, Effect, Rule, Text
from app.rules.team import Team
from app.rules.weapons import Profile, Weapon, rule_name

Cause = tuple[Rule, Effect]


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

    @property
    def injured_at(self) -> int:
        """The most wounds that it can have left and be injured."""
        return (self.wounds - 1) // 2


def causes(rules: Iterable[Rule], squad: Sequence[Member]) -> list[Cause]:
    return [(rule, e) for rule in rules for e in rule.effects if holds(e.when, squad)]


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


def unnamed_card(
    team: Team, squad: Sequence[Member], shared: list[Cause], member: Member
) -> Datacard:
    own = own_rules(team, squad, member)
    return build_datacard(
        member.operative, member.recruit.weapons, own, (*causes(own, squad), *shared)
    )


def datacard(team: Team, squad: Sequence[Member], shared: list[Cause], member: Member) -> Datacard:
    card, recruit = unnamed_card(team, squad, shared, member), member.recruit
    picks = picks_in_words(team, recruit.choices)
    return replace(card, recruit_id=recruit.id, name=recruit.name, picks=picks)


def picks_in_words(team: Team, picks: Picks) -> tuple[str, ...]:
    made = ((choice, picked(choice, picks)) for choice in team.choices)
    return tuple(
        f"{c.name}: {', '.join(o.name for o in options)}" for c, options in made if options
    )


@lru_cache(maxsize=1024)
def build_datacard(
    operative: Operative, loadout: Loadout, own: tuple[Rule, ...], around: tuple[Cause, ...]
) -> Datacard:
    """`own` are the rules printed on the card, and `around` all the effects that could reach it."""
    weapons = operative.carrying(loadout)
    felt = [(r, e) for r, e in around if e.count(operative.labels, weapons) and not e.on_equipment]
    effects = [effect for _, effect in felt]
    move = operative.move + sum(effect.add_move for effect in effects)
    wounds = operative.wounds + sum(effect.add_wounds for effect in effects)
    save = min((effect.save for effect in effects if effect.save), default=operative.save)
    stats = {"move": move, "save": save, "wounds": wounds}
    lost = {keyword for effect in effects for keyword in effect.remove_keywords}
    gained = [keyword for effect in effects for keyword in effect.add_keywords]
    return Datacard(
        type=operative.name,
        name="",
        apl=operative.apl,
        move=move,
        save=save,
        wounds=wounds,
        changed=tuple(stat for stat, value in stats.items() if value != getattr(operative, stat)),
        base=operative.base_size,
        keywords=tuple(k for k in dict.fromkeys([*operative.keywords, *gained]) if k not in lost),
        loadout=tuple(operative.chosen(loadout)),
        weapons=tuple(sorted(weapon_lines(weapons, effects), key=lambda line: line.profile.melee)),
        abilities=tuple(rule.wording for rule in own),
        becomes=operative.becomes,
        ignored_by_kill_op=operative.ignored_by_kill_op,
        carried=tuple(map(operative.weapon_name, loadout)),
        notes=tuple(dict.fromkeys(Note(r.wording, e.line) for r, e in felt if e.line or e.listed)),
    )


def printed_card(team: Team, operative: Operative) -> Datacard:
    """The datacard as the rules print it, with every weapon and ability."""
    card = build_datacard(
        operative, tuple(operative.weapon), (), tuple(causes(team.faction_rules, []))
    )
    return replace(card, loadout=(), abilities=tuple(a.wording for a in operative.abilities))


def weapon_lines(weapons: Sequence[Weapon], effects: Sequence[Effect]) -> Iterator[WeaponLine]:
    gained = (weapon for effect in effects for weapon in effect.table)
    for weapon in dict.fromkeys([*weapons, *gained]):
        for printed in weapon.profiles:
            profile = printed
            for effect in effects:
                if effect.matches(printed):
                    profile = altered(profile, effect)
            figures = ("attacks", "hit", "damage")
            changed = [f for f in figures if getattr(profile, f) != getattr(printed, f)]
            changed += [rule for rule in profile.rules if rule not in printed.rules]
            yield WeaponLine(profile, tuple(changed))


def altered(profile: Profile, effect: Effect) -> Profile:
    rules = {rule_name(rule): rule for rule in (*profile.rules, *effect.add_rules)}
    return replace(
        profile,
        attacks=profile.attacks + effect.add_attacks,
        hit=max(2, profile.hit - effect.improve_hit) if effect.improve_hit else profile.hit,
        normal_damage=profile.normal_damage + effect.add_normal_damage,
        critical_damage=profile.critical_damage + effect.add_critical_damage,
        rules=tuple(rule for name, rule in rules.items() if name not in effect.remove_rules),
    )

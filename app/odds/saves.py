"""The defender's side: which dice to retain unrolled, which to re-roll, and how to spend saves."""

from collections.abc import Callable
from functools import cache, lru_cache

from app.odds.damage import Damage, Resilience, Ways, least, least_damage
from app.odds.dice import Split, rolls
from app.odds.rerolls import final_rolls, reroll_graph
from app.odds.retaining import ANY_ROLL, Promotions, Successes, retained
from app.odds.shot import Defence, RerollRule, faces


def ways_to_block(hits: Successes, saves: Successes) -> Ways:
    """A critical is blocked by a critical save or a pair of normal ones. The rest block normals."""
    (crits, normals), (crit_saves, normal_saves) = hits, saves
    ways = []
    for blocked in range(min(crits, crit_saves + normal_saves // 2), -1, -1):
        by_pairs = max(0, blocked - crit_saves)
        spare_saves = crit_saves + normal_saves - blocked - by_pairs
        ways.append((crits - blocked, max(0, normals - spare_saves)))
        if spare_saves >= normals:
            break
    return tuple(ways)


def ways_with_upgrade(hits: Successes, saves: Successes) -> Ways:
    """One normal save may block a critical, or one critical save two hits of either kind."""
    (crits, normals), (crit_saves, normal_saves) = hits, saves
    ways = list(ways_to_block(hits, saves))
    if crit_saves:
        blocked = min(2, crits + normals)
        for blocked_crits in range(min(blocked, crits), max(0, blocked - normals) - 1, -1):
            left = crits - blocked_crits, normals - (blocked - blocked_crits)
            ways += ways_to_block(left, (crit_saves - 1, normal_saves))
    if normal_saves and crits:
        ways += ways_to_block((crits - 1, normals), (crit_saves, normal_saves - 1))
    return tuple(dict.fromkeys(ways))


@lru_cache(maxsize=2048)
def ways_by_roll(
    hits: Successes, rolled: int, unrolled: Successes, rules: Promotions, upgraded_block: bool
) -> dict[Split, Ways]:
    """For each roll of the defence dice. A promoted save is never worse, so all are taken."""
    spend = ways_with_upgrade if upgraded_block else ways_to_block
    ways = {}
    for roll, _ in rolls(rolled, ANY_ROLL):
        crit_saves, saves = next(retained(roll, unrolled[1], rules))
        ways[roll] = spend(hits, (crit_saves + unrolled[0], saves))
    return ways


@lru_cache(maxsize=4096)
def chances_of_ways(
    hits: Successes,
    rolled: int,
    unrolled: Successes,
    rules: Promotions,
    upgraded_block: bool,
    save_faces: Split,
) -> list[tuple[Ways, float]]:
    """Without re-rolls this is the same for every weapon, and many rolls come to the same."""
    ways = ways_by_roll(hits, rolled, unrolled, rules, upgraded_block)
    chances: dict[Ways, float] = {}
    for roll, chance in rolls(rolled, save_faces):
        chances[ways[roll]] = chances.get(ways[roll], 0) + chance
    return list(chances.items())


@lru_cache(maxsize=512)
def unrolled_choices(pool: int, defence: Defence) -> list[Successes]:
    """The saves that the defender can retain from the pool without rolling, the most first."""
    most, critical = 1 + defence.extra_cover_saves, defence.critical_cover_saves
    if not defence.cover:
        offers = [(0, 0)]
    elif defence.extra_or_critical_cover:
        offers = [(most + 1, critical), (most, critical + 1)]
    else:
        offers = [(most, critical)]
    choices = set()
    for most, critical in offers:
        for in_cover in range(min(most, pool) + 1):
            crits = min(in_cover, critical)
            for others in range(min(defence.retained_saves, pool - in_cover) + 1):
                choices.add((crits, in_cover + others - crits))
    return sorted(choices, reverse=True)


def chances_after_rerolls(
    ways: dict[Split, Ways],
    rolled: int,
    save_faces: Split,
    rule: RerollRule,
    damage_of: Callable[[Ways], Damage],
) -> list[tuple[Ways, float]]:
    means = [damage_of(each).mean for each in ways.values()]
    least_mean = min(means)
    above_least = tuple([mean - least_mean for mean in means])
    final = final_saves(rolled, save_faces, rule, above_least)
    return [(ways[roll], chance) for roll, chance in final.items()]


@lru_cache(maxsize=512)
def final_saves(
    rolled: int, save_faces: Split, rule: RerollRule, damage: tuple[float, ...]
) -> dict[Split, float]:
    """`damage` is for each roll. Only its differences guide the re-rolls, and these often recur."""
    every_roll = rolls(rolled, ANY_ROLL)
    worth = {roll: -mean for (roll, _), mean in zip(every_roll, damage, strict=True)}
    graph = reroll_graph(
        rolled, save_faces, rule == "balanced", rule == "ceaseless", rule == "relentless"
    )
    return final_rolls(graph, save_faces, worth)


@lru_cache(maxsize=256)
def damage_after_saves(
    normal_damage: int, critical_damage: int, pool: int, defence: Defence
) -> Callable[[Successes], Damage]:
    """A function from retained hits to the damage that gets past, which remembers its answers."""
    damage_of = least_damage(normal_damage, critical_damage, resilience_of(defence))
    save_faces, reroll = faces(defence.save, defence.critical_save), defence.defence_reroll
    choices, upgraded_block = unrolled_choices(pool, defence), defence.upgraded_block
    rules = Promotions(
        defence.saves_to_crits, defence.failed_saves_to_normals, defence.failed_save_pair_to_normal
    )

    def damage_with(hits: Successes, unrolled: Successes = (0, 0)) -> Damage:
        rolled = pool - unrolled[0] - unrolled[1]
        if reroll:
            by_roll = ways_by_roll(hits, rolled, unrolled, rules, upgraded_block)
            chances = chances_after_rerolls(by_roll, rolled, save_faces, reroll, damage_of)
        else:
            chances = chances_of_ways(hits, rolled, unrolled, rules, upgraded_block, save_faces)
        mean = 0.0
        amounts: dict[int, float] = {}
        for ways, chance in chances:
            damage = damage_of(ways)
            mean += chance * damage.mean
            for dealt, share in damage.chances:
                amounts[dealt] = amounts.get(dealt, 0.0) + chance * share
        return Damage(mean, amounts.items())

    def best_defence(hits: Successes) -> Damage:
        return least(damage_with(hits, unrolled) for unrolled in choices)

    # Most defenders have nothing to retain unrolled, and so nothing to compare.
    return cache(best_defence if len(choices) > 1 else damage_with)


@lru_cache(maxsize=512)
def resilience_of(defence: Defence) -> Resilience:
    return Resilience(*(getattr(defence, name) for name in Resilience._fields))

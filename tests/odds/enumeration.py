"""The dice sequence written out plainly, die by die and face by face."""

from functools import cache
from itertools import product

from app.rules.situation import Situation

D6 = range(1, 7)
AS_PRINTED = Situation()
# What a block takes away: critical hits, normal hits, critical saves, normal saves and upgrades.
BLOCKS = [(1, 0, 1, 0, 0), (0, 1, 1, 0, 0), (0, 1, 0, 1, 0), (1, 0, 0, 2, 0)]
UPGRADED_BLOCKS = [(1, 0, 0, 1, 1), (2, 0, 1, 0, 1), (1, 1, 1, 0, 1), (0, 2, 1, 0, 1)]


def result(face, target, critical):
    return "fail" if face < target else "crit" if face >= critical else "normal"


def promotions(results, to_crits, to_normals, pair):
    """Every use of the promotions: criticals, normals, and the normals and fails left untouched."""
    crits, normals, fails = (results.count(kind) for kind in ("crit", "normal", "fail"))
    for up, singles, pairs in product(range(to_crits + 1), range(to_normals + 1), range(pair + 1)):
        if up <= normals and singles + 2 * pairs <= fails:
            spare = normals - up
            yield crits + up, spare + singles + pairs, spare, fails - singles - 2 * pairs


def mean_with_rerolls(dice, worth, choose, balanced, ceaseless, relentless):
    """`choose` is max for the attacker and min for the defender."""

    @cache
    def reroll(fresh, done, balanced, named):
        best = worth(fresh + done)
        for place, face in enumerate(fresh):
            ways = [(balanced - 1, named)] if balanced else []
            if relentless or (ceaseless and named in (None, face)):
                ways.append((balanced, None if relentless else face))
            for way in ways:
                rest = fresh[:place] + fresh[place + 1 :]
                means = [reroll(rest, tuple(sorted((*done, new))), *way) for new in D6]
                best = choose(best, sum(means) / 6)
        return best

    rolls = list(product(D6, repeat=dice))
    return sum(reroll(tuple(sorted(roll)), (), balanced, None) for roll in rolls) / len(rolls)


def shrugged(damage, needed):
    return sum(damage - bool(needed and damage >= 3 and face >= needed) for face in D6) / 6


def inflicted(attack, defence, felt, crits, normals):
    """The mean damage of unblocked hits, resolved one at a time."""
    dice, ignored, first_reduced = [], 0, False
    for kind in ["crit"] * crits + ["normal"] * normals:
        damage = attack.normal_damage
        damage -= damage >= (felt.reduce_normal_from or 99)
        if kind == "crit":
            critical = attack.critical_damage
            critical -= critical >= (felt.reduce_critical_from or 99)
            damage = min(damage, critical) if felt.crits_as_normal else critical
            dice.append((damage, defence.shrug_critical_on))
        elif ignored < defence.ignore_normal_hits:
            ignored += 1
        else:
            if defence.reduce_first_normal and damage >= 3 and not first_reduced:
                damage, first_reduced = damage - 1, True
            dice.append((damage, defence.shrug_normal_on))
    totals = []
    for halved in range(len(dice)) if defence.halve_first_hit and dice else [None]:
        total = 0
        for place, (damage, needed) in enumerate(dice):
            is_cut = place == halved and damage > 2
            total += shrugged((damage + 1) // 2 if is_cut else damage, needed)
        totals.append(total)
    return min(totals)


def unrolled_saves(attack, defence):
    """Every number of critical and normal saves that can be retained without rolling."""
    in_cover = defence.cover and not attack.saturate
    bonuses = [(1, 0), (0, 1)] if defence.extra_or_critical_cover else [(0, 0)]
    for extra, critical in bonuses:
        for taken in range(2 + defence.extra_cover_saves + extra) if in_cover else [0]:
            for crits in range(min(taken, defence.critical_cover_saves + critical) + 1):
                for others in range(defence.retained_saves + 1):
                    yield crits, taken - crits + others


def mean_damage(attack, defence, felt=AS_PRINTED):
    """`felt` has the target's rules that lessen Piercing or a Dmg stat."""

    @cache
    def spend(crits, normals, crit_saves, saves, upgrades):
        options = [inflicted(attack, defence, felt, crits, normals)]
        held = crits, normals, crit_saves, saves, upgrades
        for cost in BLOCKS + UPGRADED_BLOCKS if upgrades else BLOCKS:
            left = [have - pay for have, pay in zip(held, cost, strict=True)]
            if min(left) >= 0:
                options.append(spend(*left))
        return min(options)

    def save(crits, normals, pool, kept_crits, kept_normals):
        upgrades = int(defence.upgraded_block)

        def worth(faces):
            options = promotions(
                [result(face, defence.save, defence.critical_save) for face in faces],
                defence.saves_to_crits,
                defence.failed_saves_to_normals,
                defence.failed_save_pair_to_normal,
            )
            return min(
                spend(crits, normals, crit_saves + kept_crits, saves + kept_normals, upgrades)
                for crit_saves, saves, _, _ in options
            )

        rules = [defence.defence_reroll == rule for rule in ("balanced", "ceaseless", "relentless")]
        return mean_with_rerolls(pool - kept_crits - kept_normals, worth, min, *rules)

    @cache
    def defend(crits, normals):
        piercing = max(attack.piercing, attack.piercing_crits if crits else 0)
        pool = min(3, max(0, 3 - piercing + felt.reduce_piercing))
        options = [kept for kept in set(unrolled_saves(attack, defence)) if sum(kept) <= pool]
        saved = min(save(crits, normals, pool, *kept) for kept in options)
        return saved + crits * shrugged(attack.devastating, defence.shrug_critical_on)

    def retain(faces, accurate):
        results = [result(face, attack.hit, attack.lethal) for face in faces]
        means = []
        for crits, rolled, spare_normals, spare_fails in promotions(
            results, attack.normals_to_crits, attack.fails_to_normals, attack.fail_pair_to_normal
        ):
            normals = rolled + accurate
            if defence.obscured:
                means.append(defend(0, max(0, crits + normals - 1)))
                continue
            punish = bool(attack.punishing and crits and spare_fails)
            can_raise = (attack.rending and spare_normals) if crits else (attack.severe and normals)
            for more, up in product(range(punish + 1), range(bool(can_raise) + 1)):
                means.append(defend(crits + up, normals + more - up))
        return max(means)

    def roll(accurate):
        rules = attack.balanced, attack.ceaseless, attack.relentless
        dice = attack.dice - accurate
        return mean_with_rerolls(dice, lambda faces: retain(faces, accurate), max, *rules)

    return max(map(roll, range(min(attack.accurate, attack.dice) + 1)))

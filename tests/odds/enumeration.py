"""The dice sequence written out plainly, die by die and face by face."""

from functools import cache
from itertools import product

D6 = range(1, 7)


def mean_damage(attack, defence):
    def result(face, target, critical):
        return "fail" if face < target else "crit" if face >= critical else "normal"

    def spend(crits, normals, crit_saves, saves):
        options = [crits * attack.critical_damage + normals * attack.normal_damage]
        for cost in [(1, 0, 1, 0), (0, 1, 1, 0), (0, 1, 0, 1), (1, 0, 0, 2)]:
            left = [
                have - pay
                for have, pay in zip((crits, normals, crit_saves, saves), cost, strict=True)
            ]
            if min(left) >= 0:
                options.append(spend(*left))
        return min(options)

    @cache
    def defend(crits, normals):
        pool = max(0, 3 - max(attack.piercing, attack.piercing_crits if crits else 0))
        means = []
        for kept in [0, 1] if defence.cover and not attack.saturate and pool else [0]:
            rolls = [
                [result(f, defence.save, defence.critical_save) for f in r]
                for r in product(D6, repeat=pool - kept)
            ]
            means.append(
                sum(spend(crits, normals, r.count("crit"), r.count("normal") + kept) for r in rolls)
                / len(rolls)
            )
        return min(means) + crits * attack.devastating

    def retain(faces, accurate):
        results = [result(face, attack.hit, attack.lethal) for face in faces]
        crits, normals = results.count("crit"), results.count("normal") + accurate
        if defence.obscured:
            return defend(0, max(0, crits + normals - 1))
        punish = [0, 1] if attack.punishing and crits and "fail" in results else [0]
        can_raise = (
            (attack.rending and "normal" in results) if crits else (attack.severe and normals)
        )
        return max(
            defend(crits + up, normals + more - up)
            for more in punish
            for up in ([0, 1] if can_raise else [0])
        )

    @cache
    def reroll(fresh, done, balanced, named, accurate):
        best = retain(fresh + done, accurate)
        for place, face in enumerate(fresh):
            ways = [(False, named)] if balanced else []
            if attack.relentless or (attack.ceaseless and named in (None, face)):
                ways.append((balanced, None if attack.relentless else face))
            for way in ways:
                rest = fresh[:place] + fresh[place + 1 :]
                best = max(
                    best,
                    sum(reroll(rest, tuple(sorted((*done, new))), *way, accurate) for new in D6)
                    / 6,
                )
        return best

    def roll(accurate):
        rolls = list(product(D6, repeat=attack.dice - accurate))
        return sum(
            reroll(tuple(sorted(r)), (), attack.balanced, None, accurate) for r in rolls
        ) / len(rolls)

    return max(map(roll, range(min(attack.accurate, attack.dice) + 1)))

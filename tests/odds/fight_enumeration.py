"""A fight written out plainly: every face of every die, then every legal move, with no shortcut.

Of equal choices the first stands, so strikes are listed before blocks, and criticals first.
"""

from collections import Counter
from functools import cache
from itertools import combinations, product
from math import ceil
from typing import NamedTuple

D6 = range(1, 7)


class State(NamedTuple):
    dice: str
    """Its unspent successes, such as "ccn" for two criticals and a normal."""
    wounds: int
    struck: bool = False
    struck_critically: bool = False
    ignored: int = 0
    reduced: bool = False
    halved: bool = False
    upgraded: bool = False


class Result(NamedTuple):
    score: float
    endings: dict
    """The chance of each pair of the attacker's and the defender's wounds left."""


def rerolled(attack, roll):
    """The places of the dice that are rolled again."""
    fails = [place for place, face in enumerate(roll) if face < attack.hit]
    if attack.relentless:
        return fails
    again = []
    if attack.ceaseless and fails:
        commonest = Counter(roll[place] for place in fails).most_common(1)[0][0]
        again = [place for place in fails if roll[place] == commonest]
    if attack.balanced:
        again += [place for place in fails if place not in again][: attack.balanced]
    return again


def retain(attack, faces, accurate):
    rolled = ["f" if face < attack.hit else "c" if face >= attack.lethal else "n" for face in faces]
    kept = ["n"] * accurate

    def keep(was, now):
        if was in rolled:
            rolled.remove(was)
            kept.append(now)

    for _ in range(attack.normals_to_crits):
        keep("n", "c")
    has_critical = "c" in rolled + kept
    if has_critical and attack.rending:
        keep("n", "c")
    for _ in range(attack.fails_to_normals + (has_critical and attack.punishing)):
        keep("f", "n")
    if attack.fail_pair_to_normal and rolled.count("f") >= 2:
        keep("f", "n")
    dice = "".join(sorted(rolled + kept)).replace("f", "")
    return dice.replace("n", "c", 1) if attack.severe and not has_critical else dice


def hands(attack):
    accurate = min(attack.accurate, attack.dice)
    count = attack.dice - accurate
    chances = Counter()
    for roll, ways in Counter(tuple(sorted(r)) for r in product(D6, repeat=count)).items():
        again = rerolled(attack, roll)
        standing = tuple(face for place, face in enumerate(roll) if place not in again)
        for new in product(D6, repeat=len(again)):
            chances[retain(attack, standing + new, accurate)] += ways / 6 ** (count + len(again))
    return chances


def mixed(results):
    endings, score = Counter(), 0
    for chance, result in results:
        score += chance * result.score
        for ending, share in result.endings.items():
            endings[ending] += chance * share
    return Result(score, endings)


def best_for(side, results):
    sign, best = (1, -1)[side], results[0]
    for result in results:
        if sign * result.score > sign * best.score + 1e-9:
            best = result
    return best


def without(state, *dice):
    for die in dice:
        state = state._replace(dice=state.dice.replace(die, "", 1))
    return state


def hurt(state, damage):
    return state._replace(wounds=max(0, state.wounds - damage))


def play_out(attacker, defender, may_save_ignoring=False):
    """With `may_save_ignoring`, a fighter that can ignore a hit chooses which."""
    fighters = attacker, defender

    def ended(side, me, foe):
        left, foe_left = (foe.wounds, me.wounds) if side else (me.wounds, foe.wounds)
        swing = (defender.wounds - foe_left) - (attacker.wounds - left)
        return Result(1000 * ((not foe_left) - (not left)) + swing, {(left, foe_left): 1})

    def hit(side, me, foe, die, damage, openings):
        rules, results = fighters[1 - side], []
        if die == "n" and damage and foe.ignored < rules.ignore_normal_hits:
            results.append(turn(1 - side, foe._replace(ignored=foe.ignored + 1), me, openings))
            if not may_save_ignoring:
                return results[0]
        if die == "n" and damage >= 3 and rules.reduce_first_normal and not foe.reduced:
            damage, foe = damage - 1, foe._replace(reduced=True)
        if damage and rules.halve_first_hit and not foe.halved:
            damage = damage if damage <= 2 else max(2, ceil(damage / 2))
            foe = foe._replace(halved=True)
        shrug_on = rules.shrug_normal_on if die == "n" else rules.shrug_critical_on
        amounts = [damage]
        if shrug_on and damage >= 3:
            amounts = [damage - (face >= shrug_on) for face in D6]
        rolls = [turn(1 - side, hurt(foe, amount), me, openings) for amount in amounts]
        results.append(mixed((1 / len(rolls), result) for result in rolls))
        return best_for(1 - side, results)

    def strike(side, me, foe, die):
        rules = fighters[side]
        damage = rules.attack.critical_damage if die == "c" else rules.attack.normal_damage
        if rules.first_strike_damage and not me.struck:
            damage, me = damage + rules.first_strike_damage, me._replace(struck=True)
        if die == "c" and not me.struck_critically and (rules.shock or rules.first_crit_damage):
            damage, me = damage + rules.first_crit_damage, me._replace(struck_critically=True)
            if rules.shock:
                foe = without(foe, "n" if "n" in foe.dice else "c")
        return hit(side, without(me, die), foe, die, damage, ())

    def block(side, me, foe, die, openings):
        rules = fighters[side]
        if die == "c" and rules.riposte:
            return hit(side, me, foe, die, rules.attack.critical_damage, openings)
        return turn(1 - side, foe, me, openings)

    def blocks(side, me, foe, openings, idle):
        rules, results, idle_results = fighters[side], [], []
        for count, die in product(range(rules.blocks, 0, -1), sorted(set(me.dice))):
            if die == "n" and fighters[1 - side].brutal:
                continue
            on_crits = die == "c" or rules.normals_block_crits
            targets = foe.dice if on_crits else foe.dice.replace("c", "")
            spent = without(me, die)
            if not targets:
                idle_results += [turn(1 - side, foe, spent, openings)] if idle else []
                continue
            for removed in sorted(set(combinations(targets, count))):
                results.append(block(side, spent, without(foe, *removed), die, openings))
        if rules.upgraded_block and not me.upgraded:
            for die, removed in [("c", "cc"), ("c", "cn"), ("c", "nn"), ("n", "c")]:
                allowed = die == "c" or not fighters[1 - side].brutal
                if allowed and die in me.dice and Counter(removed) <= Counter(foe.dice):
                    spent = without(me, die)._replace(upgraded=True)
                    results.append(block(side, spent, without(foe, *removed), die, openings))
        return results + idle_results

    @cache
    def turn(side, me, foe, openings):
        if not me.wounds and foe.wounds and me.dice and fighters[side].last_strike:
            return best_for(side, [strike(side, me, foe, die) for die in sorted(set(me.dice))])
        if not (me.wounds and foe.wounds and me.dice + foe.dice):
            return ended(side, me, foe)
        if openings or not me.dice:
            results = [turn(1 - side, foe, me, openings[1:])]
            if openings and openings[0]:
                results += blocks(side, me, foe, openings[1:], idle=False)
            return best_for(side, results)
        strikes = [strike(side, me, foe, die) for die in sorted(set(me.dice))]
        return best_for(side, strikes + blocks(side, me, foe, (), idle=True))

    def begin(dice, foe_dice):
        states = [State(dice, attacker.wounds), State(foe_dice, defender.wounds)]
        for side in (0, 1):
            states[1 - side] = hurt(states[1 - side], fighters[side].opening_damage)
            if not states[1 - side].wounds:
                return ended(0, *states)
        for side in (0, 1):
            devastation = states[side].dice.count("c") * fighters[side].attack.devastating
            states[1 - side] = hurt(states[1 - side], devastation)
            if not states[1 - side].wounds:
                return turn(1 - side, states[1 - side], states[side], ())
        first = int(defender.strikes_first and not attacker.strikes_first)
        openings = fighters[first].opening_block, fighters[1 - first].opening_block
        return turn(first, states[first], states[1 - first], openings if any(openings) else ())

    pairs = product(hands(attacker.attack).items(), hands(defender.attack).items())
    return mixed((chance * share, begin(dice, other)) for (dice, chance), (other, share) in pairs)

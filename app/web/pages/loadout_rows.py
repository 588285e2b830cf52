"""The editor's buttons for an operative's loadout."""

from collections.abc import Iterable
from dataclasses import dataclass

from app.odds.matchup import odds_of
from app.odds.shot import Defence
from app.rules.operative import Operative
from app.rules.roster import Member

LIGHT, HEAVY = Defence(save=5), Defence(save=3)


@dataclass(frozen=True)
class Switch:
    """One button of a row of alternatives."""

    label: str
    action: str
    on: bool
    damage: str


def loadout_rows(member: Member) -> list[list[Switch]]:
    """A row for the printed options if there are several, then one for each either-or in it."""
    operative, carried = member.operative, member.recruit.weapons
    fitting = [i for i, loadouts in enumerate(operative.branch_loadouts) if carried in loadouts][:1]
    rows = []
    if len(operative.options) > 1 or not fitting:
        labels = [line.replace(";", " +") for line in operative.options] or ["Printed weapons"]
        offered = ([w for column in branch for w in column] for branch in operative.branches)
        rows.append(
            [
                Switch(label, f"loadout {i}", i in fitting, damage(operative, weapons))
                for i, (label, weapons) in enumerate(zip(labels, offered, strict=True))
            ]
        )
    for branch in fitting:
        rows += [
            [
                Switch(
                    operative.weapon[w].name,
                    f"loadout {branch} {w}",
                    w in carried,
                    damage(operative, [w]),
                )
                for w in column
            ]
            for column in operative.branches[branch]
            if len(column) > 1
        ]
    return rows


def damage(operative: Operative, weapons: Iterable[str]) -> str:
    """The mean of the best ranged profile, against a light and a heavy target in the open."""
    ranged = [p for w in weapons for p in operative.weapon[w].profiles if not p.melee]
    if not ranged:
        return ""
    light, heavy = (max(odds_of(p, target).mean for p in ranged) for target in (LIGHT, HEAVY))
    return f"avg {light:.1f} vs {LIGHT.save}+, {heavy:.1f} vs {HEAVY.save}+"

"""Keeping a roster's portraits when a roster document, which has none, replaces it."""

from app.rules.roster import Roster


def with_portraits_of(old: Roster, new: Roster) -> Roster:
    """A model is known by its id or, since not every program keeps ids, by its type and name."""
    portraits = old.portraits
    old_ids, new_ids = ({each.id for each in roster.operatives} for roster in (old, new))
    missing = [each for each in old.operatives if each.id not in new_ids]
    for recruit in (each for each in new.operatives if each.id not in old_ids):
        alike = [each for each in missing if (each.type, each.name) == (recruit.type, recruit.name)]
        if alike:
            missing.remove(alike[0])
            portraits[recruit.id] = alike[0].portrait
    return new.with_portraits(portraits)

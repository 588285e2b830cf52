"""A game in words that suit anyone who is shown it: the teams are named, and neither is "mine"."""

from app.play.games import Game
from app.play.scorecard import Scorecard

UNKNOWN_TEAM = "Opponent"


def short_name(roster_name: str | None, team_name: str) -> str:
    """A roster that was never named is called "Its Team kill team", which adds nothing."""
    is_named = roster_name and roster_name != f"{team_name} kill team"
    return roster_name if roster_name and is_named else team_name


def side_names(game: Game) -> tuple[str, str]:
    """The game's own side, then its opponent. Two alike are lettered the same from either game."""
    sheet, opponent = game.setup.sheet, game.opponent
    ours = short_name(sheet.name, sheet.team_name)
    if not opponent:
        return ours, UNKNOWN_TEAM
    theirs = short_name(opponent.name, opponent.team_name)
    if ours != theirs:
        return ours, theirs
    if opponent.game and opponent.game < game.link:
        return f"{ours} B", f"{theirs} A"
    return f"{ours} A", f"{theirs} B"


def headline(card: Scorecard, names: tuple[str, str]) -> str:
    (ours, theirs), our_vp, their_vp = names, card.mine.total, card.theirs.total
    if not card.has_their_score:
        if card.over:
            return f"{ours} finished on {our_vp}VP"
        return f"{ours} on {our_vp}VP in turning point {card.turning_point}"
    standing = f"{ours} {our_vp}–{their_vp} {theirs}"
    if not card.over:
        return f"{standing} in turning point {card.turning_point}"
    if not card.outcome:
        return f"{standing}, with a primary op to come"
    if card.outcome == "drew":
        return f"{ours} and {theirs} drew {our_vp}–{their_vp}"
    if card.outcome == "won":
        return f"{ours} beat {theirs} {our_vp}–{their_vp}"
    return f"{theirs} beat {ours} {their_vp}–{our_vp}"

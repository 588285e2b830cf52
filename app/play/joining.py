"""Taking up an invitation."""

from app.documents import lifecycle
from app.documents.owners import Owner
from app.play import games, matches
from app.play.games import Game
from app.play.last_changes import LastChanges
from app.rosters.stored import StoredRoster
from app.rules.document import ready_made
from app.rules.first_picks import with_first_picks
from app.rules.team import Team
from app.storage.store import Store


def joined_game(store: Store, owner: Owner | None, token: str) -> Game | None:
    """The owner's side of the match, once they are one of its two players."""
    if matches.find_invitation(store, token).status != "taken":
        return None
    link = matches.own_game_in(store, owner, token)
    return games.find(store, link) if link else None


def guest_roster(store: Store, owner: Owner, team: Team) -> StoredRoster:
    """A ready-made team that can play at once, as choices can't be made during a game."""
    return lifecycle.create(StoredRoster, store, owner, with_first_picks(team, ready_made(team)))


def join_with_ready_made(store: Store, owner: Owner, token: str, team: Team) -> Game:
    """The new roster is kept only if the game starts."""
    with store.transaction():
        roster = guest_roster(store, owner, team)
        return games.start(store, owner, roster.link, LastChanges(invite=token))

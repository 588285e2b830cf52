"""Taking up an invitation."""

from app.documents import lifecycle
from app.documents.owners import Owner
from app.play import games, matches
from app.play.games import Game
from app.play.last_changes import LastChanges
from app.rosters.stored import StoredRoster
from app.rules.document import ready_made
from app.rules.team import Team
from app.storage.store import Store


def joined_game(store: Store, owner: Owner | None, token: str) -> Game | None:
    """The owner's side of the match, once they are one of its two players."""
    if matches.find_invitation(store, token).status != "taken":
        return None
    link = matches.own_game_in(store, owner, token)
    return games.find(store, link) if link else None


def join_with_ready_made(store: Store, owner: Owner, token: str, team: Team) -> Game:
    """The new roster is kept only if the game starts."""
    with store.transaction():
        roster = lifecycle.create(StoredRoster, store, owner, ready_made(team))
        return games.start(store, owner, roster.link, LastChanges(invite=token))

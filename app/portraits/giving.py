"""Giving a model its portrait, as a change to its roster that Undo can take back."""

from app.documents import history
from app.documents.owners import Owner
from app.portraits import room, stored
from app.rosters.edits import Edited
from app.rosters.recruit_edits import updated
from app.rosters.stored import StoredRoster
from app.rules.roster import Member, members
from app.storage.links import NotFound, new_link
from app.storage.store import Store


class NoSuchOperative(NotFound):
    def __init__(self) -> None:
        LookupError.__init__(self, "This roster has no such operative. It may have been removed.")


def member_of(roster: StoredRoster, recruit_id: str) -> Member:
    for member in members(roster.team, roster.roster):
        if member.recruit.id == recruit_id:
            return member
    raise NoSuchOperative


def check_allowed(store: Store, owner: Owner | None, link: str, recruit_id: str) -> None:
    """Refuses what `give` would, before a picture is received and decoded for nothing."""
    member_of(history.lock_editable(StoredRoster, store, owner, link), recruit_id)


def give(
    store: Store, owner: Owner | None, link: str, recruit_id: str, jpeg: bytes, tap_id: str = ""
) -> StoredRoster:
    """`jpeg` comes from `as_portrait`. Sending a model's own picture again changes nothing."""

    def with_portrait(now: StoredRoster) -> Edited:
        member = member_of(now, recruit_id)
        if jpeg in stored.read(store, [member.recruit.portrait]).values():
            return now.roster, ""
        portrait = new_link()
        with store.transaction() as connection:
            if not member.recruit.portrait:
                room.check_room_on_rosters(connection, now.owner_id)
            room.check_room_to_store(connection, now.owner_id)
            stored.add(connection, portrait, now.owner_id, jpeg)
        pictured = member.recruit.but(portrait=portrait)
        return updated(now.roster, pictured), f"change {member.operative.name}'s photo"

    return history.change(StoredRoster, store, owner, link, with_portrait, tap_id)

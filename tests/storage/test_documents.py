"""What holds for every kind of stored document."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from pydantic import ValidationError

from app.documents import history, lifecycle, owners, queries
from app.documents.history import LISTED_STEPS, REMEMBERED_TAPS, UNDO_DEPTH, Step
from app.documents.queries import NotYours
from app.heralds.stored import StoredHeraldsTeam
from app.heralds.team import HeraldsTeam
from app.rosters.stored import StoredRoster
from app.rules.errors import Conflict
from app.storage.links import NotFound
from app.storage.tables import TAPS
from tests.factories import roster

KINDS = {StoredRoster: roster, StoredHeraldsTeam: HeraldsTeam}


class Document:
    """A stored document named "Start", in its owner's hands."""

    def __init__(self, kind, store):
        self.kind, self.store, self.owner = kind, store, owners.create(store)
        self.link = lifecycle.create(kind, store, self.owner, KINDS[kind](name="Start")).link

    def call(self, function, *args):
        return function(self.kind, self.store, self.owner, self.link, *args)

    def rename(self, name, tap_id=""):
        def renamed(now):
            return now.content.model_copy(update={"name": name}), f"rename to {name}"

        return self.call(history.change, renamed, tap_id)

    def undo(self, of, tap_id=""):
        return self.call(history.undo, of, tap_id)

    @property
    def stored(self):
        return queries.find(self.kind, self.store, self.link)

    @property
    def name(self):
        return self.stored.content.name

    @property
    def steps(self):
        return history.undoable_steps(self.stored)


@pytest.fixture(params=KINDS, ids=lambda kind: kind.kind)
def document(request, store):
    return Document(request.param, store)


def test_a_step_has_its_taps_id_or_a_made_up_one(document):
    document.rename("A", "tap-a")
    document.rename("B")
    assert document.steps[1] == Step("tap-a", "rename to A")
    document.undo(document.steps[0].id)
    assert document.name == "A"


def test_undo_refuses_a_step_that_is_not_the_last(document):
    document.rename("Mine", "mine")
    document.rename("Theirs", "theirs")
    with pytest.raises(Conflict, match="another tab or device"):
        document.undo("mine")
    assert document.name == "Theirs"


def test_undoing_a_step_again_or_a_tap_that_changed_nothing_does_nothing(document):
    document.rename("A", "a")
    document.rename("A", "same")
    document.rename("B", "b")
    for of in ("b", "b", "same", ""):
        document.undo(of)
    assert document.name == "A"
    assert [step.id for step in document.steps] == ["a"]


def test_a_tap_applies_once_even_if_it_changed_nothing_or_was_undone(document):
    document.rename("Start", "no-op")
    document.rename("Undone", "undone")
    document.undo("undone")
    document.rename("First", "first")
    for number in range(30):
        document.rename(str(number), f"tap-{number}")
    for name, tap_id in (("Start", "no-op"), ("Undone", "undone"), ("First", "first")):
        assert document.rename(name, tap_id).content.name == "29"


def test_a_tap_sent_several_times_at_once_applies_once(document):
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda name: document.rename(name, "tap"), "ABCDEF"))
    assert len(document.steps) == 1


def test_thousands_of_taps_are_remembered_and_no_more(document, store):
    of_document = {"document_id": document.stored.record.id}
    taps = [of_document | {"tap_id": str(number)} for number in range(REMEMBERED_TAPS)]
    with store.transaction() as connection:
        connection.execute(TAPS.insert(), taps)
    document.rename("Latest", "latest")
    assert document.rename("Remembered", "1").content.name == "Latest"
    assert document.rename("Forgotten", "0").content.name == "Forgotten"


def test_a_hundred_steps_can_be_undone_however_many_were_undone_before(document):
    for number in range(UNDO_DEPTH + 1):
        document.rename(str(number), f"stays-{number}")
        if number < UNDO_DEPTH - 1:
            document.rename("Slip", f"slip-{number}")
            document.undo(f"slip-{number}")
    assert len(document.steps) == LISTED_STEPS
    for number in range(UNDO_DEPTH, 0, -1):
        document.undo(f"stays-{number}")
    assert (document.name, document.steps) == ("0", [])


def test_content_that_could_not_be_read_back_is_not_stored(document):
    with pytest.raises(ValidationError):
        document.rename(None)
    assert (document.name, document.steps) == ("Start", [])


def test_a_new_link_and_the_bin_keep_the_history(document):
    document.rename("A", "a")
    new_link = document.call(lifecycle.replace_link).link
    with pytest.raises(NotFound):
        document.rename("B")
    document.link = new_link
    document.call(lifecycle.delete)
    with pytest.raises(NotFound):
        document.rename("B")
    document.call(lifecycle.restore)
    assert document.undo("a").content.name == "Start"


def test_a_link_finds_nothing_of_another_kind(document, store):
    (other_kind,) = set(KINDS) - {document.kind}
    with pytest.raises(NotFound):
        queries.find(other_kind, store, document.link)
    assert queries.owned_by(other_kind, store, document.owner) == []


def test_only_the_owner_changes_it(document, store):
    document.rename("A", "a")
    document.owner = owners.create(store)
    for function in (lifecycle.delete, lifecycle.restore, lifecycle.replace_link):
        with pytest.raises(NotYours):
            document.call(function)
    with pytest.raises(NotYours):
        document.undo("a")
    with pytest.raises(NotYours):
        document.rename("A", "a")

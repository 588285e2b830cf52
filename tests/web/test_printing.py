import os
import signal

import pytest
from fastapi.testclient import TestClient

from app.main import create_app
from app.printing import child_process
from app.printing.typeset import typeset
from app.printing.typst_jobs import typst_process
from app.settings import Settings
from tests.factories import HOSTILE, tap
from tests.printing.reading import Printed


def test_anyone_with_the_link_gets_the_pdf_without_the_notes(create, stranger):
    response = stranger.get(f"/r/{create(name=HOSTILE, notes='secret')}/cards.pdf?paper=letter")
    assert response.headers["content-type"] == "application/pdf"
    assert response.headers["content-disposition"].isascii()
    assert b"FontFile" in response.content
    assert "secret" not in Printed(response.content).text


def test_a_pdf_is_made_once_for_each_revision(owner, create):
    link = create(name="Once")
    owner.get(f"/r/{link}/cards.pdf")
    made = typeset.cache_info().misses
    owner.get(f"/r/{link}/cards.pdf")
    assert typeset.cache_info().misses == made
    owner.post(f"/r/{link}/edit", data=tap("rename", name="Twice"))
    assert "Twice" in Printed(owner.get(f"/r/{link}/cards.pdf").content).text


@pytest.mark.parametrize("frozen", [False, True])
def test_equipment_and_ploys_can_be_left_out(owner, create, frozen):
    path = f"/r/{create(equipment=['Lucky Round'])}"
    if frozen:
        path = owner.post(f"{path}/freeze").url.path.removesuffix("/share")
    text = Printed(owner.get(f"{path}/cards.pdf?kit=false").content).text
    assert ["Scarper" in text, "LuckyRound" in text, "Shifty" in text] == [True, False, False]


def test_a_character_that_no_font_has_is_reported_and_printed_as_its_code(owner, create):
    link = create(name="Né \U00050000\0")
    assert "No font on this server has “\U00050000”." in owner.get(f"/r/{link}/print").text
    assert "Né[U+50000]" in Printed(owner.get(f"/r/{link}/cards.pdf").content).text
    assert "No font" not in owner.get(f"/r/{create(name='Né Борис')}/print").text


def test_the_print_page_has_a_picture(owner, create):
    assert owner.get(f"/r/{create()}/cards.png?layout=sheet").content.startswith(b"\x89PNG")


def test_printing_that_never_answers_gives_503(owner, create, monkeypatch):
    monkeypatch.setattr(child_process, "TIME_LIMIT_SECONDS", 0)
    answer = owner.get(f"/r/{create(name='Never')}/cards.pdf")
    assert (answer.status_code, "Please try again" in answer.text) == (503, True)


def test_shutdown_ends_a_stopped_typst(database_url):
    with TestClient(create_app(Settings(database_url=database_url))):
        os.kill(typst_process.run(os.getpid), signal.SIGSTOP)
        (process,) = typst_process.processes
    assert process.exitcode == -signal.SIGKILL

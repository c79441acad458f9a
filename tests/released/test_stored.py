"""Records of format 2 and an exported file open whole."""

import pytest

from tests.released.stored import stored_site
from tests.support import words


@pytest.fixture
def club(tmp_path):
    return stored_site(tmp_path)


def status(club):
    return {entry["slug"]: entry for entry in club.run("status", "--json").json}


def test_a_record_keeps_its_state(club):
    keys, socks = status(club).values()
    assert (keys["state"], keys["changes"]) == ("current", [])
    assert (socks["state"], socks["draft"], socks["changes"]) == ("missing", True, [])
    club.edit("it/socks.md", "draft: true\n", "")
    assert status(club)["socks"]["state"] == "unreviewed"


def test_a_record_still_tells_what_has_changed(club):
    club.edit("en/keys.md", "Work backwards", "Work forwards")
    club.edit("en/messages.po", "Add 1", "Add one")
    assert status(club)["keys"]["changes"] == [
        {"section": "clues", "diff": "Work [-backwards.-] {+forwards.+}"},
        {"section": "message AddOne.label", "diff": "Add [-1-] {+one+}"},
    ]


def test_an_exported_file_brings_all_of_its_changes(club):
    run = club.run("import", "it", club.root / "it.po")
    assert (run.status, "Imported 6 texts into 'it'; 0 left out" in run.out) == (0, True)
    assert club.build().status == 0
    keys, socks = club.page("it/keys"), club.page("it/socks")
    assert words(keys.select_one("#description")) == (
        "Una calcolatrice segna 1. Un tasto aggiunge 1, l'altro raddoppia. "
        "Qual è il minimo numero di tasti per fare 10?"
    )
    assert "Aggiungi 1" in words(keys.select_one("#traces"))
    assert keys.find("a", string="Tutti gli enigmi")
    assert socks.h1.text == "Calzini"
    assert words(socks.select_one("#description")) == (
        "In un cassetto ci sono calzini rossi e blu. Quanti devi prenderne per averne un paio?"
    )


def test_an_exported_file_overwrites_nothing_newer(club):
    club.edit("it/keys.md", "Quanti tasti bastano", "Quanti ne servono")
    assert club.run("import", "it", club.root / "it.po").codes == ["not-imported"]
    assert "Quanti ne servono" in (club.content / "it/keys.md").read_text()

import time


def test_a_row_in_the_bin_has_its_team_size_and_date(owner, create, monkeypatch):
    small, large = create(["Fixer"]), create()
    heralds = owner.post("/heralds").url.path.removesuffix("/edit")
    now = time.time()
    for hours, path in enumerate((f"/r/{large}", heralds, f"/r/{small}")):
        monkeypatch.setattr(time, "time", lambda hours=hours: now + hours * 3600)
        home = owner.post(f"{path}/delete").text
    rows = [
        "Ratlings · 1 operative<br>Deleted just now",
        "Heralds of Ruin · 1 model<br>Deleted 1 hour ago",
        "Ratlings · 11 operatives<br>Deleted 2 hours ago",
    ]
    assert sorted(rows, key=home.index) == rows


def test_play_print_and_matchup_are_one_tap_from_a_roster(owner, create):
    link = create()
    home = owner.get("/").text
    for page in ("play", "print", "matchup"):
        assert f'href="/r/{link}/{page}"' in home
        assert owner.get(f"/r/{link}/{page}").status_code == 200

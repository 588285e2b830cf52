import pytest
from pydantic import TypeAdapter

from app.play.events import EVENT
from app.play.facing import facing_team
from app.play.fold import fold, state_after
from app.play.report import Report, report_of
from app.play.setup import set_up
from app.play.table import numbered, table_of
from app.rules.document import ready_made
from app.rules.errors import Conflict
from tests.factories import roster, team

REPORT = TypeAdapter(Report)


class Player:
    def __init__(self, team_id, facing=None):
        rules = team(team_id, "2026-04")
        self.setup = set_up(rules, ready_made(rules), facing=facing)
        self.log, self.opponent = [], None

    @property
    def heard(self):
        """The opponent's report, by way of the JSON that is stored."""
        if not self.opponent:
            return None
        report = report_of(fold(self.opponent.setup, self.opponent.log))
        return REPORT.validate_json(REPORT.dump_json(report))

    @property
    def table(self):
        return table_of(fold(self.setup, self.log, self.heard))

    def do(self, type, **fields):
        event = EVENT.validate_python({"id": str(len(self.log)), "type": type, **fields})
        state_after(self.setup, self.log, event, self.heard)
        self.log.append(event)

    def put(self, side, place, token, count=1, after=None):
        after = self.table.figures["token-clock"] if after is None else after
        self.do("set_token", side=side, operative=place, token=token, count=count, after=after)

    def sees(self, side, place):
        piece = getattr(self.table, side)[place]
        return {held.tally.id: held.count for held in piece.tokens if held.count}


def match(first, second):
    one, two = Player(first), Player(second)
    one.opponent, two.opponent = two, one
    return one, two


def test_only_operatives_that_look_alike_are_numbered():
    labels = numbered(["Sniper", "Fixer", "Sniper"])
    assert list(map(str, labels)) == ["Sniper 1", "Fixer", "Sniper 2"]


def test_an_operative_keeps_its_number_when_it_turns_into_another():
    cult = team("chaos-cult", "2026-04")
    setup = set_up(cult, roster(["Devotee", "Devotee"], cult))
    state = fold(setup, [EVENT.validate_python({"id": "a", "type": "become", "operative": 0})])
    first, second = table_of(state).mine
    assert (first.label.number, second.label.number) == (1, 2)
    assert first.faces[first.face].type == first.type != second.type


def test_a_token_that_both_players_enter_counts_once_and_either_takes_it_off():
    tau, ratlings = match("pathfinders", "ratlings")
    tau.put("theirs", 2, "markerlight", 2)
    ratlings.put("mine", 2, "markerlight", 2, after=0)
    assert tau.sees("theirs", 2) == ratlings.sees("mine", 2) == {"markerlight": 2}
    ratlings.put("mine", 2, "markerlight", 0)
    assert tau.sees("theirs", 2) == ratlings.sees("mine", 2) == {}
    tau.put("theirs", 2, "markerlight", 1)
    assert tau.sees("theirs", 2) == ratlings.sees("mine", 2) == {"markerlight": 1}
    tau.do("undo")
    assert tau.sees("theirs", 2) == ratlings.sees("mine", 2) == {}


def test_players_who_disagree_with_no_signal_end_up_seeing_the_same():
    tau, ratlings = match("pathfinders", "ratlings")
    tau.put("theirs", 0, "markerlight", 1, after=0)
    ratlings.put("mine", 0, "markerlight", 3, after=0)
    assert tau.sees("theirs", 0) == ratlings.sees("mine", 0) == {"markerlight": 3}


def test_a_teams_own_tokens_are_seen_but_not_set_by_its_opponent():
    khorne, ratlings = match("goremongers", "ratlings")
    khorne.put("mine", 0, "gore-tank", 2)
    assert [ratlings.sees("theirs", place) for place in (0, 1)] == [
        {"gore-tank": 2},
        {"gore-tank": 1},
    ]
    with pytest.raises(Conflict, match="can't be set there"):
        ratlings.put("theirs", 0, "gore-tank", 0)


def test_naming_the_team_faced_offers_its_tokens_and_numbered_enemies():
    player = Player("ratlings", facing_team(team("plague-marines", "2026-04")))
    player.put("mine", 0, "poison")
    player.put("theirs", 1, "apl-minus")
    assert (player.sees("mine", 0), player.sees("theirs", 1)) == ({"poison": 1}, {"apl-minus": 1})
    assert player.table.theirs[1].who == "Enemy 2: "


@pytest.mark.parametrize(
    ("type", "fields", "stays"),
    [
        ("set_operative", {"operative": 0, "ready": False}, True),
        ("set_operative", {"operative": 0, "order": "engage"}, True),
        ("set_operative", {"operative": 0, "order": "conceal"}, False),
        ("next_turning_point", {"initiative": True}, False),
    ],
)
def test_guard_ends_with_a_new_order_or_turning_point(type, fields, stays):
    player = Player("ratlings")
    player.do("set_operative", operative=0, order="engage")
    player.put("mine", 0, "guard")
    player.put("mine", 0, "apl-plus")
    player.do(type, **fields)
    assert set(player.sees("mine", 0)) == ({"guard", "apl-plus"} if stays else {"apl-plus"})


def test_changes_to_apl_cancel_out():
    player = Player("ratlings")
    player.put("mine", 0, "apl-minus")
    assert player.table.mine[0].apl_change == -1
    player.put("mine", 0, "apl-plus")
    assert player.table.mine[0].apl_change == 0


def test_both_players_see_a_team_counter():
    sisters, ratlings = match("novitiates", "ratlings")
    sisters.do("set_team_counter", counter="faith-points", count=4)
    assert [held.count for held in sisters.table.counters["mine"]] == [4]
    assert [held.count for held in ratlings.table.counters["theirs"]] == [4]


@pytest.mark.parametrize(
    ("side", "place", "token", "count"),
    [
        ("mine", 0, "my own words", 1),
        ("mine", 0, "guard", 2),
        ("mine", 0, "guard", -1),
        ("mine", 11, "guard", 1),
        ("theirs", -1, "apl-plus", 1),
    ],
)
def test_an_impossible_token_is_refused(side, place, token, count):
    with pytest.raises(Conflict):
        Player("ratlings").put(side, place, token, count)


def test_a_token_that_counts_as_a_kill_counts_once():
    fellgor, ratlings = match("fellgor-ravagers", "ratlings")
    fellgor.put("mine", 0, "frenzy")
    assert fold(ratlings.setup, [], ratlings.heard).kills == 1
    fellgor.do("set_wounds", operative=0, wounds=0)
    assert fold(ratlings.setup, [], ratlings.heard).kills == 1

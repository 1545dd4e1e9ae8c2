import pytest

from soak import damage
from soak.readers import stored
from soak.table import Unit, command, lay_out, played
from trashmate.app.store import Store
from trashmate.storage.turns import TURNS_KEPT
from trashmate.ui.keys import OK
from trashmate_tools.host.checked_file import with_checksum
from trashmate_tools.host.storage import MemoryStorage
from trashmate_tools.paths import RECORDS


@pytest.mark.parametrize(("game", "share"), [("coop", slice(0, None, 5)), ("pandas", slice(None))])
def test_damage_is_announced_and_the_newest_good_state_is_used(game, share):
    damage.damage(list(damage.cases(game))[share])


def test_the_check_notices_a_silent_fallback(monkeypatch):
    monkeypatch.setattr(Store, "report", lambda store, slots: None)
    with pytest.raises(AssertionError, match="not announced"):
        damage.damage(damage.cases("pandas"))


@pytest.mark.parametrize("slot", "ab")
def test_a_game_replaced_on_the_device_never_comes_back(slot):
    storage = MemoryStorage(played("pandas"))
    unit = Unit(storage)
    unit.app.go({"game": "pandas", "players": 3, "options": []})
    unit.settle()
    del storage.files[f"pandas.{slot}"]
    assert Unit(storage).position() == unit.position()


@pytest.mark.parametrize("slot", "ab")
def test_a_game_replaced_by_a_record_never_comes_back(slot, tmp_path):
    lay_out(tmp_path, played("coop"))
    _, replayed, _ = command("replay", RECORDS / "coop-won.game", "--json", "--data", tmp_path)
    (tmp_path / f"coop.{slot}").unlink()
    assert command("show", "--json", "--data", tmp_path)[1] == replayed


def test_damage_is_announced_even_in_the_middle_of_a_walk():
    storage = MemoryStorage(played("coop"))
    unit = Unit(storage)
    unit.play(lambda: unit.app.page.name == "start")
    unit.store.session.fix(["whale", 0])
    unit.settle()
    del storage.files["coop.a"]
    assert Unit(storage).read_notices() == [("older", "coop")]


def test_a_damaged_file_is_kept_aside_once_the_battery_allows():
    storage = MemoryStorage(played("pandas") | {"pandas.a": b"damaged"})
    unit = Unit(storage, battery="empty")
    unit.read_notices()
    unit.device.level = "ok"
    unit.press(OK)
    assert storage.files["pandas.a.bad"] == b"damaged"


def test_turns_that_a_long_game_has_dropped_are_not_called_damaged(tmp_path):
    storage = MemoryStorage(played("pandas"))
    unit = Unit(storage)
    unit.play(lambda: unit.store.session.state.turn > TURNS_KEPT + 3)
    assert command("export", "--data", lay_out(tmp_path, storage.files))[::2] == (0, "")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("settings", '{"again":[1]}'),
        ("settings", '{"again":{"game":"chess"},"last":"chess","seats":[1],"language":"?"}'),
        ("settings", "[" * 9000),
        ("box", '{"trail":[],"faces":[]}'),
        ("coop", '{"players":2,"todo":["token"],"turn":1,"land":[]}\n{}\n\n{}\n{}\n[]\n{}'),
        ("coop", '{"players":2,"todo":["flow"]}\n{}\n\n{}\n{}\n[]\n{}'),
        ("coop", '{"players":2,"todo":["token"],"turn":1}\n{}\n\n{}\n{}\n[]\n{"undo":[7]}'),
        ("coop", '{"players":2,"todo":["token"]}\n{}\n\n{}\n{}\n7\n{}'),
    ],
    ids=lambda value: value[:20],
)
def test_an_impossible_state_with_a_right_checksum_never_stops_the_boot(name, text):
    stored(played("coop") | {f"{name}.{slot}": with_checksum(7, text) for slot in "ab"})

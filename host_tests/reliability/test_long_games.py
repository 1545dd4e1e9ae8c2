import pytest

from soak.long_games import long_game

pytestmark = pytest.mark.usefixtures("micropython")


def test_work_heap_and_files_stay_flat():
    first, last = long_game("light", 60)
    assert first["bytes allocated per press"] and last["largest save"]


def test_the_check_notices_a_history_kept_in_memory():
    fault = """
from trashmate.storage.session import Session
save, kept = Session.save, []
Session.save = lambda session: session.changed and kept.append(session.snapshot()) or save(session)
"""
    with pytest.raises(AssertionError, match="the heap grew"):
        long_game("pandas", 20, fault)

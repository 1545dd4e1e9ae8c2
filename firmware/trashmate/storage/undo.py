"""Moving back through a game's history, and forward again, until players say that the table is ready."""

from trashmate.engine.generics import K, S, cast
from trashmate.engine.rules import Illegal

from .session import Session
from .turns import PLAYERS, SETTING, Turn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .session import Bookmark

_MOST_REDOS = 60
_MOST_BUSTS = 20  # They are saved with the game, which must stay small.


def _last_choice(session: "Session[S, K]", turn: Turn, answers_too: bool) -> int | None:
    index = turn.last_played(len(turn.choices))
    while not (index is None or answers_too or session.rules.decision(turn.choices[index][0]).is_play):
        index = turn.last_played(index)
    return index


def _last_play(session: "Session[S, K]", by_back: bool = False) -> tuple[int, Turn, int]:
    """The number of the turn that holds the players' last choice, that turn, and the choice's index.

    Only BACK reaches the set-up, and the answers that only tell the device how things are.
    """
    session.file_finished_turns()
    number, turn = session.state.turn, session.open_turn()
    index = _last_choice(session, turn, by_back)
    if index is None and turn.link and (number > 1 or by_back):
        earlier = session.files.read(number - 1, turn.link)
        if not earlier:
            raise Illegal(session.files.trouble)
        number, turn, index = number - 1, earlier, _last_choice(session, earlier, by_back)
    if index is None or not (number or by_back):
        raise Illegal("undoing.at_start")
    kinds = [kind for kind, _, _ in turn.choices]
    if number < session.state.turn and "catchup" in kinds:
        index = kinds.index(
            "catchup"
        )  # Catching up gives no instructions, so the table cannot rejoin it midway.
    return number, turn, index


def last_kinds(session: "Session[S, K]") -> tuple[str, str]:
    """The kind of choice that Undo would take back, and that of any answer since which may be corrected.

    Raises Illegal if there is nothing to take back.
    """
    _, turn, index = _last_play(session)
    answer = ""
    for kind, value, maker in turn.choices[index + 1 :] + (
        [] if turn is session.turn else session.turn.choices
    ):
        if maker == PLAYERS and not session.rules.decision(kind).is_play:
            answer = kind
        elif maker == PLAYERS or (kind == "fix" and value[0] == "box"):
            answer = ""
    return turn.choices[index][0], answer


def undo(session: "Session[S, K]", whole_turn: bool) -> None:
    number, turn, index = _last_play(session)
    kinds = [kind for kind, _, _ in turn.choices]
    played = [
        at
        for at, (kind, _, maker) in enumerate(turn.choices)
        if maker == PLAYERS
        and kind != "fix"
        and session.rules.decision(kind).is_play
        and not session.rules.decision(kind).teaches
    ]
    if whole_turn and not played and number == session.state.turn and turn.link and number > 1:
        # This turn has only corrections, so the turn to take back is the one before.
        _go_back(session, number, turn, 0)
        undo(session, whole_turn=True)
        del session.notes["undo"][-2]
        return
    if whole_turn and played:
        index = played[0]  # What was corrected or taught before the turn's first move stays.
    elif not session.rules.decision(kinds[index]).commit:
        # Quick presses, such as those of a walk, go together.
        while index and not session.rules.decision(kinds[index - 1]).commit:
            index -= 1
    _go_back(session, number, turn, index)


def take_back_answer(session: "Session[S, K]", asked: bool = False) -> bool:
    """BACK over a commit. Returns False, and does nothing, if players should be `asked` first."""
    number, turn, index = _last_play(session, by_back=True)
    kind = turn.choices[index][0]
    # After an aside, a roll or the end of a turn, BACK may well be a slip, or a way to a second chance.
    was_last_event = number == session.state.turn and index == len(turn.choices) - 1
    if (
        number
        and not asked
        and not session.rules.decision(kind).teaches
        and (kind in session.rules.asides or not was_last_event)
    ):
        return False
    since = turn.choices[index + 1 :] + (session.turn.choices if number < session.state.turn else [])
    if any(later == "fix" and fix[0] == "box" for later, fix, _ in since):
        return False  # Unlearning the answer would unlearn this correction too.
    _go_back(session, number, turn, index)
    session.notes["by_back"] = True
    return True


def _open(session: "Session[S, K]") -> "list[Bookmark]":
    """The places that Undo has been to. The first move notes where the table stands."""
    notes = session.notes
    if not notes["undo"]:
        again = notes["redo_places"]
        # Redo still needs this turn's own file, which holds more of the turn than the table does.
        here = -session.state.turn if again else session.state.turn
        try:
            place = (here, session.files.write(here, session.open_turn()), len(session.turn.choices))
        except MemoryError:
            raise Illegal("undoing.no_room")  # Nothing has changed yet, so play can go on.
        notes["undo"], notes["redo_places"] = again or [place], []
        notes["table_place"] = [(place, len(again))] if again else []
        session.before_undo = session.state
    return notes["undo"]


def _table_place(session: "Session[S, K]") -> "tuple[Bookmark, int]":
    return (session.notes["table_place"] or [(session.notes["undo"][0], 1)])[0]


def _go_back(session: "Session[S, K]", number: int, turn: Turn, count: int) -> None:
    places, left = _open(session), session.state
    places.append((number, places[-1][1] if number == left.turn else session.turn.link, count))
    del places[1:-_MOST_REDOS]
    session.rewind(turn, count)
    if session.state.undoes_bust(left, turn.choices[count:]):
        session.notes["busts_undone"] = session.notes["busts_undone"][1 - _MOST_BUSTS :] + [list(places[-1])]


def _turn_at(session: "Session[S, K]", place: "Bookmark") -> Turn | None:
    number, link, _ = place
    return session.files.read(number, link)


def redo(session: "Session[S, K]") -> None:
    notes = session.notes
    turn = _turn_at(session, (notes["undo"] or notes["redo_places"])[-2])
    if not turn:
        raise Illegal(session.files.trouble)
    places = _open(session)
    left = list(places.pop())
    notes["busts_undone"] = [place for place in notes["busts_undone"] if place != left]
    session.rewind(turn, places[-1][2])


def is_behind_table(session: "Session[S, K]") -> bool:
    """Whether the game stands earlier than it did when Undo was opened."""
    return len(session.notes["undo"]) > _table_place(session)[1]


def can_redo(session: "Session[S, K]") -> bool:
    notes = session.notes
    return is_behind_table(session) if notes["by_back"] else len(notes["undo"] or notes["redo_places"]) > 1


def position_on_table(session: "Session[S, K]") -> "S | None":
    """The state as it was when Undo opened; None if the device was switched off and has lost its file."""
    if not session.before_undo:
        place = _table_place(session)[0]
        turn = _turn_at(session, place)
        session.before_undo = session.replayed(turn, place[2])[0] if turn else None
    return session.before_undo


def finish(session: "Session[S, K]") -> None:
    """The table is ready. Undo takes back play alone, so all else becomes as it was before."""
    notes = session.notes
    before, unlearns = position_on_table(session), notes["by_back"]
    # Redo cannot pass over a question that has been opened again.
    reopened = unlearns and before and before.box != session.state.box
    notes["redo_places"] = notes["undo"] if len(notes["undo"]) > 1 and not reopened else []
    notes["undo"], notes["table_place"], notes["by_back"] = [], [], False
    session.before_undo = None
    session.touch(commit=True)
    if before:
        state = session.state
        for name in session.rules.kept:
            value = getattr(before, name)
            # An answer that players have taken back is asked for again.
            if name == "box" or (unlearns and name in session.rules.asides and not getattr(state, name)):
                continue
            if state.todo and value != getattr(state, name):
                session.record(cast("K", "fix"), [name, value], SETTING)
                state.forget_instructions()  # The table never left the way that this restores.
        # The box comes last, because what it knows may answer a question and so move play on.
        for name, value in () if unlearns else before.box.items():
            if state.todo and value != state.box[name]:
                session.fix(["box", name, value])
    session.take_chances()

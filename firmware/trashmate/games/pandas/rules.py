"""A turn of rolling for tokens, and the end of the game."""

from trashmate.engine.chance import roll_die
from trashmate.engine.rules import Decision, Rules, set_field
from trashmate.engine.state import State

from .description import PANDAS
from .scoring import score_stashes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal, Sequence

    from trashmate.engine.rules import Fix

    from .description import Box, HouseRule

    Step = Literal["act", "die", "resolve", "stash", "empty", "fix", "catchup"]

TOKENS = ("can", "tree", "either", "theft", "mask", "recycle")  # In the order of the die's faces.
EXTRA_TURN_TOKENS = 3
MOST_ROLLS = 40  # In a turn. That is far more than the cards allow, and it bounds the size of a save.
MOST_RESOLVED = 12


class Raid(State):
    todo: "list[Step]"
    box: "Box"

    def __init__(self, players: int) -> None:
        super().__init__(players)
        self.turn = 1
        self.todo = ["act"]
        self.extra = False  # This is the short turn that all six tokens earn.
        self.stashes: list[list[int]] = []  # For each seat, a count of each card that scores.
        self.clear_turn()

    def clear_turn(self) -> None:
        self.taken: list[str] = []
        self.face = ""  # The last roll, while it stands.
        self.bust = False
        self.rolls = 0
        self.must_stop = False  # Nanners has ended the rolling, by a house rule.
        self.catching_up = False
        self.resolving: list[str] = []  # The tokens to use, after Recycle and Mmm Pie!

    def house_rule(self, name: "HouseRule") -> int:
        return self.switches.get(name, 0)

    def undoes_bust(self, left: State, choices: "Sequence[Sequence[object]]") -> bool:
        was_bust = (isinstance(left, Raid) and left.bust) or "bust" in [value for _, value, _ in choices]
        return was_bust and not self.bust

    def winners(self) -> list[int]:
        """A tie on points goes to the most kinds of card, and then to the most cards."""
        tied = super().winners()
        if self.house_rule("shared_win"):
            return tied
        ranks = [
            (len([count for count in self.stashes[seat] if count]), sum(self.stashes[seat])) for seat in tied
        ]
        return [seat for index, seat in enumerate(tied) if ranks[index] == max(ranks)]


def cards_dealt(state: Raid, seat: int) -> int:
    """Call it in the first turn, when the seat to move is the one that starts."""
    return 3 + (seat - state.seat) % state.players


def may_roll(state: Raid) -> bool:
    return len(state.taken) < (EXTRA_TURN_TOKENS if state.extra else len(TOKENS)) and state.rolls < MOST_ROLLS


def acts(state: Raid) -> list[str]:
    reroll = ["blammo"] if state.face and state.rolls < MOST_ROLLS else []
    if state.bust:
        return ["bust", "nanners"] + reroll
    rolls_on = may_roll(state) and not state.must_stop
    return ["roll"] * rolls_on + ["stop"] * (bool(state.taken) or not rolls_on) + reroll


def act(state: Raid, choice: str) -> None:
    if choice == "bust":
        next_turn(state, False)
        return
    if choice == "blammo" and not state.bust and state.face in state.taken:
        state.taken.remove(state.face)
    state.face = ""
    state.bust = False
    state.resolving = list(state.taken)
    state.must_stop = state.must_stop or (choice == "nanners" and bool(state.house_rule("nanners_stops")))
    state.todo = ["resolve" if choice == "stop" else "act" if choice == "nanners" else "die"]


def device_roll(state: Raid) -> str | None:
    return None if state.is_by_hand("die") else TOKENS[roll_die(state.seed, state.turn, state.rolls) - 1]


def see_die(state: Raid, face: str) -> None:
    state.rolls += 1
    state.face = face
    state.bust = face in state.taken
    if not state.bust:
        state.taken.append(face)
    state.todo = ["act"]


def resolutions(state: Raid) -> list[list[str]]:
    """A stop is provisional until the first token is swapped or doubled."""
    options = [["done"]]
    if may_roll(state) and state.resolving == state.taken:
        options.append(["yumyum"])
    if "recycle" in state.resolving:
        options += [["recycle", token] for token in TOKENS if token not in state.taken]
    if len(state.resolving) < MOST_RESOLVED:
        options += [["pie", token] for token in TOKENS if token in state.resolving]
    return options


def resolve(state: Raid, choice: list[str]) -> None:
    state.todo = ["die" if choice[0] == "yumyum" else "resolve"]
    if choice[0] == "recycle":
        state.resolving[state.resolving.index("recycle")] = choice[1]
    elif choice[0] == "pie":
        state.resolving.append(choice[1])
    elif choice[0] == "done":
        next_turn(state, earns_extra_turn(state))


def earns_extra_turn(state: Raid) -> bool:
    return len(state.taken) == len(TOKENS) and not state.extra and not state.house_rule("no_extra_turn")


def next_turn(state: Raid, extra: bool) -> None:
    state.extra = extra
    if not extra:
        state.seat = (state.seat + 1) % state.players
    state.turn += 1
    state.clear_turn()
    state.todo = ["act"]


def empty_deck(state: Raid, value: object) -> None:
    state.seat = 0
    state.todo = ["stash"] * state.players


def count_stash(state: Raid, counts: list[int]) -> None:
    state.stashes.append(list(counts))
    state.seat = len(state.stashes) % state.players
    if not state.todo:
        state.scores = [sum(points) for points in points_by_card(state)]
        state.end("won")


def points_by_card(state: Raid) -> list[list[int]]:
    return score_stashes(state.stashes, state.box, state.house_rule("skip_places"))


def fix(state: Raid, change: "Fix") -> None:
    set_field(state, change)
    if change[0] == "taken" and state.todo[0] != "stash":
        state.face = ""
        state.bust = False
        state.todo = ["act"]


def catch_up(state: Raid, value: object) -> None:
    state.catching_up = True


RULES: "Rules[Raid, Step]" = Rules(
    PANDAS,
    Raid,
    {
        "act": Decision(act, acts),
        "die": Decision(see_die, lambda _: TOKENS, chance=device_roll),
        "resolve": Decision(resolve, resolutions),
        "stash": Decision(count_stash),
    },
    {
        "empty": Decision(
            empty_deck, refusal=lambda state, _: "refusal.not_now" * (state.todo[0] == "stash")
        ),
        "catchup": Decision(
            catch_up,
            refusal=lambda state, _: "refusal.turn_begun" * bool(state.rolls or state.todo[0] != "act"),
        ),
        "fix": Decision(fix),
    },
)

"""The Traveler's move with a token, and the two abilities that change it."""

from trashmate.engine.rules import set_field

from .cubes import COLOURS
from .hike import Hike


def reusing(state: Hike) -> bool:
    return "reuse" in state.armed or not any(state.tokens)


def landing(state: Hike, number: int) -> int:
    if "back" in state.armed:
        return state.space - number
    return min(state.space + number, len(state.box["trail"]))


def token_refusal(state: Hike, token: str) -> str:
    available = token[1] in state.tokens[COLOURS.index(token[0])]
    if available == reusing(state):
        return "refusal.unspent" if available else "refusal.spent"
    return "refusal.off_trail" if landing(state, int(token[1])) < 1 else ""


def playable_tokens(state: Hike) -> list[str]:
    tokens = [colour + number for colour in COLOURS for number in "12345"]
    return [token for token in tokens if not token_refusal(state, token)]


def may_reuse_last(state: Hike) -> bool:
    return bool(state.house_rule("last_reuse")) and "reuse" in state.abilities + state.armed


def can_move(state: Hike) -> bool:
    return any(state.tokens) or may_reuse_last(state)


def spaces_to_go(state: Hike) -> int:
    return len(state.box["trail"]) - state.space


def spaces_in_tokens(state: Hike) -> int:
    """How far the tokens can take the Traveler. Reuse counts as 5, since some 5 is spent or can be."""
    numbers = "".join(state.tokens)
    in_tokens = sum([number * numbers.count(str(number)) for number in range(1, 6)])
    return in_tokens + (5 if "reuse" in state.abilities + state.armed else 0)


def spend_token(state: Hike, token: str) -> None:
    if reusing(state) and "reuse" in state.abilities:
        state.abilities.remove("reuse")
    index = COLOURS.index(token[0])
    state.tokens[index] = state.tokens[index].replace(token[1], "")
    state.space = landing(state, int(token[1]))
    state.colour = token[0]
    state.begin_move()
    state.armed = []
    find_traveler(state)


def find_traveler(state: Hike) -> None:
    trail = state.box["trail"]
    state.space = min(state.space, len(trail))
    if state.moved:
        state.arrived = state.space == len(trail)
        if state.space and trail[state.space - 1]:
            state.regions = trail[state.space - 1]


def lose_if_stranded(state: Hike) -> None:
    if not state.moved:
        state.end("lost", "tokens")


def learn_space(state: Hike, regions: list[int]) -> None:
    state.regions = sorted(regions)
    if state.space:
        set_field(state, ["box", "trail", state.space - 1, state.regions])

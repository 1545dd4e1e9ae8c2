"""The four abilities that change a move or a walk. The NGO is with the artists."""

from .hike import Hike
from .traveler import playable_tokens

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .hike import Ability


def ability_refusal(state: Hike, ability: "Ability") -> str:
    step = state.todo[0]
    if ability not in state.abilities:
        return "refusal.used"
    if ability == "skip":
        return "" if step in ("start", "place") else "refusal.walk_only"
    if ability == "reverse":
        return "" if step == "place" and state.placed else "refusal.first_volunteer"
    if step != "token":
        return "refusal.token_only"
    state.armed.append(ability)
    possible = playable_tokens(state)
    state.armed.pop()
    return "" if possible else "refusal.token_fits"


def use_ability(state: Hike, ability: "Ability") -> None:
    state.abilities.remove(ability)
    if ability == "reverse":
        state.heading = -state.heading
    else:
        state.armed.append(ability)

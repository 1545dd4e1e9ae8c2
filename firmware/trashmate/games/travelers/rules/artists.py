"""Trash that the Traveler, the NGO and the divers hand to the artists, and the art they build."""

from .cubes import COLOURS, sort, tally, without
from .hike import Hike

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .instructions import Kind


def give_artists(state: Hike, cubes: str, source: "Kind", region: int = 0) -> None:
    tally(state.haul, cubes)
    wanted = sort(cubes)
    for colour in state.built:
        wanted = without(wanted, colour)
    unwanted = sort("".join([colour * cubes.count(colour) for colour in state.built]))
    state.to_supply(unwanted)
    state.artists = sort(state.artists + wanted)
    state.instruct(source, region=region, for_artists=wanted, for_supply=unwanted)
    state.queue("art")
    state.queue("size")


def finished_piece(state: Hike) -> str:
    for colour in COLOURS:
        if colour not in state.built and 0 < state.art_size(colour) <= state.artists.count(colour):
            return colour
    return ""


def build_piece(state: Hike, region: int) -> None:
    colour = finished_piece(state)
    cubes = colour * state.artists.count(colour)
    state.built[colour] = region
    state.to_supply(cubes)
    state.artists = without(state.artists, colour)
    state.instruct("built", region=region, cubes=cubes)
    state.queue("art")


def would_collect(state: Hike, colour: str, regions: list[int]) -> str:
    return colour * sum([state.land[region].count(colour) for region in regions])


def traveler_collects(state: Hike) -> None:
    cubes = would_collect(state, state.colour, state.regions)
    for region in state.regions:
        state.land[region] = without(state.land[region], state.colour)
    give_artists(state, cubes, "took")


def ngo_refusal(state: Hike, region: int) -> str:
    if "ngo" not in state.abilities:
        return "refusal.used"
    return "" if state.still_to_come("flow") else "refusal.not_now"


def call_ngo(state: Hike, region: int) -> None:
    state.abilities.remove("ngo")
    cubes = state.land[region]
    state.land[region] = ""
    give_artists(state, cubes, "ngo", region)

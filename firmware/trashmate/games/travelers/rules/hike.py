"""The state of a game of The Trash Travelers, in every variant."""

from trashmate.engine.generics import cast
from trashmate.engine.state import State

from .cubes import COLOURS, commonest, tally

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable, Literal

    from trashmate.engine.rules import Decision

    from ..description import Box, HouseRule

    # fmt: off
    Step = Literal[
        "size", "trash", "specialists", "token", "hike", "beaches", "stranded", "space", "collect", "art",
        "summit", "start", "place", "check", "store", "full", "spill", "solutions", "bonus", "dive", "die",
        "whale", "meal", "boat", "crew", "cleanup", "look", "arrive", "flow", "retire", "events", "remind",
        "next", "goals", "award", "tally", "score", "judge",
        # The asides that are not also steps.
        "fix", "ability", "ngo", "goal", "font", "claim", "reveal", "layout", "withdraw", "cube", "animal",
        "piece", "catchup", "lose",
    ]
    # fmt: on
    Steps = dict[Step, Decision["Hike"] | Callable[["Hike"], None]]
    Asides = dict[Step, Decision["Hike"]]
    Ability = Literal["skip", "reverse", "back", "reuse", "ngo"]

    # fmt: off
    Work = Literal[
        "setup", "layout", "lay_out", "put_away", "lesson", "took", "ngo", "built", "spill", "solution",
        "whale", "whale_hungry", "gear", "cleanup", "cleanup_empty", "ocean_clean", "monitoring", "claimed",
        "spent", "scored", "slide", "art", "flip", "add", "draw", "lay",
    ]
    # fmt: on
    # What happened, to whose turn it belongs, a region or a count, and its cubes or other words.
    Instruction = tuple[Work, int, int, str]

ABILITIES: "tuple[Ability, ...]" = ("skip", "reverse", "back", "reuse", "ngo")

# Readings of the house rule "arrival". By default the game ends just before the flow.
AFTER_MOVE = 1
WHOLE_TURN = 2

CLOCKWISE = 1
COUNTERCLOCKWISE = -1


class Hike(State):
    """A variant is a subclass: it names its steps, and says how it ends."""

    SETUP: "tuple[Step, ...]" = ()
    TURN: "tuple[Step, ...]" = ()
    ENDING: "tuple[Step, ...]" = ()
    SIDE = ""  # The prefix of this board side's sizes in the box.
    HAS_GEAR = True  # Without it, the boat is a cleanup and divers never wait.
    HAS_TARGET = True  # The group shares one score, which must reach a target.
    HAS_TABLE = True  # Players have the real cards, so they may know better than the device.
    SOLUTION_TOKENS = 3  # In each region of the ring.
    BONUS: dict[int, int] = {}  # Finding so many different solutions lets players remove so many cubes.

    todo: "list[Step]"
    box: "Box"

    def __init__(self, players: int) -> None:
        super().__init__(players)
        self.todo = list(self.SETUP)
        self.easier = False
        self.keyed_deal = False  # Players draw the first trash and the specialists themselves.
        self.on_screen = False  # The device holds every cube, and none is on the table.
        self.land = [""] * 12
        self.ocean = ""
        self.whale = 0
        self.gear = 0
        self.artists = ""
        self.built: dict[str, int] = {}  # The region of each colour's art piece.
        self.tokens = ["12345"] * 4  # The available numbers of each colour.
        self.retired = [""] * 4  # Those that the ocean flipped before they were played.
        self.space = 0
        self.arrived = False
        self.abilities = list(ABILITIES)
        self.talkers = [0] * 12
        self.divers = 0
        self.enlisted = ""
        self.spares = "".join([colour * (8 - players) for colour in COLOURS])
        self.drawn = 0  # How many event cards have been turned over.
        self.seen: list[str] = []  # The real cards keyed in since the last shuffle.
        self.supply = [0] * 4  # How many cubes of each colour went back to it.
        self.haul = [0] * 4  # How many cubes of each colour people picked up.
        self.chart: list[int] = []  # The fullest ocean track after each flow.

        self.goals: list[int] = []  # The points of each goal achieved.
        self.fonts = ""  # The colours of the font goals among them.
        self.goal_tracking = False
        self.layout: list[str] = []  # The solution in each region of the ring, clockwise from city 1.
        self.showing: list[str] = []  # The names of the goal cards on show.
        self.claimed: list[str] = []
        self.unrevealed = 0  # Goal cards that players have turned up, and not yet named.

        # These have an item for each seat.
        self.specialists = [""] * players
        self.backpacks = [""] * players
        self.endangered = ["RGBY"] * players
        self.saved = [""] * players
        self.solutions: list[list[int]] = [[] for _ in range(players)]  # The region of each token found.
        self.monitoring = [0] * players
        self.withdrawn: list[int] = []

        self.work: list[Instruction] = []  # What the rules have done since the last move began.
        self.told = 0  # Players have been told of this many, and have moved on.
        self.clear_turn()

    def clear_turn(self) -> None:
        self.moved = False
        self.catching_up = False
        self.colour = ""  # Of the trash that the Traveler takes.
        self.regions: list[int] = []  # Where he stands.
        self.armed: list[Ability] = []  # These wait for their token or volunteer.
        self.walk_start = 0
        self.heading = CLOCKWISE
        self.placed: list[tuple[int, str]] = []  # The region and the task of each volunteer.
        self.collected = ""
        self.rescued = ""  # The colours of this turn's rescues.
        self.settled = ""  # The colours that have no more backpack questions.
        self.rolls: list[int] = []

    def house_rule(self, name: "HouseRule") -> int:
        return self.switches.get(name, 0)

    # A size is 0 until the device has asked for it.

    def ocean_size(self, colour: str) -> int:
        return self.box["streamlined_ocean" if self.SIDE else "ocean"][COLOURS.index(colour)]

    def art_size(self, colour: str) -> int:
        return self.box["streamlined_art" if self.SIDE else "art"][COLOURS.index(colour)]

    def whale_size(self) -> int:
        return self.box["streamlined_whale" if self.SIDE else "whale"]

    def meals(self, beach: str) -> list[str]:
        """What the whale may eat from a beach with these cubes."""
        return [colour * beach.count(colour) for colour in commonest(beach)]

    def falls_short(self) -> bool:
        """On the check screen: whether arriving now is sure to lose."""
        return False

    def ngo_could_finish(self) -> bool:
        """Whether calling the NGO would turn that sure defeat into a possible win."""
        return False

    def traveler_regions(self) -> list[int]:
        return self.regions or (self.box["trail"][self.space - 1] if self.space else [])

    def score_lines(self) -> list[tuple[str, int, int]]:
        """The score as it stands, line by line: a name, how many, and the points."""
        return []

    def turn_up_goal(self) -> None:
        self.unrevealed += 1

    def has_step(self, step: "Step") -> bool:
        return step in self.TURN

    def still_to_come(self, step: "Step") -> bool:
        return step in self.todo

    def queue(self, step: "Step", times: int = 1) -> None:
        """Put a step before the rest of the turn."""
        self.todo = [step] * times + self.todo

    def to_supply(self, cubes: str) -> None:
        tally(self.supply, cubes)

    def instruct(self, kind: "Work", number: int = 0, words: str = "", seat: int | None = None) -> None:
        # A list, because that is what it will be after a save.
        self.work.append(cast("Instruction", [kind, self.seat if seat is None else seat, number, words]))
        if self.catching_up:
            self.forget_instructions()  # The table has been through this turn already.

    def noted(self, kind: "Work") -> list[tuple[int, str]]:
        return [(number, words) for noted, _, number, words in self.work if noted == kind]

    def instructions_pending(self) -> bool:
        return self.told < len(self.work)

    def forget_instructions(self) -> None:
        self.told = len(self.work)

    def keep_instructions_of(self, later: State) -> None:
        if isinstance(later, Hike) and later.work[: len(self.work)] == self.work:
            self.told = min(later.told, len(self.work))

    def begin_move(self) -> None:
        self.moved = True
        self.work = []
        self.told = 0

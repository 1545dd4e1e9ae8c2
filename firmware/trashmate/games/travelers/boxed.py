"""The Trash Travelers as the home screen sees it."""

from trashmate.flows.ask import Option, list_page
from trashmate.ui import pictures
from trashmate.ui.keys import OK
from trashmate.ui.text import t

from .description import BOX_VALUES, COOP, LIGHT, PRACTICE, SEMI, STREAMLINED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.engine.description import BoxValue, Description
    from trashmate.flows.context import Context
    from trashmate.flows.game import ChangeBox, Drafts, Errand
    from trashmate.storage.settings import NewGame
    from trashmate.ui.page import Flow

_WAYS = ("table", "screen", "both")  # Where the cubes are.


class BoxedTravelers:
    name = "travelers"
    picture = pictures.BOOT
    games: "tuple[Description, ...]" = (LIGHT, COOP, STREAMLINED, SEMI, PRACTICE)
    box_values: "tuple[BoxValue, ...]" = BOX_VALUES

    def ask_game(self, context: "Context") -> "Flow[tuple[Description, list[str]]]":
        ways = [
            Option(t("cubes." + way), way, picture, note=t(f"cubes.{way}_is"))
            for way, picture in zip(_WAYS, (pictures.BEACH, pictures.WAVE, pictures.EYES))
        ]
        page = list_page("cubes", t("cubes.title"), [], ways)
        usual = _WAYS[context.settings.values["habits"].get("cubes", 0)]
        page.offer(OK, t("cubes." + usual), usual)
        way = yield from page
        if way == "table":
            return LIGHT, []
        games = [
            Option(t("name." + game.name), game, picture, note=t("cubes." + game.name))
            for game, picture in (
                (COOP, pictures.PEOPLE),
                (STREAMLINED, pictures.TURTLE),
                (SEMI, pictures.TROPHY),
            )
        ]
        game = yield from list_page("game", t("cubes.which"), [], games)
        return game, ["screen"] if way == "screen" else []

    def ask_options(self, game: "Description", options: list[str]) -> "Flow[list[str]]":
        if game is LIGHT:
            return options
        deals: list[Option[list[str]]] = [
            Option(t("deal.standard"), [], pictures.BIN, note=t("deal.device")),
            Option(t("deal.easier"), ["easier"], pictures.BEACH, note=t("deal.easier_is")),
        ]
        if "screen" not in options:
            deals.append(Option(t("deal.keyed"), ["keyed"], pictures.BAG, note=t("deal.keyed_is")))
            deals.append(
                Option(t("deal.keyed_easier"), ["keyed", "easier"], pictures.BAG, note=t("deal.easier_is"))
            )
        page = list_page("deal", t("deal.title"), [], deals)
        page.offer(OK, t("deal.standard"), [])
        return options + (yield from page)

    def remember(self, context: "Context", new_game: "NewGame") -> None:
        way = "screen" if "screen" in new_game["options"] else "both"
        if new_game["game"] == LIGHT.name:
            way = "table"
        context.settings.edit()["habits"]["cubes"] = _WAYS.index(way)

    def edit_box(self, box: dict[str, object], change: "ChangeBox", drafts: "Drafts") -> "Flow[None]":
        from .pages.box.editor import edit_travelers_box

        return edit_travelers_box(BOX_VALUES, box, change, drafts)

    def tools(self, context: "Context") -> "list[Option[Errand]]":
        from .pages.without_a_game import tools

        return tools(context)

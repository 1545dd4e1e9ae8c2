"""What a new game starts with, from the options that players chose and from their habits."""

from trashmate.engine.generics import cast

from .description import DISCUSSION_TOKENS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.engine.rules import Rules
    from trashmate.flows.context import Context

    from .description import Variant
    from .rules.hike import Hike, Step


def opening_fields(rules: "Rules[Hike, Step]", context: "Context", options: list[str]) -> dict[str, object]:
    variant, has_goal_cards = cast("Variant", rules.description), "claim" in rules.asides
    if variant.lesson:
        from .rules.variants.practice import opening_fields as practice_fields

        return practice_fields(options, has_goal_cards)
    tokens = _first_tokens(variant, context, "keyed" in options) if "volunteers" in options else []
    just_taught = any(tokens) and context.settings.edit()["habits"].pop("laid_tokens", 0)
    return {
        "easier": "easier" in options,
        "keyed_deal": "keyed" in options,
        "on_screen": "screen" in options,
        "discussions": tokens,
        "laid_tokens": tokens if just_taught else [],
        "goal_tracking": has_goal_cards and bool(context.settings.values["habits"].get("goal_cards")),
    }


def _first_tokens(variant: "Variant", context: "Context", keyed: bool) -> list[str]:
    """The discussion tokens to deal, or none if My box lacks any. Players fill in blank ones."""
    if keyed or not variant.discussion_tokens:
        return [""] * DISCUSSION_TOKENS
    owned = cast("list[str]", context.my_box.values.get("discussions", []))
    return owned if len(owned) == DISCUSSION_TOKENS else []

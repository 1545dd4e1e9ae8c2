"""What a flow may use besides its game."""

from .entry import Draft

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

    from trashmate.ports import Storage
    from trashmate.storage.my_box import BoxValues
    from trashmate.storage.settings import Settings
    from trashmate.storage.slots import Shelf, Slots


class MenuPressed(Exception):
    """Thrown into the running flow, so that it ends wherever it is and unloads what it loaded."""


class Context:
    """
    save_now        writes all that changed, and says whether everything is safe
    apply_settings  makes a changed language or sound take effect
    """

    def __init__(
        self,
        storage: "Storage",
        settings: "Shelf[Settings]",
        my_box: "Shelf[BoxValues]",
        new_seed: "Callable[[], int]",
        save_now: "Callable[[], bool]",
        apply_settings: "Callable[[], None]",
    ) -> None:
        self.storage = storage
        self.settings = settings
        self.my_box = my_box
        self.new_seed = new_seed
        self.save_now = save_now
        self.apply_settings = apply_settings
        self.refusal = ""  # Set it to have the next page say why the rules refused a choice.
        self.last_slots: Slots | None = None  # The save files last used, which need not be checked again.

    def draft(self, name: str) -> Draft:
        """A half-keyed entry outside any game."""
        return Draft(self.settings.values["drafts"], name, self.settings.edit)

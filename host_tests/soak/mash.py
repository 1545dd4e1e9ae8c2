"""Mashed keys."""

from collections import Counter
from functools import partial

from soak import far_pages, openings
from soak.micro import in_shares, on_micropython, scratch
from soak.page_names import page_names, sources
from trashmate.games.catalogue import GAMES, SAVED
from trashmate_tools.board.build import bundle_of
from trashmate_tools.paths import FIRMWARE

SHARES = 6
MOST_SHARES = 10  # More are played while chance has not led to every page.
PRESSES = 50_000  # In each share.
HEAP = 2 * 229_744 + 48_000  # the Pico's, in words twice as wide; and room for the check itself
MOST_GROWTH = 4000  # The small caches, and the last page's layout, come and go.


def _bundles():
    paths = [
        path.relative_to(FIRMWARE.parent).with_suffix("") for path in sources() if path.stem != "__init__"
    ]
    return sorted({bundle_of(".".join(path.parts)) for path in paths} - {None})


def mash(presses, seed=1, fault="", far=True):
    """With `far`, it also starts at each page that random presses seldom reach, however long that takes."""
    job = {
        "seed": seed,
        "presses": presses,
        "folder": str(scratch()),
        "pages": sorted(page_names()),
        "games": list(SAVED),
        "visit_all": far,
        "bundles": _bundles(),
        "openings": [(files, []) for files in openings.each_game() * 3]
        + (far_pages.openings() if far else []),
    }
    report = on_micropython("mash", job, HEAP, fault)
    heaps = report.pop("heaps")
    growth = min(heaps[-5:]) - min(heaps[5:10])
    assert growth <= MOST_GROWTH, f"the heap grew: {heaps}"
    return {name: Counter(counts) for name, counts in report.items()} | {"growth": growth}


def soak(pool):
    reports = in_shares(pool, partial(mash, PRESSES), range(1, SHARES + 1))
    while len(reports) < MOST_SHARES and page_names() - {
        page for report in reports for page in report["pages"]
    }:
        reports += in_shares(pool, partial(mash, PRESSES), [len(reports) + 1])
    counts, pages, finished = (
        sum((report[name] for report in reports), Counter()) for name in ("counts", "pages", "finished")
    )
    missed = (page_names() - set(pages), set(GAMES) - set(finished))
    assert not any(missed), f"pages never reached, and games never finished: {missed}\n{counts}\n{finished}"
    rarest, times = pages.most_common()[-1]
    return {
        **counts,
        "games finished": f"{finished.total()}: {dict(finished)}",
        "pages reached": f"{len(pages)} of {len(page_names())}; the rarest, {rarest}, {times} times",
        "most heap growth, bytes": max(report["growth"] for report in reports),
    }

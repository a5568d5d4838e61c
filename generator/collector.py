"""Tunes the garbage collector, in processes that are ours."""

import atexit
import gc


def collect_garbage_less() -> None:
    """Layout makes millions of objects that live until the page is written, and scanning them is a tenth of a run."""
    gc.set_threshold(1_000_000, 1, 1)
    atexit.register(gc.freeze)  # or Python would scan everything once more on its way out

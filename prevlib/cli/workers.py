"""Marking a large class on several of the processor's cores."""

import gc
import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import parent_process
from threading import Thread
from typing import TypeVar

from tqdm import tqdm

# Starting a process costs about as much as marking this many.
HAND_INS_A_PROCESS = 40

_Given = TypeVar("_Given")
_Result = TypeVar("_Result")


def _leave_with_the_parent() -> None:
    """A worker is not told when the command is killed, and would wait for work for ever."""
    if parent := parent_process():
        parent.join()
        os._exit(1)


def _start_worker() -> None:
    Thread(target=_leave_with_the_parent, daemon=True).start()
    # What the worker inherits lives as long as it does, so the collector need not search it.
    gc.freeze()
    collect_seldom()


def collect_seldom() -> None:
    """Marking makes many small objects, which the collector would otherwise search again and again."""
    gc.set_threshold(100_000)


def _results(marker: Callable[[_Given], _Result], hand_ins: Sequence[_Given]) -> Iterator[_Result]:
    processes = min(os.cpu_count() or 1, len(hand_ins) // HAND_INS_A_PROCESS, 8)
    if processes < 2:
        yield from map(marker, hand_ins)
        return
    # The marker goes with each batch, so their number must not grow with the class.
    with ProcessPoolExecutor(processes, initializer=_start_worker) as pool:
        yield from pool.map(marker, hand_ins, chunksize=-(-len(hand_ins) // (16 * processes)))


def mark_all(marker: Callable[[_Given], _Result], hand_ins: Sequence[_Given]) -> list[_Result]:
    """The results in order, with a progress bar if they take a while."""
    results = _results(marker, hand_ins)
    return list(
        tqdm(
            results,
            total=len(hand_ins),
            desc="Marking",
            unit=" hand-ins",
            delay=0.5,
            leave=False,
            disable=None,
        )
    )

"""Keeps a self-play process running on every core."""

import random
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from store import Store


class Players:
    """Each process writes one shard of one board size, with the latest net."""

    def __init__(self, command: list[str | Path], sizes: dict[int, float], store: Store) -> None:
        self.command = [*command, store.arrivals, "--net", store.latest]
        self.sizes = sizes
        self.stopped = threading.Event()
        # Cleared to leave the cores to a trainer that has fallen behind, or to a match.
        self.wanted = threading.Event()

    def start(self, count: int) -> None:
        pool = ThreadPoolExecutor(count)
        self.workers = [pool.submit(self.play) for _ in range(count)]

    def play(self) -> None:
        while self.wanted.wait() and not self.stopped.is_set():
            [size] = random.choices(list(self.sizes), list(self.sizes.values()))
            options = [f"--sizes={size}", f"--seed={random.getrandbits(48)}"]
            subprocess.run([*self.command, *options], check=True)

    def check(self) -> None:
        """Raises what made a process fail."""
        for worker in self.workers:
            if worker.done():
                worker.result()

    def stop(self) -> None:
        self.stopped.set()
        self.wanted.set()

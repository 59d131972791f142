"""The training folder: samples on their way through it, and the progress so far."""

import io
import time
from collections import Counter
from pathlib import Path
from typing import Any

import torch
from samples import Shard

# The window is this share of what the folder has seen, so that it grows as training matures.
WINDOW_SHARE = 0.4
WINDOW_LIMITS = (150_000, 2_000_000)


def write(path: Path, content: bytes) -> None:
    """A kill leaves the old file or the new one, never half of either."""
    partial = path.with_suffix(".partial")
    partial.write_bytes(content)
    partial.replace(path)


def serialized(value: object) -> bytes:
    buffer = io.BytesIO()
    torch.save(value, buffer)
    return buffer.getvalue()


def shards_in(folder: Path) -> list[Shard]:
    """Oldest first."""
    paths = sorted(folder.glob("*.samples"), key=lambda path: path.stat().st_mtime)
    return [Shard(path) for path in paths]


def total(shards: list[Shard]) -> int:
    return sum(shard.count for shard in shards)


class Store:
    """Shards arrive in `samples/`, from any machine, and are trained on from `window/`."""

    def __init__(self, folder: Path, earlier_positions: dict[str, int]) -> None:
        self.arrivals, self.kept = folder / "samples", folder / "window"
        self.latest, self.progress = folder / "latest.bin", folder / "progress.pt"
        for each in [self.arrivals, self.kept]:
            each.mkdir(parents=True, exist_ok=True)
        self.window = shards_in(self.kept)
        self.saved: dict[str, Any] = {}
        if self.progress.exists():
            self.saved = torch.load(self.progress, map_location="cpu")
        self.generation: int = self.saved.get("generation", 0)
        self.admitted: int = self.saved.get("admitted", 0)
        # By board size, the positions that the net's whole line has learnt from.
        self.positions: Counter[str] = Counter(self.saved.get("positions", earlier_positions))

    def waiting(self, count: int) -> list[Shard]:
        """The oldest arrivals that hold `count` positions; none if there are fewer."""
        shards = shards_in(self.arrivals)
        enough = (shards[:end] for end in range(len(shards) + 1) if total(shards[:end]) >= count)
        return next(enough, [])

    def admit(self, shards: list[Shard]) -> None:
        """Moves shards into the window, and deletes those that fall out of it."""
        for shard in shards:
            shard.path = shard.path.replace(self.kept / f"{time.time_ns()}-{shard.size}.samples")
            shard.path.touch()
            self.positions[str(shard.size)] += shard.count
        self.window += shards
        self.admitted += total(shards)
        least, most = WINDOW_LIMITS
        while total(self.window[1:]) >= min(max(least, WINDOW_SHARE * self.admitted), most):
            self.window.pop(0).path.unlink()

    def save(self, weights: object, exported: bytes) -> None:
        write(self.latest, exported)
        counters = {"generation": self.generation, "admitted": self.admitted}
        write(
            self.progress,
            serialized({**counters, "positions": dict(self.positions), "weights": weights}),
        )

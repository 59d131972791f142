"""Reads the files that `sixfold-lab selfplay` writes, and deals them out in batches."""

from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

PLANES = 32
PLANE_ONE = 64
CANDIDATE_PLANE = 1
# A half turn of the board exchanges each player's planes for the near and the far edge.
TURNED_PLANES = [*range(12), *range(17, 22), *range(12, 17), *range(27, 32), *range(22, 27)]

Records = NDArray[np.void]


class Batch(NamedTuple):
    planes: Tensor
    roots: Tensor
    policy: Tensor
    owners: Tensor
    win_chance: Tensor

    @staticmethod
    def of(records: Records, device: torch.device) -> "Batch":
        def field(name: str, dtype: type[np.generic]) -> Tensor:
            return torch.from_numpy(records[name].astype(dtype)).to(device)

        return Batch(
            planes=field("planes", np.float32) / PLANE_ONE,
            roots=field("roots", np.int64),
            policy=field("policy", np.float32) / 65535,
            owners=field("owners", np.int64),
            win_chance=field("win_chance", np.float32),
        )


def read(path: Path) -> Records:
    """Maps a file named SEED-SIZE.samples into memory."""
    size = int(path.stem.split("-")[1])
    layout = [
        ("planes", "u1", (size, size, PLANES)),
        ("roots", "<u2", (size * size,)),
        ("policy", "<u2", (size * size,)),
        ("owners", "u1", (size * size,)),
        ("win_chance", "<f4", ()),
    ]
    return np.asarray(np.memmap(path, np.dtype(layout), "r"))


def half_turn(records: Records) -> None:
    """Turns positions by 180 degrees in place, the one symmetry left to a mover's view."""
    records["planes"] = records["planes"][:, ::-1, ::-1][..., TURNED_PLANES]
    records["roots"] = records["roots"].shape[1] - 1 - records["roots"][:, ::-1]
    for name in ["policy", "owners"]:
        records[name] = records[name][:, ::-1]


class Window:
    """The newest samples in a folder: a share of all, so that it grows as training matures."""

    def __init__(self, folder: Path, share: float, least: int) -> None:
        paths = sorted(folder.glob("*.samples"), key=lambda path: -path.stat().st_mtime)
        counts = [len(read(path)) for path in paths]
        self.total = sum(counts)
        self.count = 0
        by_size: dict[int, list[Records]] = defaultdict(list)
        for path, count in zip(paths, counts, strict=True):
            if self.count >= max(least, share * self.total):
                break
            records = read(path)
            by_size[records["planes"].shape[1]].append(records)
            self.count += count
        self.groups = list(by_size.values())

    def draw(self, count: int, rng: np.random.Generator) -> Records:
        """Random samples of one board size, half of them turned."""
        totals = np.array([sum(map(len, files)) for files in self.groups])
        files = self.groups[rng.choice(len(totals), p=totals / totals.sum())]
        lengths = np.array([len(records) for records in files])
        drawn = np.empty(count, files[0].dtype)
        for slot, file in enumerate(rng.choice(len(files), count, p=lengths / lengths.sum())):
            drawn[slot] = files[file][rng.integers(lengths[file])]
        half_turn(drawn[::2])
        return drawn

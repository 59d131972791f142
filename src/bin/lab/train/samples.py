"""Reads the files that `sixfold-lab selfplay` writes, and deals them out in batches."""

import functools
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from model import PLANES
from numpy.typing import NDArray
from torch import Tensor

PLANE_ONE = 64
CANDIDATE_PLANE = 1
# A half turn of the board exchanges each player's planes for the near and the far edge.
TURNED_PLANES = [*range(12), *range(17, 22), *range(12, 17), *range(27, 32), *range(22, 27)]

Records = NDArray[np.void]


class Batch(NamedTuple):
    planes: Tensor
    roots: Tensor
    policy: Tensor
    reply: Tensor
    owners: Tensor
    value: Tensor
    searched_value: Tensor

    @staticmethod
    def of(records: Records, device: torch.device) -> "Batch":
        def field(name: str, dtype: type[np.generic]) -> Tensor:
            return torch.tensor(records[name].astype(dtype), device=device)

        return Batch(
            planes=field("planes", np.uint8) / PLANE_ONE,
            roots=field("roots", np.int64),
            policy=field("policy", np.float32) / 65535,
            reply=field("reply", np.float32) / 65535,
            owners=field("owners", np.int64),
            value=field("value", np.float32),
            searched_value=field("searched_value", np.float32),
        )


def size_of(path: Path) -> int:
    """A shard is named SEED-SIZE.samples."""
    return int(path.stem.split("-")[1])


@functools.cache
def layout(size: int) -> np.dtype[np.void]:
    return np.dtype(
        [
            ("planes", "u1", (size, size, PLANES)),
            ("roots", "<u2", (size * size,)),
            ("policy", "<u2", (size * size,)),
            ("reply", "<u2", (size * size,)),
            ("owners", "u1", (size * size,)),
            ("value", "<f4", ()),
            ("searched_value", "<f4", ()),
        ]
    )


def half_turn(records: Records) -> None:
    """Turns positions by 180 degrees in place, the one symmetry left to a mover's view."""
    records["planes"] = records["planes"][:, ::-1, ::-1].take(TURNED_PLANES, -1)
    records["roots"] = records["roots"].shape[1] - 1 - records["roots"][:, ::-1]
    for name in ["policy", "reply", "owners"]:
        records[name] = records[name][:, ::-1]


class Shard:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.size = size_of(path)
        self.count = path.stat().st_size // layout(self.size).itemsize

    def read(self, index: int) -> bytes:
        length = layout(self.size).itemsize
        with self.path.open("rb", buffering=0) as file:
            file.seek(index * length)
            return file.read(length)


def draw(shards: list[Shard], count: int, rng: np.random.Generator) -> Records:
    """Random samples of one random board size, half of them turned."""
    counts = np.array([shard.count for shard in shards])
    size = shards[rng.choice(len(shards), p=counts / counts.sum())].size
    counts *= [shard.size == size for shard in shards]
    chosen = rng.choice(len(shards), count, p=counts / counts.sum())
    indices = rng.integers(counts[chosen]).tolist()
    content = bytearray().join(
        shards[nth].read(at) for nth, at in zip(chosen, indices, strict=True)
    )
    records = np.frombuffer(content, layout(size))
    half_turn(records[::2])
    return records

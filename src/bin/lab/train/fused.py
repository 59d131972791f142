"""Runs the trunk through `fused.rs`, as one differentiable operation."""

import ctypes
import functools
import subprocess
import tempfile
import weakref
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

# The tests turn this off, to check what runs on a processor without a matrix unit.
MAY_USE_TILES = True


@functools.cache
def library() -> ctypes.CDLL:
    """Compiled afresh for this very processor, which takes a few seconds."""
    with tempfile.TemporaryDirectory() as folder:
        path = f"{folder}/fused.so"
        command = ["rustc", "--edition=2024", "--crate-type=cdylib", "-O", "-Ccodegen-units=1"]
        source = str(Path(__file__).with_suffix(".rs"))
        # On Intel's processors the compiler would shun the widest registers, a sixth of the speed.
        command += ["-Ctarget-cpu=native", "-Ctarget-feature=-prefer-256-bit", "-Awarnings"]
        subprocess.run([*command, "-o", path, source], check=True)
        loaded = ctypes.CDLL(path)
    loaded.forward.restype = ctypes.c_void_p
    return loaded


def struct(*fields: int | Tensor) -> "ctypes.Array[ctypes.c_size_t]":
    """A C struct of sizes and pointers. The tensors must outlive its use."""
    tensors = [field for field in fields if isinstance(field, Tensor)]
    assert all(tensor.is_contiguous() and tensor.data_ptr() % 64 == 0 for tensor in tensors)
    words = [field.data_ptr() if isinstance(field, Tensor) else field for field in fields]
    return (ctypes.c_size_t * len(words))(*words)


class Trunk(torch.autograd.Function):
    @staticmethod
    def forward(
        ctx: Any, planes: Tensor, roots: Tensor, filters: Tensor, biases: Tensor, contexts: Tensor
    ) -> tuple[Tensor, Tensor]:
        count, size, _, channels = planes.shape
        cells, moments = torch.empty_like(planes), torch.zeros(len(biases), 2, channels)
        ctx.batch = struct(count, size, len(contexts), MAY_USE_TILES, planes, roots)
        tensors = struct(filters, biases, contexts, moments, cells)
        ctx.tape = ctypes.c_void_p(library().forward(ctx.batch, tensors))
        weakref.finalize(ctx.batch, library().release, ctx.tape)
        ctx.save_for_backward(filters, biases, contexts, moments, cells)
        return cells, moments.mT

    @staticmethod
    def backward(ctx: Any, *output_slopes: Tensor) -> tuple[Tensor | None, ...]:
        cells, moments = output_slopes[0].contiguous(), output_slopes[1].mT.contiguous()
        slopes = [torch.zeros_like(weights) for weights in ctx.saved_tensors[:3]]
        tensors = struct(*ctx.saved_tensors)
        library().backward(ctx.batch, ctx.tape, tensors, struct(*slopes, moments, cells))
        return None, None, *slopes


trunk: Any = Trunk.apply

"""The net in floating point. Tensors of cells are laid out as batch, row, column, channel."""

from typing import NamedTuple

import fused
import torch
from torch import Tensor, nn
from torch.nn import functional

PLANES = 32
CHANNELS = 48
CHAIN_CHANNELS = 16
VALUE_HIDDEN = 64
# A cell and its six neighbours are a 3x3 window, read row by row, without its first and last.
TAPS = 7
# The board's mean, and the maxima of the board, the row and the column.
POOLS = 4
# Brings the mean of a sparse channel to the scale of its values, which the engine rounds alike.
MEAN_GAIN = 4


class Prediction(NamedTuple):
    """The engine uses `policy` and `value`; the other heads are there to teach the trunk."""

    policy: Tensor
    value: Tensor
    reply: Tensor
    searched_value: Tensor
    owners: Tensor
    # For each layer and input channel, the mean activation and its mean square.
    moments: Tensor
    # The value head's hidden layer.
    summary: Tensor


def convolve(cells: Tensor, taps: Tensor, bias: Tensor) -> Tensor:
    window = functional.pad(taps, (0, 0, 0, 0, 1, 1)).view(3, 3, CHANNELS, CHANNELS)
    output = functional.conv2d(cells.movedim(3, 1), window.permute(3, 2, 0, 1), bias, padding=1)
    return output.movedim(1, 3)


def context(cells: Tensor, matrices: Tensor) -> Tensor:
    """What every cell hears from the whole board, from its row and from its column."""
    rows, columns = cells.amax(2, keepdim=True), cells.amax(1, keepdim=True)
    pools = [MEAN_GAIN * cells.mean((1, 2), keepdim=True), rows.amax(1, True), rows, columns]
    mean, highest, row, column = map(torch.matmul, pools, matrices)
    return mean + highest + row + column


def share_along_chains(cells: Tensor, roots: Tensor) -> Tensor:
    """Gives each stone its chain's maximum in the first channels."""
    shared, own = cells.flatten(1, 2).tensor_split([CHAIN_CHANNELS], 2)
    index = roots[..., None].expand_as(shared)
    peaks = torch.zeros_like(shared).scatter_reduce(1, index, shared, "amax", include_self=False)
    return torch.cat([peaks.gather(1, index), own], 2).view_as(cells)


def dense_trunk(
    planes: Tensor, roots: Tensor, filters: Tensor, biases: Tensor, contexts: Tensor
) -> tuple[Tensor, Tensor]:
    """The stem and the residual blocks, and the sums behind `Prediction.moments`."""
    inputs = [planes]
    trunk = convolve(planes, filters[0], biases[0])
    for block, matrices in enumerate(contexts):
        first, second = 2 * block + 1, 2 * block + 2
        inputs.append(trunk.relu())
        hidden = convolve(inputs[-1], filters[first], biases[first]).relu()
        inputs.append(hidden)
        shared = share_along_chains(hidden, roots)
        trunk = (
            trunk + convolve(shared, filters[second], biases[second]) + context(hidden, matrices)
        )
    sums = [torch.stack([x.sum((0, 1, 2)), x.square().sum((0, 1, 2))], 1) for x in inputs]
    return trunk, torch.stack(sums)


class Net(nn.Module):
    """A matrix has a row for each tap or pool and input channel, and a column for each output."""

    moments: Tensor

    def __init__(self, blocks: int) -> None:
        super().__init__()

        def matrices(count: int, rows: int, gain: float) -> nn.Parameter:
            return nn.Parameter(torch.randn(count, rows, CHANNELS) * gain / rows**0.5)

        self.stem = matrices(1, TAPS * PLANES, 1.4)
        self.firsts = matrices(blocks, TAPS * CHANNELS, 1.4)
        # A block starts near the identity, so a net can be deepened without losing what it knows.
        self.seconds = matrices(blocks, TAPS * CHANNELS, 0.1)
        self.contexts = matrices(blocks, POOLS * CHANNELS, 0.02)
        self.biases = nn.Parameter(torch.zeros(1 + 2 * blocks, CHANNELS))
        # The policy, the reply, and the three kinds of owner.
        self.cell_head = nn.Linear(CHANNELS, 5)
        self.value_hidden = nn.Linear(2 * CHANNELS, VALUE_HIDDEN)
        self.value_head = nn.Linear(VALUE_HIDDEN, 2)
        # A running mean, from which the export chooses each layer's fixed point.
        self.register_buffer("moments", torch.ones(1 + 2 * blocks, CHANNELS, 2))

    @staticmethod
    def restore(weights: dict[str, Tensor], blocks: int = 0) -> "Net":
        """A net with these weights, deepened if it has fewer than `blocks`."""
        net = Net(max(blocks, len(weights["firsts"])))
        for name, tensor in net.state_dict().items():
            tensor[: len(weights[name])] = weights[name]
        return net

    def trunk_weights(self) -> tuple[Tensor, Tensor, Tensor]:
        """The filters in the order of the layers, their biases, and the blocks' contexts."""
        stem = self.stem.view(1, TAPS, PLANES, CHANNELS)
        stem = functional.pad(stem, (0, 0, 0, CHANNELS - PLANES))
        blocks = torch.stack([self.firsts, self.seconds], 1).view(-1, TAPS, CHANNELS, CHANNELS)
        contexts = self.contexts.view(-1, POOLS, CHANNELS, CHANNELS)
        return torch.cat([stem, blocks]), self.biases, contexts

    def forward(self, planes: Tensor, roots: Tensor) -> Prediction:
        run_trunk = fused.trunk if planes.is_cpu else dense_trunk
        planes = functional.pad(planes, (0, CHANNELS - PLANES))
        trunk, sums = run_trunk(planes, roots, *self.trunk_weights())
        cells = trunk.flatten(1, 2).relu()
        pooled = torch.cat([cells.sum(1) / cells.shape[1], cells.max(1).values], 1)
        summary = self.value_hidden(pooled).relu()
        value, searched_value = self.value_head(summary).unbind(1)
        heads = self.cell_head(cells).mT
        moments = sums / roots.numel()
        policy, reply, owners = heads[:, 0], heads[:, 1], heads[:, 2:]
        return Prediction(policy, value, reply, searched_value, owners, moments, summary)

"""The net in floating point, and its export to the engine's fixed-point file."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

FORMAT = 1
CHANNELS = 32
CHAIN_CHANNELS = 16
VALUE_HIDDEN = 64
WEIGHT_SCALE = 4096
WEIGHT_LIMIT = 32767 / WEIGHT_SCALE

# Where a cell and its neighbours, in the engine's order, fall in a 3x3 window read row by row.
TAPS = [4, 1, 2, 5, 7, 6, 3]


class Prediction(NamedTuple):
    logits: Tensor
    value: Tensor
    owners: Tensor


class HexConv(nn.Linear):
    """A seven-tap convolution, stored as a matrix so that Muon can train it."""

    def __init__(self) -> None:
        super().__init__(len(TAPS) * CHANNELS, CHANNELS)
        nn.init.kaiming_normal_(self.weight)
        nn.init.zeros_(self.bias)

    def forward(self, input: Tensor) -> Tensor:
        taps = self.weight.view(CHANNELS, len(TAPS), CHANNELS)
        window = taps.new_zeros(CHANNELS, 9, CHANNELS).index_copy(1, torch.tensor(TAPS), taps)
        kernel = window.view(CHANNELS, 3, 3, CHANNELS).permute(0, 3, 1, 2)
        output = functional.conv2d(input.permute(0, 3, 1, 2), kernel, self.bias, padding=1)
        return output.permute(0, 2, 3, 1)


def pool(cells: Tensor) -> Tensor:
    """Each channel's mean over the board, then its maximum."""
    cells = cells.flatten(1, 2)
    return torch.cat([cells.sum(1) / cells.shape[1], cells.max(1).values], 1)


class Chains:
    """The stones of a batch that share a chain with another stone."""

    def __init__(self, roots: Tensor) -> None:
        first_cells = torch.arange(0, roots.numel(), roots.shape[1], device=roots.device)
        roots = (roots + first_cells[:, None]).flatten()
        self.stones = (roots.bincount()[roots] > 1).nonzero().flatten()
        names, self.chain_of_stone = torch.unique(roots[self.stones], return_inverse=True)
        self.count = len(names)

    def share(self, cells: Tensor) -> Tensor:
        """Gives each stone its chain's maximum in the first channels."""
        flat = cells.reshape(-1, CHANNELS)
        shared, own = flat.index_select(0, self.stones).tensor_split([CHAIN_CHANNELS], 1)
        index = self.chain_of_stone[:, None].expand_as(shared)
        peaks = flat.new_zeros(self.count, CHAIN_CHANNELS).scatter_reduce(0, index, shared, "amax")
        stones = torch.cat([peaks.index_select(0, self.chain_of_stone), own], 1)
        return flat.index_copy(0, self.stones, stones).view_as(cells)


class Block(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.first = HexConv()
        self.context = nn.Linear(2 * CHANNELS, CHANNELS)
        self.second = HexConv()
        # A block starts as the identity, so the net trains without normalisation and can be
        # deepened without losing what it knows.
        for parameter in [*self.context.parameters(), self.second.weight]:
            nn.init.zeros_(parameter)

    def forward(self, trunk: Tensor, chains: Chains) -> Tensor:
        hidden = self.first(trunk.relu()).relu()
        context = self.context(pool(hidden))[:, None, None]
        output: Tensor = self.second(chains.share(hidden)) + context + trunk
        return output


class Net(nn.Module):
    """Tensors of cells are laid out as batch, row, column, channel."""

    def __init__(self, blocks: int) -> None:
        super().__init__()
        self.stem = HexConv()
        self.blocks = nn.ModuleList(Block() for _ in range(blocks))
        self.policy = nn.Linear(CHANNELS, 1)
        self.value_hidden = nn.Linear(2 * CHANNELS, VALUE_HIDDEN)
        self.value = nn.Linear(VALUE_HIDDEN, 1)
        # Predicting who ends up with each cell teaches the trunk; the engine has no use for it.
        self.owners = nn.Linear(CHANNELS, 3)

    def forward(self, planes: Tensor, chains: Chains) -> Prediction:
        trunk = self.stem(planes)
        for block in self.blocks:
            trunk = block(trunk, chains)
        trunk = trunk.relu()
        value = self.value(self.value_hidden(pool(trunk)).relu())
        return Prediction(self.policy(trunk).flatten(1), value.flatten(), self.owners(trunk))

    def export(self) -> bytes:
        """The file that `src/hex/engine/net/weights.rs` reads."""
        shipped = [p.flatten() for name, p in self.named_parameters() if "owners" not in name]
        weights = (torch.cat(shipped).detach().cpu() * WEIGHT_SCALE).round()
        header = torch.tensor([FORMAT, CHANNELS, len(self.blocks)])
        return torch.cat([header, weights]).numpy().astype("<i2").tobytes()

"""Gradient steps and the running average of the weights."""

import copy

import torch
from model import WEIGHT_LIMIT, Chains, Net
from samples import CANDIDATE_PLANE, Batch, Records
from torch import Tensor
from torch.nn import functional

LOSS_WEIGHTS = {"policy": 1.0, "value": 1.5, "owners": 1.0}
# The share of the average that each step replaces.
AVERAGING = 0.01


def losses(net: Net, batch: Batch) -> dict[str, Tensor]:
    prediction = net(batch.planes, Chains(batch.roots))
    excluded = batch.planes[..., CANDIDATE_PLANE].flatten(1) == 0
    logits = prediction.logits.masked_fill(excluded, -1e4)
    return {
        "policy": functional.cross_entropy(logits, batch.policy),
        "value": functional.binary_cross_entropy_with_logits(prediction.value, batch.win_chance),
        "owners": functional.cross_entropy(prediction.owners.flatten(1, 2).mT, batch.owners),
    }


class Trainer:
    """Trains `net`; `average` follows it, and is the one that plays."""

    def __init__(self, net: Net, bfloat16: bool) -> None:
        self.net = net
        self.bfloat16 = bfloat16
        self.average = copy.deepcopy(net).requires_grad_(False)
        self.steps = 0
        matrices = [p for p in net.parameters() if p.ndim == 2 and len(p) > 3]
        others = [p for p in net.parameters() if all(p is not matrix for matrix in matrices)]
        self.optimizers: list[torch.optim.Optimizer] = [
            torch.optim.Muon(matrices, weight_decay=0.05, adjust_lr_fn="match_rms_adamw"),
            torch.optim.AdamW(others, weight_decay=0.0),
        ]

    def step(self, batch: Batch, learning_rate: float) -> dict[str, float]:
        with torch.autocast(batch.planes.device.type, torch.bfloat16, enabled=self.bfloat16):
            parts = losses(self.net, batch)
        self.net.zero_grad()
        total = torch.stack([LOSS_WEIGHTS[name] * loss for name, loss in parts.items()]).sum()
        torch.autograd.backward(total)
        torch.nn.utils.clip_grad_norm_(self.net.parameters(), 4.0)
        self.steps += 1
        for optimizer in self.optimizers:
            optimizer.param_groups[0]["lr"] = learning_rate * min(1.0, self.steps / 30)
            optimizer.step()
        with torch.no_grad():
            for mean, weight in zip(self.average.parameters(), self.net.parameters(), strict=True):
                weight.clamp_(-WEIGHT_LIMIT, WEIGHT_LIMIT)
                mean.lerp_(weight, max(AVERAGING, 5 / (self.steps + 5)))
        return {name: loss.item() for name, loss in parts.items()}


def restore(weights: dict[str, Tensor], blocks: int) -> Net:
    """A net with these weights, deepened with idle blocks if it has fewer than `blocks`."""
    stored = sum(name.endswith("first.weight") for name in weights)
    net = Net(max(blocks, stored))
    net.load_state_dict(net.state_dict() | weights)
    return net


def example(net: Net, records: Records) -> dict[str, object]:
    """The first record's inputs and the net's outputs, for the engine's tests to reproduce."""
    batch = Batch.of(records, net.stem.weight.device)
    prediction = net(batch.planes, Chains(batch.roots))
    return {
        "planes": records["planes"][0].flatten().tolist(),
        "chain_roots": records["roots"][0].tolist(),
        "logits": [round(logit, 3) for logit in prediction.logits[0].tolist()],
        "value": round(prediction.value[0].item(), 3),
    }

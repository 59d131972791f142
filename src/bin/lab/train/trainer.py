"""The losses, gradient steps, and the running average of the weights."""

import copy
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import torch
from export import LARGEST_HEAD_WEIGHT
from model import Net, Prediction
from optimizer import Soap
from samples import CANDIDATE_PLANE, Batch, Records
from torch import Tensor
from torch.nn import functional

LOSS_WEIGHTS = {
    "policy": 1.0,
    "value": 1.5,
    "reply": 0.15,
    "searched_value": 1.0,
    "owners": 1.0,
    "density": 0.1,
    "summary": 0.02,
}
# The engine's speed is in proportion to the share of activations that are not zero.
DENSITY = 0.06
SUMMARY_DENSITY = 0.3
WEIGHT_DECAY = 0.05
WARM_UP_STEPS = 50
# The share of the average that each step replaces. It is larger while the net is young.
AVERAGING = 0.0015


def density_loss(means: Tensor, squares: Tensor, target: float) -> Tensor:
    """Least when each channel is active on about `target` of its inputs.

    The logarithm keeps channels alive: without it, whole blocks fall silent for good.
    """
    relative = means.square() / (squares + 1e-8) / target
    return (relative - (relative + 0.01).log()).mean()


def losses(prediction: Prediction, batch: Batch) -> dict[str, Tensor]:
    excluded = batch.planes[..., CANDIDATE_PLANE].flatten(1) == 0
    guess = functional.binary_cross_entropy_with_logits
    (means, squares), summary = prediction.moments[1:].unbind(2), prediction.summary
    return {
        "policy": functional.cross_entropy(
            prediction.policy.masked_fill(excluded, -1e4), batch.policy
        ),
        "value": guess(prediction.value, batch.value),
        "reply": functional.cross_entropy(prediction.reply, batch.reply),
        "searched_value": guess(prediction.searched_value, batch.searched_value),
        "owners": functional.cross_entropy(prediction.owners.contiguous(), batch.owners),
        "density": density_loss(means, squares, DENSITY),
        "summary": density_loss(summary.mean(0), summary.square().mean(0), SUMMARY_DENSITY),
    }


class Trainer:
    """Trains `net`; `average` follows it, and is the one that plays."""

    def __init__(self, net: Net, threads: int, earlier_steps: int) -> None:
        self.net = net
        self.average = copy.deepcopy(net).requires_grad_(False)
        self.steps, self.earlier_steps = 0, earlier_steps
        self.pool = ThreadPoolExecutor(threads)
        matrices = [net.stem, net.firsts, net.seconds, net.contexts, net.value_hidden.weight]
        self.matrices = [Soap(matrix) for matrix in matrices]
        others = [p for p in net.parameters() if all(p is not matrix for matrix in matrices)]
        self.adam = torch.optim.Adam(others, betas=(0.95, 0.99))

    def slopes(self, records: Records) -> tuple[Sequence[Tensor], Tensor]:
        """The gradient of each parameter, and the moments of the activations."""
        batch = Batch.of(records, self.net.stem.device)
        prediction = self.net(batch.planes, batch.roots)
        parts = [LOSS_WEIGHTS[name] * loss for name, loss in losses(prediction, batch).items()]
        slopes = torch.autograd.grad(torch.stack(parts).sum(), list(self.net.parameters()))
        return slopes, prediction.moments.detach()

    def step(self, parts: list[Records], learning_rate: float) -> None:
        """One step on a batch, given in parts that each have one board size."""
        slopes, moments = zip(*self.pool.map(self.slopes, parts), strict=True)
        for parameter, *of_parts in zip(self.net.parameters(), *slopes, strict=True):
            parameter.grad = torch.stack(of_parts).mean(0)
        torch.nn.utils.clip_grad_norm_(self.net.parameters(), 4.0)
        self.steps += 1
        learning_rate *= min(1.0, self.steps / WARM_UP_STEPS)
        for matrix in self.matrices:
            assert matrix.weights.grad is not None
            matrix.step(matrix.weights.grad, learning_rate, WEIGHT_DECAY)
        self.adam.param_groups[0]["lr"] = learning_rate
        self.adam.step()
        for head in [self.net.cell_head, self.net.value_hidden, self.net.value_head]:
            for weights in head.parameters():
                weights.data.clamp_(-LARGEST_HEAD_WEIGHT, LARGEST_HEAD_WEIGHT)
        self.net.moments = torch.stack(moments).mean(0)
        averaged, current = self.average.state_dict(), self.net.state_dict()
        share = max(AVERAGING, 5 / (self.earlier_steps + self.steps + 5))
        for name, mean in averaged.items():
            mean.lerp_(current[name], share)

    @torch.no_grad()
    def judge(self, records: Records) -> dict[str, float]:
        """The average's losses."""
        batch = Batch.of(records, self.net.stem.device)
        parts = losses(self.average(batch.planes, batch.roots), batch)
        return {name: loss.item() for name, loss in parts.items()}

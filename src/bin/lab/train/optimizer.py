"""SOAP (Vyas et al., 2024): Adam, run in the eigenbasis of each matrix's gradient covariance."""

from collections.abc import Iterable

import torch
from torch import Tensor

MOMENTUM = 0.95
SQUARES_DECAY = 0.99
STEPS_PER_BASIS = 40


class Soap:
    """One tensor's state: a stack of matrices, or a single one."""

    def __init__(self, weights: Tensor) -> None:
        self.weights = weights
        self.mean, self.squares = torch.zeros_like(weights), torch.zeros_like(weights)
        self.covariances = [torch.zeros_like(x @ x.mT) for x in [weights, weights.mT]]
        self.bases: Iterable[Tensor] = []
        self.steps = 0

    @torch.no_grad()
    def step(self, slope: Tensor, learning_rate: float, weight_decay: float) -> None:
        for covariance, side in zip(self.covariances, [slope, slope.mT], strict=True):
            covariance.lerp_(side @ side.mT, 1 - SQUARES_DECAY)
        # The first gradients change the bases quickly.
        if self.steps % STEPS_PER_BASIS == 0 or self.steps in (2, 5, 10, 20):
            self.bases = [torch.linalg.eigh(c).eigenvectors for c in self.covariances]
        self.steps += 1
        left, right = self.bases
        self.mean.lerp_(slope, 1 - MOMENTUM)
        self.squares.lerp_((left.mT @ slope @ right).square(), 1 - SQUARES_DECAY)
        spread = (self.squares / (1 - SQUARES_DECAY**self.steps)).sqrt() + 1e-8
        change = left @ (left.mT @ self.mean @ right / spread) @ right.mT
        self.weights.mul_(1 - learning_rate * weight_decay)
        self.weights.sub_(change, alpha=learning_rate / (1 - MOMENTUM**self.steps))

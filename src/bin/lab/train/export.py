"""Turns a net into the fixed-point file that `src/hex/engine/net/weights.rs` reads."""

import torch
from model import CHANNELS, POOLS, TAPS, Net
from samples import Batch, Records
from torch import Tensor

FORMAT = 3
# Between layers, 1.0 is this many units.
ACTIVATION_ONE = 256
HEAD_ONE = 4096
SCALE_ONE = 32768
LARGEST_HEAD_WEIGHT = (SCALE_ONE - 1) / HEAD_ONE
# The engine sums a layer's products in 16 bits. These are the sizes, in whole units, of a typical
# input and a typical weight; larger ones round less, and overflow sooner.
TYPICAL_INPUT = 20
TYPICAL_WEIGHT = 24
# The planes hold fine distances, and the stem's sums have room to spare.
PLANE_ONE = 32
LARGEST_BIAS = 16384
# The most that a weight is pushed, in whole units, to make up for the rounding of others.
LARGEST_NUDGE = 0.25


def rounded(matrix: Tensor, inputs: Tensor) -> Tensor:
    """Whole numbers whose errors nearly cancel for these typical `inputs`, one for each row.

    No input is negative, so plain rounding would shift a channel alike on the whole board.
    """
    result, owed = torch.empty_like(matrix), torch.zeros_like(matrix[0])
    for row in inputs.argsort(descending=True, stable=True).tolist():
        nudge = (owed / inputs[row]).clamp(-LARGEST_NUDGE, LARGEST_NUDGE)
        result[row] = (matrix[row] + nudge).round()
        owed += (matrix[row] - result[row]) * inputs[row]
    return result


def layer(
    matrices: list[tuple[Tensor, Tensor]], bias: Tensor, input_one: int, typical_weight: float
) -> list[Tensor]:
    """A layer's two scales, its bias and its weights. Each matrix comes with its typical inputs."""
    sum_one = input_one * TYPICAL_WEIGHT / typical_weight
    sum_one = min(sum_one, LARGEST_BIAS / max(bias.abs().max().item(), 1.0))
    output_scale = min(round(SCALE_ONE * ACTIVATION_ONE / sum_one), SCALE_ONE - 1)
    sum_one = SCALE_ONE * ACTIVATION_ONE / output_scale
    scales = torch.tensor([input_one * SCALE_ONE // ACTIVATION_ONE, output_scale])
    weights = [rounded(matrix * (sum_one / input_one), inputs) for matrix, inputs in matrices]
    return [scales, bias * sum_one, *weights]


def varints(numbers: Tensor) -> bytes:
    """Zigzag, then seven bits to a byte, lowest first, with the top bit set if more follow."""
    zigzag = (numbers << 1) ^ (numbers >> 63)
    rests = zigzag[:, None] >> torch.tensor([0, 7, 14])
    is_written = (rests > 0) | (torch.arange(3) == 0)
    return (rests & 0x7F | (rests > 0x7F) * 0x80)[is_written].byte().numpy().tobytes()


@torch.no_grad()
def to_bytes(net: Net) -> bytes:
    filters, biases, contexts = (weights.double().cpu() for weights in net.trunk_weights())
    parts = [torch.tensor([FORMAT, CHANNELS, len(contexts)])]
    for index, (taps, bias, moments) in enumerate(
        zip(filters, biases, net.moments.double().cpu(), strict=True)
    ):
        means, squares = (moments + 1e-9).unbind(1)
        input_one = round(TYPICAL_INPUT * (means.sum() / squares.sum()).item())
        input_one = min(max(input_one, 1), ACTIVATION_ONE - 1)
        matrices = [(taps.flatten(0, 1), means.repeat(TAPS))]
        typical_weight = taps[taps != 0].square().mean().sqrt().item()
        if index == 0:
            input_one = PLANE_ONE
        elif index % 2 == 0:
            # A maximum goes with the size of those activations that are not zero.
            pools = [means, *[squares / means] * (POOLS - 1)]
            matrices += zip(contexts[index // 2 - 1], pools, strict=True)
        parts += layer(matrices, bias, input_one, typical_weight)
    for head, outputs in [(net.cell_head, 1), (net.value_hidden, None), (net.value_head, 1)]:
        parts += [HEAD_ONE * tensor[:outputs].cpu() for tensor in [head.weight, head.bias]]
    numbers = torch.cat([part.flatten().double() for part in parts]).round()
    if numbers.abs().max() >= SCALE_ONE:
        raise OverflowError("a weight does not fit in 16 bits")
    return varints(numbers.long())


@torch.no_grad()
def example(net: Net, records: Records) -> dict[str, object]:
    """The first record's inputs and the net's outputs, for the engine's tests to reproduce."""
    batch = Batch.of(records[:1], net.stem.device)
    prediction = net(batch.planes, batch.roots)
    return {
        "planes": records["planes"][0].flatten().tolist(),
        "chain_roots": records["roots"][0].tolist(),
        "logits": [round(logit, 3) for logit in prediction.policy[0].tolist()],
        "value": round(prediction.value[0].item(), 3),
    }

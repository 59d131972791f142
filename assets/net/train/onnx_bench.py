"""Times the shipped net under ONNX Runtime on 11x11, to set beside `sixfold-lab engine-bench`.

Needs the `onnx` and `onnxruntime` packages.
"""

import io
import statistics
import timeit
from pathlib import Path

import torch
import trainer
from model import Chains, Net
from samples import PLANES
from torch import Tensor, nn

# isort: split
# Loaded first, this would bring in the system's C++ library, which may be too old for PyTorch.
import onnxruntime  # type: ignore[import-not-found, import-untyped, unused-ignore]

SIZE = 11


class FixedPosition(nn.Module):
    """The net with one position's chains built in, which spares the runtime finding them."""

    def __init__(self, net: Net) -> None:
        super().__init__()
        self.net = net
        roots = torch.arange(SIZE * SIZE)
        roots[1:4] = 0
        self.chains = Chains(roots[None])

    def forward(self, planes: Tensor) -> tuple[Tensor, Tensor]:
        prediction = self.net(planes, self.chains)
        return prediction.logits, prediction.value


def main() -> None:
    weights = torch.load(Path(__file__).parent.parent / "net.pt")
    planes = torch.rand(1, SIZE, SIZE, PLANES)
    model = io.BytesIO()
    net = FixedPosition(trainer.restore(weights, blocks=0)).eval()
    torch.onnx.export(net, (planes,), model, input_names=["planes"], opset_version=18, dynamo=False)  # type: ignore[arg-type]

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    session = onnxruntime.InferenceSession(model.getvalue(), options)
    inputs = {"planes": planes.numpy()}
    times = timeit.repeat(lambda: session.run(None, inputs), number=1, repeat=5000)
    print(f"ONNX Runtime {onnxruntime.__version__}: {statistics.median(times) * 1e6:.1f}µs")


if __name__ == "__main__":
    main()

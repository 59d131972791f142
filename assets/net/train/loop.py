"""Improves the net: self-play beside training, with a gating match now and then.

Stop it at any time; the same command carries on from FOLDER.
"""

import argparse
import io
import json
import os
import shlex
import subprocess
import time
from collections import defaultdict
from pathlib import Path

import numpy as np
import torch
import trainer
from model import Net
from samples import Batch, Window
from trainer import Trainer

SHIPPED = Path(__file__).resolve().parent.parent
PROJECT = SHIPPED.parent.parent
BATCH = 128
WINDOW_SHARE = 0.3
SIZES = "11,9,11,13,7,11,15,11,9,11,8,13,19,11,10,11,12,11,6,17,11,13,5,14"


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    add = parser.add_argument
    add("folder", type=Path, help="where samples and progress are kept, outside the checkout")
    add("--generations", type=int, default=1_000_000, help="stop after this generation")
    add("--games", type=int, default=200, help="self-play games in a generation")
    add("--sizes", default=SIZES, help="board sizes, played in turn")
    add("--visits", type=int, default=64, help="for each self-play move")
    add("--reuse", type=float, default=6, help="how often a sample is trained on, on average")
    add("--learning-rate", type=float, default=1e-3)
    add("--blocks", type=int, default=6, help="deepen the net to this many blocks")
    add("--bfloat16", action="store_true", help="faster steps, on hardware that has the type")
    add("--from-nothing", action="store_true", help="start from random weights")
    add("--threads", type=int, default=max(1, (os.cpu_count() or 2) - 1), help="for self-play")
    add("--gate-every", type=int, default=25, help="generations between matches; 0 for none")
    add("--gate-games", type=int, default=200)
    add("--gate-size", type=int, default=11)
    add("--gate-score", type=float, default=0.55, help="the share of games that earns promotion")
    add("--best", type=Path, default=SHIPPED, help="the net to beat, replaced by a winner")
    add("--programs", type=Path, default=PROJECT / "target/release", help="has lab and htp")
    return parser.parse_args()


def write(path: Path, content: bytes) -> None:
    """A kill leaves the old file or the new one, never half of either."""
    partial = path.with_suffix(".partial")
    partial.write_bytes(content)
    partial.replace(path)


def serialized(value: object) -> bytes:
    buffer = io.BytesIO()
    torch.save(value, buffer)
    return buffer.getvalue()


class Loop:
    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.samples: Path = options.folder / "samples"
        self.latest: Path = options.folder / "latest.bin"
        self.progress: Path = options.folder / "progress.pt"
        self.device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        self.rng = np.random.default_rng()
        self.samples.mkdir(parents=True, exist_ok=True)

        self.generation, self.samples_seen = 0, 0
        if self.progress.exists():
            saved = torch.load(self.progress, map_location="cpu")
            self.generation, self.samples_seen = saved["generation"], saved["samples_seen"]
            weights = saved["weights"]
        elif options.from_nothing:
            weights = Net(options.blocks).state_dict()
        else:
            weights = torch.load(options.best / "net.pt", map_location="cpu")
        net = trainer.restore(weights, options.blocks).to(self.device)
        self.trainer = Trainer(net, options.bfloat16)
        self.save()

    def save(self) -> None:
        write(self.latest, self.trainer.average.export())
        counters = {"generation": self.generation, "samples_seen": self.samples_seen}
        weights = self.trainer.average.state_dict()
        write(self.progress, serialized({"weights": weights, **counters}))

    def run(self) -> None:
        options = self.options
        while self.generation < options.generations:
            began = time.monotonic()
            self.generation += 1
            window = Window(self.samples, WINDOW_SHARE, least=80_000)
            with self.start_self_play() as self_play:
                report = self.train(window)
            if self_play.returncode != 0:
                raise SystemExit("self-play failed")
            self.save()
            seconds = time.monotonic() - began
            print(f"generation {self.generation} ({seconds:.0f} s): {report}", flush=True)
            if options.gate_every and self.generation % options.gate_every == 0:
                self.gate()

    def start_self_play(self) -> subprocess.Popen[bytes]:
        command = [self.options.programs / "sixfold-lab", "selfplay", self.samples]
        command += ["--net", self.latest, "--seed", str(self.rng.integers(2**48))]
        for name in ["games", "sizes", "visits", "threads"]:
            command += [f"--{name}", str(getattr(self.options, name))]
        return subprocess.Popen(command)

    def train(self, window: Window) -> str:
        """Takes as many steps as the samples that arrived since last time have earned."""
        fresh = max(0, window.total - self.samples_seen)
        self.samples_seen = window.total
        steps = int(np.ceil(self.options.reuse * fresh / BATCH))
        totals: dict[str, float] = defaultdict(float)
        for _ in range(steps):
            batch = Batch.of(window.draw(BATCH, self.rng), self.device)
            for name, loss in self.trainer.step(batch, self.options.learning_rate).items():
                totals[name] += loss
        losses = "".join(f", {name} {total / steps:.3f}" for name, total in totals.items())
        return f"{window.total} samples, {steps} steps{losses}"

    def gate(self) -> None:
        """Plays the latest net against the best at equal visits, and promotes a clear winner."""
        options = self.options
        players = [
            shlex.join([str(options.programs / "sixfold-htp"), "--net", str(net)])
            + f" --visits {options.visits} --threads 1 --move-time 60"
            for net in [self.latest, options.best / "net.bin"]
        ]
        results = options.folder / "gate.jsonl"
        results.unlink(missing_ok=True)
        command = [options.programs / "sixfold-lab", "match", *players, "--results", results]
        command += ["--size", options.gate_size, "--games", options.gate_games]
        command += ["--jobs", options.threads + 1, "--seed", self.generation]
        subprocess.run(list(map(str, command)), check=True, capture_output=True)
        games = [json.loads(line) for line in results.read_text().splitlines()]
        wins = sum(game.get("winner") == "A" for game in games)
        promoted = wins >= options.gate_score * options.gate_games
        print(f"gate: won {wins} of {options.gate_games}, {'promoted' if promoted else 'kept out'}")
        if promoted:
            self.promote()

    def promote(self) -> None:
        net, best = self.trainer.average, self.options.best
        window = Window(self.samples, WINDOW_SHARE, least=1)
        examples = [trainer.example(net, window.draw(1, self.rng)) for _ in range(3)]
        write(best / "net.pt", serialized(net.state_dict()))
        write(best / "net.bin", net.export())
        write(best / "examples.json", json.dumps(examples, separators=(",", ":")).encode())


if __name__ == "__main__":
    # The other cores play, and a small net trains little faster on more.
    torch.set_num_threads(1)
    Loop(arguments()).run()

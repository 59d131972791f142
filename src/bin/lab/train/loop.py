"""Improves the net: self-play beside training, with a gating match now and then.

Stop it at any time; the same command carries on from FOLDER.
"""

import argparse
import math
import os
import time
from pathlib import Path

import export
import gate
import numpy as np
import samples
import torch
from model import Net
from players import Players
from samples import Shard
from store import Store, total
from trainer import Trainer

PROJECT = Path(__file__).resolve().parents[4]
CORES = os.cpu_count() or 1
# A step's batch, as parts of one board size each.
PARTS, PART = 4, 96
# Each size's share of the positions; 13x13 and up have over a third.
SIZES = "5:0.3,6:0.7,7:4,8:5,9:16,10:5,11:29,12:3,13:24,14:3,15:4,16:0.7,17:1,18:0.5,19:3.8"


def shares(text: str) -> dict[int, float]:
    pairs = (pair.split(":") for pair in text.split(","))
    return {int(size): float(share) for size, share in pairs}


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    add = parser.add_argument
    add("folder", type=Path, help="where samples and progress are kept, outside the checkout")
    add("--generations", type=int, default=1_000_000, help="stop after this generation")
    add("--positions", type=int, default=2500 * CORES, help="new positions in a generation")
    add("--first-positions", type=int, default=50_000, help="the fewest to train on")
    add("--shard", type=int, default=500, help="positions from one self-play process")
    add("--sizes", type=shares, default=SIZES, help="SIZE:SHARE,...")
    add("--visits", type=int, default=16, help="for each recorded self-play move")
    add("--reuse", type=float, default=2, help="how often a sample is trained on, on average")
    add("--learning-rate", type=float, default=1e-3)
    add("--blocks", type=int, default=1, help="deepen the net to this many blocks")
    add("--from-nothing", action="store_true", help="start from random weights")
    add("--threads", type=int, default=CORES, help="self-play processes")
    add("--gate-every", type=int, default=100, help="generations between matches; 0 for none")
    add("--gate-games", type=int, default=200)
    add("--gate-visits", type=int, default=32)
    add("--gate-size", type=int, default=11)
    add("--gate-score", type=float, default=0.57, help="the share of games that earns promotion")
    add("--best", type=Path, default=PROJECT / "assets/net", help="has the net to beat and replace")
    add("--programs", type=Path, default=PROJECT / "target/release", help="has lab and htp")
    return parser.parse_args()


class Loop:
    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.rng = np.random.default_rng()
        earlier = {} if options.from_nothing else gate.history(options.best)[-1]["positions"]
        self.store = Store(options.folder, earlier)
        if self.store.saved:
            net = Net.restore(self.store.saved["weights"], options.blocks)
        elif options.from_nothing:
            net = Net(options.blocks)
        else:
            net = Net.restore(torch.load(options.best / "net.pt"), options.blocks)
        on_gpu = torch.cuda.is_available()
        threads = 1 if on_gpu else min(PARTS, options.threads)
        steps = self.steps_for(self.store.positions.total())
        self.trainer = Trainer(net.to("cuda" if on_gpu else "cpu"), threads, steps)
        command = [options.programs / "sixfold-lab", "selfplay", f"--visits={options.visits}"]
        command += [f"--games={options.shard}", f"--positions={options.shard}"]
        self.players = Players(command, options.sizes, self.store)

    def run(self) -> None:
        options, store = self.options, self.store
        self.save()
        self.players.start(options.threads)
        try:
            while store.generation < options.generations:
                began = time.monotonic()
                report = self.train(self.fresh_shards())
                store.generation += 1
                self.save()
                seconds, positions = time.monotonic() - began, store.positions.total()
                print(
                    f"generation {store.generation} ({seconds:.0f} s): {positions} positions,",
                    report,
                )
                if options.gate_every and store.generation % options.gate_every == 0:
                    self.challenge()
        finally:
            self.players.stop()

    def save(self) -> None:
        self.store.save(self.trainer.average.state_dict(), export.to_bytes(self.trainer.average))

    def fresh_shards(self) -> list[Shard]:
        options, store = self.options, self.store
        count = max(options.positions, options.first_positions - total(store.window))
        if store.waiting(count + options.positions):
            self.players.wanted.clear()
        else:
            self.players.wanted.set()
        while not (shards := store.waiting(count)):
            self.players.check()
            time.sleep(0.5)
        return shards

    def steps_for(self, positions: int) -> int:
        return math.ceil(float(self.options.reuse) * positions / (PARTS * PART))

    def train(self, fresh: list[Shard]) -> str:
        """Takes the steps that new shards have earned. Reports the losses on them beforehand."""
        judged = [self.trainer.judge(samples.draw(fresh, PART, self.rng)) for _ in range(6)]
        self.store.admit(fresh)
        for _ in range(self.steps_for(total(fresh))):
            parts = [samples.draw(self.store.window, PART, self.rng) for _ in range(PARTS)]
            self.trainer.step(parts, self.options.learning_rate)
        return ", ".join(f"{name} {np.mean([j[name] for j in judged]):.3f}" for name in judged[0])

    def challenge(self) -> None:
        """Plays the latest net against the best, and promotes a clear winner."""
        options, store = self.options, self.store
        self.players.wanted.clear()
        size, games, visits = options.gate_size, options.gate_games, options.gate_visits
        terms = {"size": size, "games": games, "jobs": options.threads, "seed": store.generation}
        nets, results = [store.latest, options.best / "net.bin"], options.folder / "gate.jsonl"
        flags = [f"--{name}={value}" for name, value in terms.items()]
        wins = gate.play(options.programs, nets, results, visits, flags)
        promoted = wins >= options.gate_score * games
        print(f"gate: won {wins} of {games}, {'promoted' if promoted else 'kept out'}")
        if promoted:
            match = {"size": size, "visits": visits, "games": games, "wins": wins}
            gate.promote(self.trainer.average, store, options.best, match)


if __name__ == "__main__":
    # The trainer has threads of its own, and the other cores play.
    torch.set_num_threads(1)
    Loop(arguments()).run()

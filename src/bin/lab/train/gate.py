"""Decides whether a net replaces the best one, and keeps the record of those that did."""

import json
import shlex
import subprocess
from pathlib import Path
from typing import Any

import export
import numpy as np
import samples
from model import Net
from store import Store, serialized, write


def history(best: Path) -> list[dict[str, Any]]:
    """One entry for each promoted net: the positions behind it, and its match."""
    return [json.loads(line) for line in (best / "history.jsonl").read_text().splitlines()]


def play(programs: Path, nets: list[Path], results: Path, visits: int, options: list[str]) -> int:
    """The first net's wins, in a match at equal visits, which the machine's load cannot affect."""
    engine = [str(programs / "sixfold-htp"), f"--visits={visits}", "--threads=1", "--seed={seed}"]
    players = [shlex.join([*engine, f"--net={net}"]) for net in nets]
    results.unlink(missing_ok=True)
    command = [str(programs / "sixfold-lab"), "match", *players, f"--results={results}", *options]
    subprocess.run(command, check=True, capture_output=True)
    return sum(json.loads(line).get("winner") == "A" for line in results.read_text().splitlines())


def promote(net: Net, store: Store, best: Path, match: dict[str, int]) -> None:
    rng = np.random.default_rng(0)
    examples = [export.example(net, samples.draw(store.window, 1, rng)) for _ in range(6)]
    positions = dict(sorted(store.positions.items(), key=lambda item: int(item[0])))
    entries = [*history(best), {"match": match, "positions": positions}]
    write(best / "net.pt", serialized({k: v.cpu() for k, v in net.state_dict().items()}))
    write(best / "net.bin", export.to_bytes(net))
    write(best / "examples.json", json.dumps(examples, separators=(",", ":")).encode())
    write(best / "history.jsonl", "".join(json.dumps(entry) + "\n" for entry in entries).encode())

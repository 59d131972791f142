"""A tiny self-play, train, export and load cycle, run with the debug build."""

import json
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import numpy as np

PROJECT = Path(__file__).resolve().parents[2]
TRAIN = PROJECT / "assets/net/train"
PROGRAMS = PROJECT / "target/debug"
sys.path.insert(0, str(TRAIN))

import samples  # noqa: E402
import torch  # noqa: E402
import trainer  # noqa: E402


class Cycle(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.best = cls.folder / "best"
        cls.best.mkdir()
        shutil.copy(TRAIN.parent / "net.bin", cls.best)
        cls.first = cls.loop("--from-nothing", "--generations=1")
        cls.untrained = (cls.folder / "latest.bin").read_bytes()
        cls.resumed = cls.loop("--generations=2", "--gate-every=2", "--gate-score=0")
        cls.records = samples.read(next(cls.folder.glob("samples/*-7.samples")))

    @classmethod
    def loop(cls, *options):
        command = [sys.executable, TRAIN / "loop.py", cls.folder, *options, "--blocks=1"]
        command += ["--games=12", "--sizes=7,8", "--visits=8", "--gate-games=2", "--gate-size=7"]
        command += ["--best", cls.best, "--programs", PROGRAMS, "--threads=1"]
        return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout

    def test_a_second_run_carries_on_and_trains(self):
        self.assertIn("generation 1 ", self.first)
        self.assertNotIn("generation 1 ", self.resumed)
        self.assertRegex(self.resumed, r"generation 2 .* policy \d")
        self.assertNotEqual((self.folder / "latest.bin").read_bytes(), self.untrained)

    def test_the_engine_plays_a_match_with_the_export(self):
        games = (self.folder / "gate.jsonl").read_text().splitlines()
        winners = [game["winner"] for game in map(json.loads, games) if "winner" in game]
        self.assertEqual([winner in ("A", "B") for winner in winners], [True, True])

    def test_a_promoted_net_replaces_the_best(self):
        self.assertEqual(
            (self.best / "net.bin").read_bytes(), (self.folder / "latest.bin").read_bytes()
        )

    def test_the_shipped_checkpoint_exports_to_the_shipped_net(self):
        net = trainer.restore(torch.load(TRAIN.parent / "net.pt"), blocks=0)
        self.assertEqual(net.export(), (TRAIN.parent / "net.bin").read_bytes())

    def test_samples_make_sense_either_way_up(self):
        turned = self.records.copy()
        samples.half_turn(turned)
        for records in [self.records, turned]:
            planes = records["planes"].reshape(len(records), 49, samples.PLANES)
            empty, candidate, mine, joined_to_top = (planes[..., p] > 0 for p in [0, 1, 4, 12])
            np.testing.assert_allclose((records["policy"] * candidate).sum(1), 65535, atol=49)
            self.assertTrue(joined_to_top[:, :7][empty[:, :7]].all())
            self.assertTrue((records["owners"][mine] == 1).all())
            np.testing.assert_array_equal(np.take_along_axis(mine, records["roots"], 1), mine)


if __name__ == "__main__":
    unittest.main()

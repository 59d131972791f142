"""A tiny self-play, train, export and load cycle, run with the debug build."""

import json
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from unittest import mock

import numpy as np

PROJECT = Path(__file__).resolve().parents[2]
TRAIN = PROJECT / "src/bin/lab/train"
SHIPPED = PROJECT / "assets/net"
PROGRAMS = PROJECT / "target/debug"
sys.path.insert(0, str(TRAIN))

import export  # noqa: E402
import fused  # noqa: E402
import gate  # noqa: E402
import model  # noqa: E402
import samples  # noqa: E402
import store  # noqa: E402
import torch  # noqa: E402


def shipped_net():
    return model.Net.restore(torch.load(SHIPPED / "net.pt"))


class Cycle(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.best = shutil.copytree(SHIPPED, cls.folder / "best")
        # Another machine's shard.
        command = [PROGRAMS / "sixfold-lab", "selfplay", cls.folder / "samples", "--sizes=9"]
        subprocess.run([*command, "--games=4", "--visits=8"], check=True)
        [foreign] = store.shards_in(cls.folder / "samples")
        cls.records = np.fromfile(foreign.path, samples.layout(9))
        cls.first = cls.loop("--from-nothing", "--generations=1")
        cls.after_first = (cls.folder / "latest.bin").read_bytes()
        cls.resumed = cls.loop("--generations=2", "--gate-every=2", "--gate-score=0")

    @classmethod
    def loop(cls, *options):
        command = [sys.executable, TRAIN / "loop.py", cls.folder, *options, "--sizes=7:1,8:1"]
        command += ["--positions=100", "--first-positions=100", "--shard=50", "--visits=8"]
        command += ["--gate-visits=8"]
        command += ["--gate-games=2", "--gate-size=7"]
        command += ["--best", cls.best, "--programs", PROGRAMS, "--threads=1"]
        return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout

    def test_a_second_run_carries_on_and_trains(self):
        self.assertIn("generation 1 ", self.first)
        self.assertNotIn("generation 1 ", self.resumed)
        self.assertRegex(self.resumed, r"generation 2 .* policy \d")
        self.assertNotEqual((self.folder / "latest.bin").read_bytes(), self.after_first)

    def test_the_engine_plays_a_match_with_the_export(self):
        games = (self.folder / "gate.jsonl").read_text().splitlines()
        winners = [game["winner"] for game in map(json.loads, games) if "winner" in game]
        self.assertEqual([winner in ("A", "B") for winner in winners], [True, True])

    def test_a_promoted_net_replaces_the_best(self):
        self.assertEqual(
            (self.best / "net.bin").read_bytes(), (self.folder / "latest.bin").read_bytes()
        )

    def test_the_tally_counts_every_machines_positions_once(self):
        *earlier, promoted = gate.history(self.best)
        self.assertEqual(earlier, gate.history(SHIPPED))
        self.assertEqual(promoted["positions"]["9"], len(self.records))
        window = store.shards_in(self.folder / "window")
        self.assertEqual(sum(promoted["positions"].values()), store.total(window))

    def test_the_shipped_checkpoint_exports_to_the_shipped_net(self):
        self.assertEqual(export.to_bytes(shipped_net()), (SHIPPED / "net.bin").read_bytes())

    def test_the_errors_of_rounded_weights_cancel(self):
        torch.manual_seed(1)
        matrix, inputs = 24 * torch.randn(336, 48), 0.1 + torch.rand(336)
        rounded = export.rounded(matrix, inputs)
        self.assertTrue(torch.equal(rounded, rounded.round()))
        self.assertLessEqual((rounded - matrix).abs().max(), 0.75)
        ours, plain = ((inputs @ (each - matrix)).norm() for each in [rounded, matrix.round()])
        self.assertLess(ours, plain / 10)

    def test_no_layer_of_the_shipped_net_has_fallen_silent(self):
        live_channels = (shipped_net().moments[1:, :, 0] > 1e-3).sum(1)
        self.assertGreater(live_channels.min(), 0.9 * model.CHANNELS)

    def test_the_sparse_trunk_matches_pytorchs_forwards_and_backwards(self):
        with mock.patch.object(fused, "MAY_USE_TILES", False):
            self.assertLess(max(self.errors_of_the_fused_trunk()), 0.01)

    @unittest.skipUnless(torch.cpu._is_amx_tile_supported(), "the processor has no matrix unit")
    def test_the_tiled_trunk_matches_pytorchs_with_factors_in_bfloat16(self):
        exact = model.convolve

        def convolve(cells, taps, bias):
            return exact(cells.bfloat16().float(), taps.bfloat16().float(), bias)

        with mock.patch.object(model, "convolve", convolve):
            self.assertLess(max(self.errors_of_the_fused_trunk()), 0.05)

    def errors_of_the_fused_trunk(self):
        torch.manual_seed(1)
        net, batch = shipped_net(), samples.Batch.of(self.records[:8], torch.device("cpu"))
        planes = torch.nn.functional.pad(batch.planes, (0, model.CHANNELS - model.PLANES))
        # Noise breaks ties for a maximum, which the two settle differently.
        planes *= 1 + 0.1 * torch.rand_like(planes)
        slopes = [torch.randn_like(planes), 0.01 * torch.randn_like(net.moments)]
        weights = [net.stem, net.firsts, net.seconds, net.contexts, net.biases]

        def results(trunk):
            outputs = trunk(planes, batch.roots, *net.trunk_weights())
            return [*outputs, *torch.autograd.grad(outputs, weights, slopes)]

        pairs = zip(results(fused.trunk), results(model.dense_trunk), strict=True)
        return [((ours - theirs).norm() / theirs.norm()).item() for ours, theirs in pairs]

    def test_samples_make_sense_either_way_up(self):
        turned = self.records.copy()
        samples.half_turn(turned)
        for records in [self.records, turned]:
            planes = records["planes"].reshape(len(records), 81, model.PLANES)
            empty, candidate, mine, joined_to_top = (planes[..., p] > 0 for p in [0, 1, 4, 12])
            np.testing.assert_allclose((records["policy"] * candidate).sum(1), 65535, atol=81)
            self.assertTrue(records["reply"][empty].any())
            self.assertFalse(records["reply"][~empty].any())
            self.assertTrue(joined_to_top[:, :9][empty[:, :9]].all())
            self.assertTrue((records["owners"][mine] == 1).all())
            np.testing.assert_array_equal(np.take_along_axis(mine, records["roots"], 1), mine)


if __name__ == "__main__":
    unittest.main()

#!/usr/bin/env bash
# Builds the engine and runs the training loop: train.sh FOLDER [OPTIONS], or --help.
set -euo pipefail

here="$(dirname "$0")"
cargo build --manifest-path "$here/../../../../Cargo.toml" --release --features lab \
  --bin sixfold-lab --bin sixfold-htp
exec "$here/python.sh" -u "$here/loop.py" "$@"

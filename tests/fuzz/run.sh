#!/usr/bin/env bash
# Fuzzes one reader with libFuzzer. Findings and the growing corpus go to target/fuzz/READER/.
# Usage: tests/fuzz/run.sh record|save|backup|htp [SECONDS]
set -euo pipefail
cd "$(dirname "$0")/../.."
export READER=$1
host=$(rustc --print host-tuple) out=target/fuzz

cp Cargo.lock tests/fuzz
coverage=(-Cllvm-args=-sanitizer-coverage-{level=3,inline-8bit-counters,pc-table,trace-compares})
RUSTFLAGS="-Cpasses=sancov-module ${coverage[*]}" \
    cargo build --quiet --manifest-path tests/fuzz/Cargo.toml --target "$host" --target-dir $out

mkdir -p "$out/$READER/corpus"
"$out/$host/debug/fuzz" -max_total_time="${2:-600}" -timeout=20 -print_final_stats=1 \
    -artifact_prefix="$out/$READER/" "$out/$READER/corpus" "tests/fuzz/seeds/$READER"

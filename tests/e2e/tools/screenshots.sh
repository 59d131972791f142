#!/usr/bin/env bash
# Makes the README's pictures by playing the app. Needs Xvfb and ImageMagick.
set -euo pipefail
cd "$(dirname "$0")/../../.."
shots=$(mktemp -d)
trap 'rm -rf "$shots"' EXIT
cargo build --quiet --features lab --bin sixfold-lab
shoot() { xvfb-run -a "${CARGO_TARGET_DIR:-target}/debug/sixfold-lab" shoot --out "$shots" --density "$1" "$2"; }
repeat() { for ((i = 0; i < $1; i++)); do printf '%s; ' "$2"; done; }

# The engine plays both sides: a hint moves the cursor, and Enter plays there.
hinted_move='key h; settle; key Enter; settle'
shoot 2 "size 360x720; shot home; tap Play Hex|Medium|Expert|Start game|b3; settle
    $(repeat 10 "$hinted_move") tap 5,5; shot hex"
shoot 2 "size 360x720; dark; tap Play Hex Stack|Play: Relaxed endless; settle
    $(printf 'key %s; tap %s; settle; ' 1 c2 2 b3 3 d3 1 c4 2 a1 3 e1 1 b1 2 e3 3 a3 1 d1)
    shot stack"
shoot 2 "size 360x720; dark; open tests/data/review-60.txt; settle; shot review"
shoot 1 "size 1280x800; tap Play Hex|Standard|Expert|Start game|c2; settle
    $(repeat 16 "$hinted_move") tap 5,5; shot desktop"

mkdir -p docs/images
convert "$shots"/{home,hex,stack,review}.png -background none -bordercolor none -border 12x0 +append \
    -resize 50% -strip docs/images/phones.png
convert "$shots/desktop.png" -strip docs/images/desktop.png

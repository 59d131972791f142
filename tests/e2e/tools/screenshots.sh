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
# The Journey's level 30, part of the way through its stored win.
printf '%s' '{"player1-stack":"{\"version\":2,\"journey\":{\"29\":{\"stars\":3,\"placements\":11}}}"}' \
    > "$shots/save.json"
stack_moves=$(sed -n '30s/.*par //p' assets/stack/deals.txt | cut -d ' ' -f 1-13 |
    sed -E 's/([1-3])([a-g][1-7])/key \1; tap \2; settle;/g')
shoot 2 "size 360x720; load $shots/save.json; tap Play Hex Stack|Play: Journey; $stack_moves shot stack"
shoot 2 "size 360x720; dark; open tests/data/review-60.txt; settle; shot review"
shoot 1 "size 1280x800; tap Play Hex|Standard|Expert|Start game|c2; settle
    $(repeat 16 "$hinted_move") tap 5,5; shot desktop"

mkdir -p docs/images
convert "$shots"/{home,hex,stack,review}.png -background none -bordercolor none -border 12x0 +append \
    -resize 50% -strip docs/images/phones.png
convert "$shots/desktop.png" -strip docs/images/desktop.png

#!/usr/bin/env bash
# Packs a compiled game into FOLDER/sixfold.html and the installable FOLDER/site/.
# Usage, from the repository's root: pack.sh WASM FOLDER
set -euo pipefail
wasm=$1 out=$2 page=src/platform/web/page words=assets/words/en/page.ftl

# The folder of a crate that this build depends on.
crate() {
    cargo metadata --locked --format-version 1 --filter-platform wasm32-unknown-unknown |
        grep -o "\"manifest_path\":\"[^\"]*/$1-[0-9][^\"/]*" | cut -d'"' -f4
}

# Joins modules, given in dependency order, into one script.
join_modules() {
    for name in "$@"; do cat "$page/$name.js"; done | perl -0777 -pe 's/^import .*?;\n//msg; s/^export //mg'
}

# Puts the catalogue's message in place of each {{key}}.
worded() { perl -pe 'BEGIN { open F, shift; %said = map /^([\w-]+) = (.*)/, <F> } s/\{\{(.+?)\}\}/$said{$1}/g' "$words" "$1"; }

script() { printf '<script%s>\n%s\n</script>\n' "${1:+ $1}" "$(cat)"; }
# Top-level names survive, which the scripts need in order to find each other.
minify() { esbuild --minify --log-level=error; }
encode() { base64 | tr -d '\n'; }

# Each loader needs a script of its own, because their names collide.
scripts=$(
    set -e
    minify <"$(crate miniquad)/js/gl.js" | script
    minify <"$(crate sapp-jsutils)/js/sapp_jsutils.js" | script
    join_modules parcels worker | minify | script 'id="worker" type="text/plain"'
    grep -H '^page-' assets/words/*/page.ftl | sed -E 's|^assets/words/([a-z]+)/page.ftl:|\1 |' | script 'id="words" type="text/plain"'
    join_modules words parcels loop input mirror history storage thinkers sound transfer fonts main | minify | script 'type="module"'
)

for import in $(perl -0777 -ne 'print substr($_, pos, ord $1), "\n" while /\x03env([\x01-\x40])/g' "$wasm"); do
    grep -qw -- "$import" <<<"$scripts" || { echo "the page does not supply the import $import" >&2; exit 1; }
done

# This packs 4% tighter than gzip itself.
game=$(libdeflate-gzip -12 <"$wasm" | encode | script 'id="game" type="text/plain"')

# The page, with these links in its head.
page() {
    while IFS= read -r line; do
        case $line in
            '<!-- links -->') printf '%s\n' "<link rel=\"icon\" href=\"data:image/svg+xml;base64,$(encode <assets/icon/sixfold.svg)\">" "$@" ;;
            '<!-- scripts -->') printf '%s\n' "$game" "$scripts" ;;
            *) printf '%s\n' "$line" ;;
        esac
    done < <(worded "$page/index.html")
}

mkdir -p "$out/site"
page >"$out/sixfold.html"
page '<link rel="manifest" href="manifest.json">' '<link rel="apple-touch-icon" href="icon-maskable.png">' >"$out/site/index.html"
worded src/platform/web/site/manifest.json >"$out/site/manifest.json"
cp src/platform/web/site/service-worker.js assets/icon/icon-{192,512,maskable}.png "$out/site"

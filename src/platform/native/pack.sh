#!/usr/bin/env bash
# Packs the native programs for download, as FOLDER/sixfold-SYSTEM.zip or .tar.gz.
# Usage, from the repository's root: pack.sh linux|macos|windows PROGRAMS FOLDER
set -euo pipefail
system=$1 programs=$2
mkdir -p "$3"
archive=$(cd "$3" && pwd)/sixfold-$system
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
mkdir "$stage/sixfold"
cp README.md LICENSE assets/licenses.txt "$stage/sixfold"

case $system in
    linux)
        cp "$programs"/sixfold{,-htp} assets/sixfold.desktop assets/icon/sixfold.svg "$stage/sixfold"
        tar -czf "$archive.tar.gz" -C "$stage" sixfold
        ;;
    windows)
        cp "$programs"/sixfold{,-htp}.exe "$stage/sixfold"
        (cd "$stage" && 7z a -tzip "$archive.zip" sixfold)
        ;;
    macos)
        app=$stage/sixfold/Sixfold.app
        version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
        mkdir -p "$app"/Contents/{MacOS,Resources} "$stage/sixfold.iconset"
        cp "$programs/sixfold" "$app/Contents/MacOS"
        cp "$programs/sixfold-htp" "$stage/sixfold"
        sed "s/VERSION/$version/" assets/Info.plist >"$app/Contents/Info.plist"
        cp assets/icon/icon-512.png "$stage/sixfold.iconset/icon_512x512.png"
        iconutil --convert icns --output "$app/Contents/Resources/sixfold.icns" "$stage/sixfold.iconset"
        # Without a signature, if only an anonymous one, macOS calls a bundle damaged.
        codesign --force --sign - "$app"
        ditto -c -k --keepParent "$stage/sixfold" "$archive.zip"
        ;;
    *)
        echo "pack.sh: no system is called $system" >&2
        exit 2
        ;;
esac

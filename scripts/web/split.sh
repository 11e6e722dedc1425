#!/usr/bin/env bash
# Does Trunk's work for a wasm that has the `split` feature, which Trunk cannot: cuts it into parts, binds and
# optimises them, and has finish.js make dist/ of them.
set -euo pipefail
# shellcheck source=scripts/env.sh
. "$(dirname "$0")/../env.sh"
[ $# = 2 ] || die "Usage: scripts/web/split.sh WASM WORKER_WASM"
mkdir -p "$root/target"
stage=$(mktemp -d "$root/target/split-XXXXXX")
trap 'rm -rf "$stage"' EXIT

wasm-split-cli "$1" "$stage" --out-name emberwire
cd "$root"
# The parts reach the main wasm through the linker's exports.
wasm-bindgen "$stage/emberwire.wasm" --out-dir "$stage" --target web --no-typescript \
  --keep-lld-exports --no-demangle
wasm-bindgen "$2" --out-dir "$stage" --target web --no-typescript
rm -f "$stage/emberwire.wasm" "$stage/package.json"

read -ra flags < <(sed -n 's/.*data-wasm-opt-params="\([^"]*\)".*/\1/p' index.html)
# It warns of a name subsection in each part, and strips all names anyway.
for file in "$stage"/*.wasm; do
  wasm-opt -Oz "${flags[@]}" --output "$file" "$file"
done

sed '/<link data-trunk /d' index.html >"$stage/index.html"
TRUNK_STAGING_DIR=$stage TRUNK_PROFILE=release node scripts/web/finish.js
rm -rf dist
mkdir dist
cp -R "$stage/." dist

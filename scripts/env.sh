# shellcheck shell=bash
# Sourced by the other scripts. Each `need_*` takes a tool that already works, else installs it
# with micromamba where there is one, else with rustup, cargo, npm or apt. Progress goes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
tools=${EMBERWIRE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/emberwire}
export PATH="$tools/conda/bin:$tools/cargo/bin:$tools/npm/bin:$PATH:$HOME/.cargo/bin"
rust_minor=96
wasm_opt_version=121 # the oldest that was tried; Debian 12's 108 rejects the flags in index.html
wasm_split_version=0.2.4 # scripts/web/parts.js reads the loader that this version writes
wasm=wasm32-unknown-unknown

say() { printf '%s\n' "$*" >&2; }
die() { say "$*"; exit 1; }
have() { command -v "$1" >/dev/null; }

from_conda() {
  have micromamba || return 1
  local verb=create
  [ -d "$tools/conda/conda-meta" ] && verb=install
  say "Installing $* in $tools/conda"
  micromamba "$verb" --yes --quiet --prefix "$tools/conda" --channel conda-forge "$@" >&2 && hash -r
}

from_cargo() {
  say "Building $1 in $tools/cargo. This takes a few minutes, once."
  cargo install --root "$tools/cargo" "$@" >&2 && hash -r
}

from_npm() {
  say "Installing $1 in $tools/npm"
  npm install --global --prefix "$tools/npm" --no-audit --no-fund "$1" >&2 && hash -r
}

from_apt() {
  have apt-get || return 1
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
  if [ "$(id -u)" != 0 ]; then
    sudo -n true 2>/dev/null || { say "To install it, run: sudo apt-get install $*"; return 1; }
    apt=(sudo -n "${apt[@]}")
  fi
  say "Installing $*"
  "${apt[@]}" update >&2 && "${apt[@]}" install --yes --no-install-recommends "$@" >/dev/null && hash -r
}

rust_works() {
  have rustc && have cargo &&
    [ "$(rustc --version | cut -d. -f2)" -ge "$rust_minor" ] &&
    [ -d "$(rustc --print target-libdir --target "$wasm")" ]
} 2>/dev/null

need_rust() {
  rust_works && return
  if ! from_conda "rust=1.$rust_minor" "rust-std-$wasm=1.$rust_minor"; then
    have rustup || die "Install rustup (https://rustup.rs) or micromamba, then run this again."
    export RUSTUP_TOOLCHAIN=1.$rust_minor
    rust_works || rustup toolchain install "$RUSTUP_TOOLCHAIN" --target "$wasm" >&2
  fi
  rust_works || die "Could not set up Rust 1.$rust_minor with the $wasm target."
}

# The command and the library share a private format, so their versions must be equal.
# A mirror may lack the very releases that the command's own lock file names.
need_wasm_bindgen() {
  local version
  version=$(grep -A1 -x 'name = "wasm-bindgen"' "$root/Cargo.lock" | sed -n 's/^version = "\(.*\)"/\1/p')
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] ||
    from_cargo wasm-bindgen-cli --version "$version" --locked ||
    from_cargo wasm-bindgen-cli --version "$version"
}

need_node() {
  { have node && [ "$(node -p 'process.versions.node.split(".")[0]')" -ge 20 ]; } ||
    from_conda nodejs=22 || die "Install Node.js 20 or later, then run this again."
  local installed=$root/node_modules/.installed-lock
  cmp -s "$root/package-lock.json" "$installed" && return
  (cd "$root" && npm ci --no-audit --no-fund >&2) && cp "$root/package-lock.json" "$installed"
}

trunk_works() { [[ $(trunk --version 2>/dev/null) == "trunk 0.21."* ]]; }

# A package comes first: building Trunk is slow, and fails under GCC 16.
need_trunk() {
  trunk_works || from_conda trunk=0.21 ||
    { have brew && brew install trunk >&2 && hash -r && trunk_works; } ||
    from_cargo trunk --version '^0.21' --locked ||
    die "Install Trunk 0.21 from your system's packages or https://trunkrs.dev, then run this again."
}

wasm_opt_works() {
  [[ $(wasm-opt --version 2>/dev/null) =~ version\ ([0-9]+) ]] &&
    [ "${BASH_REMATCH[1]}" -ge "$wasm_opt_version" ]
}

# Debian's and Ubuntu's packages are too old, and so is the crate. The one on npm is slower.
need_wasm_opt() {
  wasm_opt_works || { from_conda "binaryen>=$wasm_opt_version" && wasm_opt_works; } ||
    { from_npm "binaryen@$wasm_opt_version.0.0" && wasm_opt_works; } ||
    die "Install Binaryen $wasm_opt_version or later, then run this again."
}

# The command cannot tell its version, so cargo is asked.
need_wasm_split() {
  [[ $(cargo install --list --root "$tools/cargo") == *"wasm_split_cli_support v$wasm_split_version:"* ]] ||
    from_cargo wasm_split_cli_support --version "$wasm_split_version" --locked --features build-binary
}

need_dev_tools() {
  need_rust
  need_node
  need_wasm_bindgen
  need_trunk
}

need_build_tools() {
  need_rust
  need_node
  need_wasm_bindgen
  need_wasm_split
  need_wasm_opt
}

# Sets CHROMIUM, unless it is set already.
need_chromium() {
  local name
  if [ -z "${CHROMIUM:-}" ]; then
    have chromium || have google-chrome || from_apt chromium chromium-driver || true
    for name in google-chrome chromium-browser chromium; do
      have "$name" && CHROMIUM=$(command -v "$name")
    done
  fi
  [ -n "${CHROMIUM:-}" ] || die "Install Chromium, or set CHROMIUM to its path."
  export CHROMIUM
  have chromedriver || from_apt chromium-driver || die "Install chromedriver."
}

# The browser tests run sooner in it, and use the whole Chromium where it cannot be had.
want_headless_shell() { have chromium-headless-shell || from_apt chromium-headless-shell || true; }

# Layout tests measure text, and a bare server has no fonts of a phone's widths.
need_fonts() {
  have dpkg || return 0
  local fonts=(fonts-roboto-unhinted fonts-liberation fonts-urw-base35 fonts-noto-cjk)
  dpkg --status "${fonts[@]}" >/dev/null 2>&1 || from_apt "${fonts[@]}" || true
}

need_shellcheck() { have shellcheck || from_conda shellcheck || from_apt shellcheck; }
need_actionlint() { have actionlint || from_conda actionlint; }
need_webkit() { { have WebKitWebDriver && have xvfb-run && have xauth; } || from_apt webkit2gtk-driver xvfb xauth; }

need_firefox() {
  { have firefox || have firefox-esr || from_apt firefox-esr; } &&
    { have geckodriver || from_conda geckodriver || from_cargo geckodriver; }
}

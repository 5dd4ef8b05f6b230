# Finds or installs what the scripts need. Sourced from the repository's root.
# shellcheck shell=bash

readonly WASM_TARGET=wasm32-unknown-unknown
# The oldest pair of compiler and WebAssembly library on conda-forge that builds Recess.
readonly CONDA_RUST_VERSION=1.96.0
readonly LEPTOSFMT_VERSION=0.1.33
readonly CACHE="${XDG_CACHE_HOME:-$HOME/.cache}/recess"
readonly SERVERS="$CACHE/servers"
readonly CONDA_RUST="$CACHE/rust-$CONDA_RUST_VERSION"

say() { printf '\033[1m== %s\033[0m\n' "$*" >&2; }

fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

has() { command -v "$1" >/dev/null; }

as_root() {
  if [[ $EUID -eq 0 ]]; then
    "$@"
  elif has sudo; then
    sudo "$@"
  else
    fail "Please run this as root, then try again: $*"
  fi
}

# install_debian WHAT PACKAGE...: elsewhere than on Debian, it names WHAT and stops.
install_debian() {
  local what=$1
  shift
  has apt-get || fail "Please install $what, then run this again."
  [[ $EUID -eq 0 ]] || has sudo || fail "Please run this as root, then try again: apt-get install $*"
  say "Installing $what (Debian packages: $*)"
  as_root apt-get update -qq >&2
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >&2
}

rust_is_new_enough() {
  local needed found
  needed=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
  found=$(rustc --version 2>/dev/null | cut -d' ' -f2)
  [[ -n $found && $(printf '%s\n' "$needed" "$found" | sort -V | head -n 1) == "$needed" ]]
}

rust_is_ready() {
  rust_is_new_enough && [[ -d $(rustc --print target-libdir --target $WASM_TARGET) ]]
}

try_rustup() {
  # Ahead of Debian's own cargo, which is too old.
  export PATH="${CARGO_HOME:-$HOME/.cargo}/bin:$PATH"
  if ! has rustup && has apt-get && ! has micromamba; then
    has curl || install_debian curl curl ca-certificates
    say "Installing Rust with rustup, into ~/.rustup and ~/.cargo"
    curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y --no-modify-path >&2 || return
  fi
  has rustup || return
  rust_is_ready && return
  if ! rust_is_new_enough; then
    say "Installing the current stable Rust with rustup"
    rustup toolchain install stable >&2 || return
    export RUSTUP_TOOLCHAIN=stable
  fi
  say "Adding Rust's WebAssembly target with rustup"
  rustup target add $WASM_TARGET >&2 && rust_is_ready
}

try_conda_forge() {
  if [[ ! -d $CONDA_RUST/lib/rustlib/$WASM_TARGET ]]; then
    has micromamba || return
    say "Installing Rust $CONDA_RUST_VERSION from conda-forge, into $CONDA_RUST"
    micromamba create -y -q -p "$CONDA_RUST" -c conda-forge \
      "rust=$CONDA_RUST_VERSION" "rust-std-$WASM_TARGET=$CONDA_RUST_VERSION" >&2 || return
  fi
  say "Using the Rust in $CONDA_RUST"
  export PATH="$CONDA_RUST/bin:$PATH"
  rust_is_ready
}

need_rust() {
  has cc || install_debian "a C compiler" build-essential
  rust_is_ready || try_rustup || try_conda_forge ||
    fail "Please install Rust from https://rustup.rs and run 'rustup target add $WASM_TARGET'. Where rustup cannot download, install micromamba and run this again."
}

need_rust_linters() {
  cargo clippy --version &>/dev/null && cargo fmt --version &>/dev/null && return
  has rustup || fail "Please install clippy and rustfmt, then run this again."
  say "Installing clippy and rustfmt with rustup"
  rustup component add clippy rustfmt
}

# It formats the `view!` macros, which rustfmt leaves alone.
need_leptosfmt() {
  export PATH=$CACHE/leptosfmt/bin:$PATH
  [[ $(leptosfmt --version 2>/dev/null) == *" $LEPTOSFMT_VERSION" ]] && return
  say "Installing leptosfmt $LEPTOSFMT_VERSION, into $CACHE/leptosfmt"
  cargo install --quiet --locked --debug --root "$CACHE/leptosfmt" "leptosfmt@$LEPTOSFMT_VERSION"
}

node_is_new_enough() {
  has npm && node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)'
}

need_node_packages() {
  has npm || install_debian "Node.js 20 or later, with npm" nodejs npm
  if ! node_is_new_enough; then
    # Debian 12 has Node.js 18, which can still fetch a newer one from the npm registry.
    say "Installing Node.js 22 into target/node"
    npm install --silent --no-save --prefix target/node node@22
    export PATH="$PWD/target/node/node_modules/.bin:$PATH"
    node_is_new_enough || fail "Please install Node.js 20 or later, then run this again."
  fi
  if [[ ! node_modules/.package-lock.json -nt package-lock.json ]]; then
    say "Installing the npm packages"
    npm ci --ignore-scripts
  fi
}

need_chromium() {
  [[ -n ${CHROMIUM:-} ]] || has chromium || has chromium-browser ||
    install_debian "Chromium (or set CHROMIUM to its path)" chromium fonts-liberation
}

# Whether words fit depends on the font, so the tests always have the same one. It has Tamil too.
need_fonts() {
  [[ -n $(fc-list "Noto Sans Tamil") ]] || install_debian "the Noto fonts" fonts-noto-core
}

# need_program PROGRAM PACKAGE
need_program() {
  has "$1" || install_debian "$1" "$2"
}

# Unpacks Debian's packages, since installing a server's would start a service on a public port.
unpack_debian() {
  has apt-get || fail "Please install $1, then run this again."
  say "Unpacking Debian's $* into $SERVERS"
  as_root apt-get update -qq >&2
  mkdir -p "$SERVERS"
  (
    cd "$SERVERS" && apt-get download -qq "$@" >&2 || exit
    for package in *.deb; do dpkg-deb --extract "$package" . && rm "$package"; done
  )
}

need_daemon() {
  has "$1" || unpack_debian "$1"
  has "$1" || fail "Please install $1, then run this again."
}

need_pgbouncer() {
  local libraries
  has pgbouncer && return
  has apt-cache || fail "Please install pgbouncer, then run this again."
  as_root apt-get update -qq >&2
  # Their names change from one Debian release to the next. Every system has its other libraries.
  mapfile -t libraries < <(apt-cache depends pgbouncer | grep -Eo 'lib(c-?ares|event).*')
  unpack_debian pgbouncer "${libraries[@]}"
  # A script takes its place on the PATH, to show it where those libraries are.
  mv "$SERVERS/usr/sbin/pgbouncer" "$SERVERS/pgbouncer"
  printf '#!/usr/bin/env bash\nLD_LIBRARY_PATH=%q exec %q "$@"\n' \
    "$(echo "$SERVERS"/usr/lib/*-linux-*)" "$SERVERS/pgbouncer" >"$SERVERS/usr/sbin/pgbouncer"
  chmod +x "$SERVERS/usr/sbin/pgbouncer"
}

# need_conda_program PROGRAM HOME_PAGE: for one that Debian does not have.
need_conda_program() {
  has "$1" && return
  has micromamba || fail "Please install $1 from $2, or install micromamba, then run this again."
  say "Installing $1 from conda-forge, into $CACHE/$1"
  micromamba create -y -q -p "$CACHE/$1" -c conda-forge "$1" >&2
  mkdir -p "$SERVERS/usr/bin"
  ln -sf "$CACHE/$1/bin/$1" "$SERVERS/usr/bin/$1"
}

# The tests start each of these themselves, on a loopback port of their own.
need_servers() {
  # Debian puts some in /usr/sbin, which a user's PATH leaves out.
  export PATH=$PATH:/usr/sbin:$SERVERS/usr/sbin:$SERVERS/usr/bin
  postgres_programs >/dev/null || install_debian "the PostgreSQL server" postgresql
  PATH=$(postgres_programs):$PATH
  need_daemon nats-server
  need_daemon nginx
  need_daemon caddy
  need_daemon pebble
  need_pgbouncer
  need_conda_program mailpit https://mailpit.axllent.org
  need_program faketime faketime
  need_program openssl openssl
  need_program pkill procps
  need_program curl curl
  need_program ip iproute2
}

# Call need_servers first, which sets the PATH. The packages' recommendations would bring a whole desktop.
need_firefox_and_webkit() {
  has firefox-esr || has firefox || install_debian Firefox --no-install-recommends firefox-esr
  need_conda_program geckodriver https://github.com/mozilla/geckodriver
  has WebKitWebDriver || install_debian "WebKitGTK's WebDriver" --no-install-recommends webkit2gtk-driver
  has xvfb-run && has xauth && return
  install_debian Xvfb --no-install-recommends xvfb xauth
}

# Building a static binary for either processor, on either. Sourced after setup.sh.
# shellcheck shell=bash

debian_name_of() {
  case $1 in
    x86_64) echo amd64 ;;
    aarch64) echo arm64 ;;
    *) fail "There is no build for $1. Choose x86_64 or aarch64." ;;
  esac
}

# Rust brings musl itself, but SQLite and ring are written in C and need its headers. The package is only
# unpacked, with lists of its own, so the system need not be told of another processor.
need_musl_headers() {
  local folder=$CACHE/musl-$1 options
  [[ -d $folder/usr/include ]] && return
  say "Unpacking Debian's musl-dev for $1 into $folder"
  mkdir -p "$folder/lists/partial"
  options=(-qq -o "Dir::State::Lists=$folder/lists" -o "Dir::Cache=$folder" -o Debug::NoLocking=true
    -o "APT::Architecture=$(debian_name_of "$1")" -o "APT::Architectures=$(debian_name_of "$1")")
  apt-get "${options[@]}" update >&2
  (cd "$folder" && apt-get "${options[@]}" download musl-dev >&2 && dpkg-deb --extract musl-dev_*.deb .)
  rm -r "$folder/lists" "$folder"/*.deb
}

# build_static PROCESSOR CARGO_FLAG...
build_static() {
  local target=$1-unknown-linux-musl compiler=$1-linux-gnu-gcc flags name
  need_program "$compiler" "gcc-${1/_/-}-linux-gnu"
  [[ -d $(rustc --print target-libdir --target "$target") ]] || rustup target add "$target" >&2
  need_musl_headers "$1"
  flags="-nostdinc -isystem $CACHE/musl-$1/usr/include/$1-linux-musl -isystem $("$compiler" -print-file-name=include)"
  # Both of these would call helpers that only the GNU C library has.
  flags+=" -U_FORTIFY_SOURCE"
  [[ $1 != aarch64 ]] || flags+=" -mno-outline-atomics"
  name=${target//-/_}
  env "CC_$name=$compiler" "CFLAGS_$name=$flags" "CARGO_TARGET_${name^^}_LINKER=$compiler" \
    cargo build --release --locked -p recess --target "$target" "${@:2}"
}

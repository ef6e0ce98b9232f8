# shellcheck shell=bash
# The toolchains for other machines than this one: the browser, and ARM. Sourced by ./run, whose functions it uses.

# Debian 12's Emscripten lacks much of C++20, and conda-forge's newest fails to link.
emscripten_version=3.1.58

has_new_emscripten() {
  command -v emcc >/dev/null &&
    printf '%s\n' "$emscripten_version" "$(emcc -dumpversion)" | sort --check=quiet --version-sort
}

# Runs a command with the Emscripten on the PATH if that will do, or else with one in build/, which it first installs.
with_emscripten() {
  if has_new_emscripten; then
    "$@"
    return
  fi
  if ! command -v micromamba >/dev/null; then
    say "the browser client needs Emscripten $emscripten_version or later on the PATH (Debian 13's package will do)," \
      "or micromamba, with which to install it. The container image builds it by itself"
    exit 1
  fi
  need_from_conda build/emscripten "emscripten=$emscripten_version"
  micromamba run --prefix "$PWD/build/emscripten" "$@"
}

# build_wasm TARGET...    pack-map must have been built.
build_wasm() {
  need web
  with_emscripten emcmake cmake --preset wasm --log-level=WARNING >/dev/null
  with_emscripten cmake --build --preset wasm --parallel "$(jobs)" --target "$@" >&2
}

tidy_bindings() {
  local sysroot
  sysroot=$(with_emscripten em-config CACHE)/sysroot
  clang-tidy-22 -p build/wasm --quiet --extra-arg=--target=wasm32-unknown-emscripten "--extra-arg=--sysroot=$sysroot" \
    "--extra-arg=-isystem$sysroot/include/compat" client/web/bindings.cpp
}

# The cross compiler looks in /usr/include last, and finds there the libraries that are only headers.
pinned_hash_on_arm() {
  aarch64-linux-gnu-g++ -std=c++20 -O2 -static -I. -DFMT_HEADER_ONLY -o build/pinned-hash-aarch64 \
    shared/{math,text,world,game}/*.cpp tests/support/{long_simulation,worlds}.cpp tests/portable/pinned_hash.cpp
  qemu-aarch64 build/pinned-hash-aarch64
}

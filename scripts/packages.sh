# shellcheck shell=bash
# The system packages that each job needs, and `need`, which installs those that are missing. Sourced by ./run.

# shellcheck disable=SC2034  # The lists are read by name.
{
  apt_build=(g++ cmake ninja-build pkg-config libboost-dev libflatbuffers-dev flatbuffers-compiler libhwy-dev
    libsodium-dev libcli11-dev libtomlplusplus-dev nlohmann-json3-dev libpugixml-dev libspdlog-dev libfmt-dev libstb-dev
    libpng-dev zlib1g-dev libzstd-dev fonts-dejavu-core)
  apt_desktop=(libsdl2-dev)
  apt_test=(libgtest-dev libgmock-dev xvfb xauth xdotool imagemagick python3 python3-flatbuffers
    python3-dissononce python3-cryptography)
  apt_lint=(git clang-format-16 clang-tidy-22 shellcheck mypy flake8)
  apt_clang=(clang-16 libclang-rt-16-dev llvm-16)
  apt_bench=(ddnet-server iproute2 procps)
  apt_web=(esbuild)
  apt_emscripten=(emscripten)
  apt_browser=(chromium)
  apt_node=(nodejs npm)
  apt_package=(dpkg-dev file)
  apt_full=(iproute2 podman buildah runc mmdebstrap prometheus curl desktop-file-utils caddy
    g++-aarch64-linux-gnu qemu-user)

  brew_build=(cmake ninja pkg-config boost flatbuffers highway libsodium cli11 tomlplusplus nlohmann-json pugixml spdlog
    fmt libpng zstd font-dejavu)
  brew_desktop=(sdl2)
  brew_test=(googletest)
  brew_web=(esbuild emscripten)
}

say() { echo "run: $*" >&2; }

# need GROUP...
need() {
  if ! command -v apt-get >/dev/null; then
    list_without_apt "$@"
    return
  fi
  local group list package missing=() as_root=()
  for group in "$@"; do
    list="apt_${group}[@]"
    for package in "${!list}"; do
      [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
  done
  ((${#missing[@]})) || return 0
  say "installing ${missing[*]}"
  if ((EUID != 0)); then
    command -v sudo >/dev/null || { say "that needs root, and there is no sudo: install them, then run this again"; exit 1; }
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# need_node_modules FOLDER...    Node may have come from elsewhere than apt, with its own npm.
need_node_modules() {
  local folder
  command -v npm >/dev/null || need node
  for folder in "$@"; do
    [[ $folder/node_modules/.package-lock.json -nt $folder/package-lock.json ]] ||
      npm --prefix "$folder" ci --loglevel=error >&2
  done
}

# need_from_conda PREFIX PROGRAM[=VERSION]...    For programs that Debian 12 lacks.
need_from_conda() {
  [[ -d $1/bin ]] && return
  command -v micromamba >/dev/null || { say "this needs micromamba, to install ${*:2} from conda-forge"; exit 1; }
  say "installing ${*:2} from conda-forge in $1"
  micromamba create --yes --quiet --prefix "$PWD/$1" --channel conda-forge "${@:2}" >&2
}

# Without apt nothing is installed: CMake says what it cannot find, and this says what it is called.
list_without_apt() {
  [[ -f build/release/build.ninja ]] && return
  local group list manager=apt names=""
  command -v brew >/dev/null && manager=brew
  for group in "$@"; do
    list="${manager}_${group}[*]"
    names+=" ${!list:-}"
  done
  if [[ $manager == brew ]]; then
    say "this needs: brew install$names; and the stb headers, in a folder on CMAKE_PREFIX_PATH"
  else
    say "there is no apt here. Install your system's equivalents of these Debian packages:$names"
  fi
}

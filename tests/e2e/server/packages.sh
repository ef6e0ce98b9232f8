#!/usr/bin/env bash
# Installs the build in each of three ways, then hosts, plays and load-tests with the source tree out of sight.
# shellcheck source=tests/e2e/server/checks.sh
source "$(dirname "$0")/checks.sh"
trap 'jobs -p | xargs -r kill 2>/dev/null || true; rm -r "$scratch"' EXIT

# A program, in a mount namespace where the source tree is an empty folder.
# shellcheck disable=SC2016  # The inner shell expands them.
without_source=(env --chdir=/ unshare --mount sh -ec 'mount -t tmpfs none "$0"; exec "$@"' "$PWD")

use() {
  local prefix=$1 log=$1/log server client address
  desktop-file-validate "$prefix/share/applications/gridfire.desktop"
  [[ -f $prefix/lib/systemd/system/gridfire-server.service ]] || fail "there is no systemd unit in $prefix"
  "${without_source[@]}" "$prefix/bin/gridfire-map" check foundry >/dev/null
  "${without_source[@]}" "$prefix/bin/gridfire-server" --bind 127.0.0.1 --port 0 2>"$log" &
  server=$!
  soon grep -qs ' listening ' "$log"
  address=$(grep -oP 'address=\K\S+(?=/udp)' "$log")
  "${without_source[@]}" "$prefix/bin/gridfire-bots" "$address" --count 4 --duration 1s &>/dev/null
  SDL_VIDEODRIVER=dummy "${without_source[@]}" "$prefix/bin/gridfire" "$address" --name Ada --size 320x240 &
  client=$!
  soon prints ' Ada$' "$prefix/bin/gridfire-server" admin players
  kill "$client" "$server"
  wait "$client"
  wait "$server"
}

cmake --install build/release --prefix "$scratch/installed" >/dev/null
use "$scratch/installed"

cpack --config build/release/CPackConfig.cmake -B "$scratch/packages" >/dev/null
mkdir "$scratch/tarball"
tar --extract --file "$scratch"/packages/*.tar.gz --strip-components 1 --directory "$scratch/tarball"
use "$scratch/tarball"

prints 'libsodium.*' dpkg-deb --field "$scratch"/packages/*.deb Depends || fail "the .deb names no libraries"
dpkg-deb --extract "$scratch"/packages/*.deb "$scratch/deb"
use "$scratch/deb/usr"
echo "packages: passed"

#!/usr/bin/env bash
# Measures Debian's DDNet server under real UDP clients that move, aim and fire, and prints one line of JSON.
# It runs in a network namespace of its own that has only loopback. `./run bench` installs what it needs.
# Exit status 2 means that the run was not valid: datagrams were dropped, or a snapshot's checksum was wrong.
set -euo pipefail
self=$(readlink -f "$0")
clients=${1:-64} hz=${2:-50} seconds=${3:-8} port=8303
[[ $clients =~ ^[1-9][0-9]?$ && $clients -le 64 && $hz =~ ^(25|50)$ && $seconds =~ ^[1-9][0-9]?$ && $seconds -le 25 ]] ||
  { echo "usage: $0 [CLIENTS 1-64] [HZ 25|50] [SECONDS 1-25]" >&2; exit 64; }

if [[ -z ${ISOLATED:-} ]]; then
  as_root=()
  ((EUID == 0)) || as_root=(--map-root-user)
  ISOLATED=1 exec unshare "${as_root[@]}" --net "$self" "$@"
fi
[[ $(ip -o link show up | grep -vc ' lo:') == 0 ]] || { echo "not in an isolated namespace" >&2; exit 1; }
ip link set lo up

run=$(mktemp -d) && cd "$run"
# A storage.cfg of its own keeps the packaged autoexec and the home folder unread.
echo "add_path \$CURRENTDIR" >storage.cfg
mkdir maps && cp /usr/share/games/ddnet/data/maps/dm1.map maps/
cat >autoexec_server.cfg <<CFG
bindaddr 127.0.0.1
sv_ipv4only 1
sv_port $port
sv_register 0
sv_register_url "http://127.0.0.1:9/"
sv_dnsbl 0
sv_use_sql 0
sv_sixup 0
ec_port 0
sv_map dm1
sv_max_clients 64
sv_max_clients_per_ip 64
sv_connlimit_time 0
sv_high_bandwidth $((hz == 50))
CFG
HOME=$run XDG_DATA_HOME=$run timeout 44 /usr/games/DDNet-Server </dev/null >server.log 2>&1 &
guard=$!
trap 'kill $guard 2>/dev/null || true; wait $guard || true; cd /; rm -rf "$run"' EXIT
listening() { [[ $(ss -Hlun) == *"127.0.0.1:$port"* ]]; }
for _ in $(seq 50); do listening && break; sleep 0.1; done
listening || { cat server.log >&2; exit 1; }
node "$(dirname "$self")/clients.js" "$(ps -o pid= --ppid $guard | tr -d ' ')" $port "$clients" "$hz" "$seconds"

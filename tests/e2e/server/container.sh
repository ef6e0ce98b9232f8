#!/usr/bin/env bash
# Builds the image and uses it as an operator would, between two network namespaces. Options go to `podman build`.
# shellcheck source=tests/e2e/server/checks.sh
source "$(dirname "$0")/checks.sh"

store=$PWD/build/container
bin=$PWD/build/release/bin
inside=gridfire-inside-$$
outside=gridfire-outside-$$
server=192.0.2.2
gateway=192.0.2.1
player=192.0.2.7

engine() { podman --runtime runc --root "$store/root" --runroot "$store/run" --tmpdir "$store/tmp" "$@"; }
admin() { engine exec server gridfire-server admin "$@"; }
from_outside() { ip netns exec "$outside" "$@"; }
come_from() { ip -n "$outside" route replace "$server" dev wire src "$1"; }
bots() { from_outside "$bin/gridfire-bots" "$server" --ramp 0 "$@"; }
locked_down=(--pull=never --read-only --read-only-tmpfs=false --cap-drop all --security-opt no-new-privileges
  --ulimit nofile=1024:1024 --ulimit nproc=1024:1024 --network "ns:/run/netns/$inside")

clean_up() {
  set +e
  engine rm --force --ignore --time 0 server >/dev/null
  engine volume rm --force state >/dev/null
  ip netns pids "$outside" | xargs -r kill
  ip netns delete "$inside"
  ip netns delete "$outside"
  rm -r "$scratch"
} 2>/dev/null
trap clean_up EXIT

# Any user will do, so it is not the image's own.
start() {
  engine run --detach --replace --name server "${locked_down[@]}" --user 4321:4321 --volume state:/state \
    --volume "$scratch/maps:/maps:ro" --env GRIDFIRE_BOTS=6 localhost/gridfire >/dev/null
  soon prints ' listening ' engine logs server
}

actionlint
docker-compose --file docker/compose.yaml --profile '*' config --quiet

# The base is made from this machine's own package sources, so nothing is pulled.
mkdir -p "$store"
if ! engine image exists localhost/base; then
  mmdebstrap --quiet --variant=minbase --mode=root bookworm - "$(find /etc/apt/sources.list{.d/debian.sources,} -print -quit)" |
    engine import --quiet - localhost/base
fi
engine build --quiet --format docker --pull=never --network host --build-arg BASE=localhost/base \
  --file docker/Dockerfile --tag localhost/gridfire "$@" .
size=$(engine image inspect --format '{{.Size}}' localhost/gridfire)
((size < 15000000)) || fail "the image has $size bytes"
prints '^65532:65532$' engine image inspect --format '{{.Config.User}}' localhost/gridfire || fail "it runs as root"

ip netns add "$inside"
ip netns add "$outside"
ip link add wire netns "$inside" type veth peer name wire netns "$outside"
ip -n "$inside" address add "$server/24" dev wire
ip -n "$outside" address add "$gateway/24" dev wire
ip -n "$outside" address add "$player/24" dev wire
for link in lo wire; do
  ip -n "$inside" link set "$link" up
  ip -n "$outside" link set "$link" up
done
ip -n "$inside" route add default via "$gateway"

install -d -m 755 "$scratch/maps"
install -m 644 <(printf '######\n#....#\n#....#\n######\n') "$scratch/maps/yard.txt"
start
engine healthcheck run server || fail "it is not healthy"
come_from "$player"
prints 'application/wasm' from_outside curl --silent --compressed --output /dev/null --write-out '%{content_type}' \
  "http://$server:27700/engine.wasm" || fail "the image lacks the browser client"
fingerprint=$(engine logs server 2>&1 | grep -oP 'fingerprint=\K\w+')
engine run --rm "${locked_down[@]}" --entrypoint gridfire-bots localhost/gridfire 127.0.0.1 --count 40 --duration 1s \
  >/dev/null || fail "the image's own bots could not play"

come_from "$gateway"
# The image is built with other releases of the libraries than these bots are.
bots --count 40 --duration 2s --require 'snapshot_loss_percent<1' >/dev/null ||
  fail "those behind the proxy were limited as one, or could not read their snapshots"
prints 'shared_address' engine logs server || fail "the proxy is not in the log"
prints 'add --force' admin ban "$gateway" || fail "the proxy was banned"

come_from "$player"
prints 'connections-per-address' bots --count 33 --duration 1s || fail "the limit was not named"
prints 'started on yard' admin map yard || fail "the mounted map is missing"
from_outside xvfb-run -a "$bin/gridfire" "$server#$fingerprint" --name Ada --size 320x240 &>/dev/null &
soon prints "$player:.* Ada$" admin players
prints 'People removed: 1' admin ban Ada 1h testing || fail "the ban missed"
prints 'leave name=Ada .*reason=banned' engine logs server || fail "the ban is not in the log"

engine kill --signal KILL server >/dev/null
start
prints "fingerprint=$fingerprint" engine logs server || fail "the key changed"
prints 'banned' bots --count 1 --duration 1s || fail "the ban was lost"
admin unban "$player" >/dev/null

bots --count 8 --duration 60s &>"$scratch/bots" &
soon prints 'bot-8' admin players
began=${EPOCHREALTIME/./}
kill -TERM "$(engine inspect --format '{{.State.Pid}}' server)"
status=$(engine wait --interval 20ms server)
stop_ms=$(((${EPOCHREALTIME/./} - began) / 1000))
((status == 0 && stop_ms < 1000)) || fail "it stopped with $status after $stop_ms ms"
soon grep -qE 'shut ?down' "$scratch/bots"
echo "container: passed. The image has $size bytes, and stopped in $stop_ms ms"

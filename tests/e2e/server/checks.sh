# shellcheck shell=bash
# What the slow checks of the container and the packages share. It moves to the root of the source tree.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../../.."
scratch=$(mktemp -d)
export XDG_CONFIG_HOME=$scratch/config XDG_STATE_HOME=$scratch/state SDL_AUDIODRIVER=dummy

fail() { echo "FAILED: $*" >&2; exit 1; }

((EUID == 0)) || fail "this check makes namespaces, which needs root"

# prints PATTERN COMMAND...: whether the command's output, or its errors, match.
prints() { grep -qE -- "$1" <<<"$("${@:2}" 2>&1 || true)"; }

# soon COMMAND...: waits up to a minute for it to succeed.
soon() {
  local deadline=$((SECONDS + 60))
  until "$@"; do
    ((SECONDS < deadline)) || fail "never true: $*"
    sleep 0.2
  done
}

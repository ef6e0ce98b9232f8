#!/usr/bin/env bash
# Lays out the image's files in the folder $1: the programs, the libraries that they load, and the licences of both.
set -euo pipefail
image=$1

install -D --strip -t "$image/usr/bin" build/release/bin/gridfire-{server,bots}
install -D -m 644 LICENSE "$image/usr/share/doc/gridfire/copyright"

for library in $(ldd "$image"/usr/bin/* | grep -oP '\s\K/\S+' | sort -u); do
  install -D "$library" "$image$library"
  package=$(dpkg-query --search "*/$(basename "$(realpath "$library")")" | sed -n '1s/:.*//p')
  install -D -m 644 "/usr/share/doc/$package/copyright" "$image/usr/share/doc/$package/copyright"
done

# A new volume takes this mode, so the server can run as any user and never has to change an owner.
install -d -m 1777 "$image/state"
install -d "$image/maps"

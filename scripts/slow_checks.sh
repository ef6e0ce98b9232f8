# shellcheck shell=bash
# What `./run test --full` adds. Sourced by ./run, whose functions it uses.

need clang lint full package browser
need_node_modules client/web

say "slow suites"
ctest --preset release --tests-regex '(^|/)Slow' --timeout 1800

say "the server under Prometheus and gamedig"
python3 tests/e2e/server/monitoring.py

say "the packages"
tests/e2e/server/packages.sh

say "the container"
need_from_conda build/tools actionlint docker-compose
PATH=$PWD/build/tools/bin:$PATH tests/e2e/server/container.sh

say "the pinned hash, as WebAssembly and on ARM"
build_wasm page pinned-hash
node build/wasm/bin/pinned-hash.js
pinned_hash_on_arm
tidy_bindings

say "the page, in Chromium"
build release ON ON
npm --prefix client/web run --silent check

# These also show that the code builds with clang.
for sanitizer in asan tsan; do
  say "the tests under $sanitizer"
  CXX=clang++-16 build "$sanitizer" ON ON
  ctest --preset "$sanitizer" --parallel "$(jobs)" --exclude-regex '(^|/)Slow'
done

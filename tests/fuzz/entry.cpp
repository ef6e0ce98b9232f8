// libFuzzer's way in. FUZZ_TARGET names the target, and its seeds are written to the first argument, the corpus.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <filesystem>

#include "maps/formats/files.h"
#include "tests/fuzz/target.h"

namespace gridfire::fuzz {
namespace {

Target chosen;

void choose(std::string_view name, const std::filesystem::path& corpus) {
  std::vector<Target> targets = network_targets();
  std::ranges::copy(file_targets(), std::back_inserter(targets));
  const auto found = std::ranges::find(targets, name, &Target::name);
  if (found == targets.end()) {
    for (const Target& target : targets) std::puts(std::string(target.name).c_str());
    std::exit(name.empty() ? 0 : 2);
  }
  chosen = *found;
  if (!std::filesystem::is_directory(corpus)) return;
  for (int number = 0; const Bytes& seed : chosen.seeds())
    maps::write_file(corpus / ("seed-" + std::to_string(number++)), std::string(seed.begin(), seed.end()));
}

}  // namespace

void require(bool holds, const char* promise) {
  if (holds) return;
  std::fprintf(stderr, "broken promise: %s\n", promise);
  std::abort();
}

}  // namespace gridfire::fuzz

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer declares these.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
  const char* name = std::getenv("FUZZ_TARGET");
  gridfire::fuzz::choose(name != nullptr ? name : "", *argc > 1 ? (*argv)[1] : "");
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  gridfire::fuzz::chosen.run({data, size});
  return 0;
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)

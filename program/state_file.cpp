#include "program/state_file.h"

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <memory>

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include "shared/text/bad_input.h"

namespace gridfire::program {
namespace {

constexpr size_t kMaxBytes = 16 << 20;

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

}  // namespace

std::optional<std::string> read_state_file(const std::filesystem::path& path) {
  const File file(std::fopen(path.c_str(), "rb"));
  if (!file && errno == ENOENT) return std::nullopt;
  std::string bytes;
  while (file && std::feof(file.get()) == 0 && std::ferror(file.get()) == 0) {
    const size_t start = bytes.size();
    if (start > kMaxBytes) throw BadInput(fmt::format("{} is over the limit of 16 MiB", path.string()));
    bytes.resize(start + BUFSIZ);
    bytes.resize(start + std::fread(&bytes[start], 1, BUFSIZ, file.get()));
  }
  if (!file || std::ferror(file.get()) != 0)
    throw BadInput(fmt::format("cannot read {}: {}", path.string(), std::strerror(errno)));
  return bytes;
}

void write_state_file(const std::filesystem::path& path, std::string_view bytes) {
  const std::filesystem::path folder = std::filesystem::absolute(path).parent_path();
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) throw std::runtime_error(fmt::format("cannot make the folder {}: {}", folder.string(), error.message()));

  std::string draft = path.string() + ".XXXXXX";
  const int descriptor = mkstemp(draft.data());
  const File file(descriptor < 0 ? nullptr : fdopen(descriptor, "wb"));
  if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() || std::fflush(file.get()) != 0 ||
      fsync(descriptor) != 0 || std::rename(draft.c_str(), path.c_str()) != 0) {
    const std::string cause = std::strerror(errno);
    if (descriptor >= 0) unlink(draft.c_str());
    throw std::runtime_error(fmt::format("cannot write {}: {}", path.string(), cause));
  }
  // The new name is only on the disk once the folder is.
  const int directory = open(folder.c_str(), O_RDONLY);
  fsync(directory);
  close(directory);
}

std::filesystem::path user_folder(const char* variable, const char* fallback) {
  const char* chosen = std::getenv(variable);
  if (chosen != nullptr && *chosen != '\0') return std::filesystem::path(chosen) / "gridfire";
  const char* home = std::getenv("HOME");
  return std::filesystem::path(home != nullptr ? home : ".") / fallback / "gridfire";
}

}  // namespace gridfire::program

// Files for tests: a scratch folder, the source tree, and other people's data.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace gridfire::test {

/// A new folder that is removed with all that it holds.
class ScratchFolder {
 public:
  ScratchFolder();
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  std::string path(std::string_view name = "") const { return (folder_ / name).string(); }

  /// Returns the file's path.
  std::string write(std::string_view name, std::string_view bytes) const;

 private:
  std::filesystem::path folder_;
};

std::string read_file(const std::filesystem::path& path);

std::filesystem::path source_path(std::string_view name);

/// A path in the folder that OUTSIDE_DATA names. If that is unset there is none, and the test skips itself.
std::optional<std::filesystem::path> outside_data(std::string_view name);

}  // namespace gridfire::test

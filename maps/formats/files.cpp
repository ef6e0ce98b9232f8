#include "maps/formats/files.h"

#include <array>
#include <cerrno>
#include <fstream>
#include <random>
#include <system_error>

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include "maps/formats/source.h"
#include "shared/text/bad_input.h"

namespace gridfire::maps {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() { return {errno, std::generic_category()}; }

[[noreturn]] void refuse(std::string_view verb, const fs::path& path, std::string_view reason) {
  throw BadInput(fmt::format("cannot {} {}: {}", verb, shown_path(path.string()), reason));
}

std::error_code write_in_place(const fs::path& path, std::string_view bytes) {
  std::ofstream file(path, std::ios::binary);
  file.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  file.close();
  return file ? std::error_code() : last_error();
}

/// Without this, a power cut could leave the new name on an empty file.
std::error_code sync_to_disk(const fs::path& path) {
  const int descriptor = open(path.c_str(), O_WRONLY);
  const std::error_code error = descriptor >= 0 && fsync(descriptor) == 0 ? std::error_code() : last_error();
  close(descriptor);
  return error;
}

std::error_code write_and_rename(const fs::path& path, std::string_view bytes) {
  const fs::path draft = fmt::format("{}.{:08x}.part", path.string(), std::random_device()());
  std::error_code error = write_in_place(draft, bytes);
  if (!error) error = sync_to_disk(draft);
  if (!error) fs::rename(draft, path, error);
  if (std::error_code ignored; error) fs::remove(draft, ignored);
  return error;
}

}  // namespace

std::string read_file(const fs::path& path) {
  const auto check_size = [&](uintmax_t size) {
    if (size > kMaxFileBytes) refuse("read", path, fmt::format("it is over the limit of {} MiB", kMaxFileBytes >> 20));
  };
  std::error_code unknown;
  if (fs::is_directory(path, unknown)) refuse("read", path, "it is a folder");
  std::ifstream file(path, std::ios::binary);
  if (!file) refuse("read", path, last_error().message());

  // A pipe has no size until it has been read.
  std::string bytes;
  if (const uintmax_t size = fs::file_size(path, unknown); !unknown) {
    check_size(size);
    bytes.reserve(size);
  }
  std::array<char, 1 << 16> block{};
  while (file.read(block.data(), block.size()).gcount() > 0) {
    bytes.append(block.data(), file.gcount());
    check_size(bytes.size());
  }
  if (file.bad()) refuse("read", path, last_error().message());
  return bytes;
}

void write_file(const fs::path& path, std::string_view bytes) {
  // A rename would replace a device or a link, where the user means what it leads to.
  std::error_code error;
  const fs::path real = fs::canonical(path, error);
  const fs::path& target = error ? path : real;
  error = fs::is_other(path, error) ? write_in_place(path, bytes) : write_and_rename(target, bytes);
  if (error) refuse("write", path, error.message());
}

}  // namespace gridfire::maps

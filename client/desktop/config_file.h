// A small versioned TOML file of the user's. One that cannot be understood is reported, and never written over.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace gridfire::desktop {

/// Tells the user of a problem that does not stop the game.
using Warn = std::function<void(const std::string&)>;

struct ConfigEntry {
  enum Form : uint8_t { text, number, list };

  std::string table;  ///< Empty at the top of the file.
  std::string key;
  std::vector<std::string> values;  ///< Just one, unless it is a list. True and false are read as "on" and "off".
  Form form = text;

  /// Throws BadInput for a list.
  const std::string& only_value() const;
};

class ConfigFile {
 public:
  /// Throws BadInput with a phrase such as "must be a number".
  using Take = std::function<void(const ConfigEntry&)>;

  ConfigFile(std::filesystem::path path, Warn warn) : path_(std::move(path)), warn_(std::move(warn)) {}

  /// Gives `take` every entry, and returns whether the file is sound. One that does not exist is.
  bool read(const Take& take);

  /// Call it only after a `read` that found the file sound. Entries of one table stand together, the top's first.
  void write(const std::vector<ConfigEntry>& entries);

 private:
  void report(const std::string& problem);

  std::filesystem::path path_;
  Warn warn_;
  bool reported_ = false;
};

}  // namespace gridfire::desktop

// Starts real programs and reads what they print.
#pragma once

#include <chrono>
#include <csignal>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "tests/support/files.h"

namespace gridfire::test {

/// Polls until `done()`. False if `patience` runs out first.
bool eventually(const std::function<bool()>& done, std::chrono::seconds patience = std::chrono::seconds(30));

struct Finished {
  int status = 0;  ///< The exit status, or 128 plus the signal that ended it.
  std::string out;
  std::string err;
};

/// A running program, which is killed if it outlives this object.
class Process {
 public:
  /// A program whose name starts with "gridfire" is this build's. `environment` adds NAME=VALUE entries.
  explicit Process(std::vector<std::string> command, const std::vector<std::string>& environment = {});
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  std::string out() const { return read_file(folder_.path("out")); }
  std::string err() const { return read_file(folder_.path("err")); }

  /// Waits for standard error or output to match `pattern`, and returns the first group. Throws if neither does.
  std::string await(const std::string& pattern) const;

  /// Waits for the program to end. Throws if it does not.
  Finished finish();
  Finished stop(int signal = SIGTERM);

 private:
  ScratchFolder folder_;
  int pid_ = 0;
  std::optional<int> status_;
};

Finished run(std::vector<std::string> command, const std::vector<std::string>& environment = {});

}  // namespace gridfire::test

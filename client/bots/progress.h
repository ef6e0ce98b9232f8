// A trial's progress on standard error: one line that changes on a terminal, and a line now and then in a log.
#pragma once

#include <string>

#include "client/bots/trial.h"

namespace gridfire::bots {

/// The most telling things come first, because a narrow terminal loses the end.
[[nodiscard]] std::string progress_line(const Plan& plan, const Trial& trial, const Sample& sample);

class Progress {
 public:
  Progress() = default;
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;

  /// It clears the terminal's line.
  ~Progress();

  void show(const std::string& line, Duration at);

 private:
  bool on_screen_ = false;
  Duration next_logged_ = std::chrono::seconds(1);
};

}  // namespace gridfire::bots

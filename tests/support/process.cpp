#include "tests/support/process.h"

#include <regex>
#include <stdexcept>
#include <thread>
#include <utility>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

extern char** environ;  // NOLINT(readability-redundant-declaration): macOS declares it nowhere.

namespace gridfire::test {

bool eventually(const std::function<bool()>& done, std::chrono::seconds patience) {
  const auto deadline = std::chrono::steady_clock::now() + patience;
  while (!done()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  return true;
}

Process::Process(std::vector<std::string> command, const std::vector<std::string>& environment) {
  if (command[0].starts_with("gridfire")) command[0] = GRIDFIRE_BIN_DIR "/" + command[0];
  command.insert(command.begin(), environment.begin(), environment.end());
  command.insert(command.begin(), "env");
  std::vector<char*> arguments;
  arguments.reserve(command.size() + 1);
  for (std::string& word : command) arguments.push_back(word.data());
  arguments.push_back(nullptr);

  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, 0, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&files, 1, folder_.write("out", "").c_str(), O_WRONLY, 0);
  posix_spawn_file_actions_addopen(&files, 2, folder_.write("err", "").c_str(), O_WRONLY, 0);
  const int error = posix_spawnp(&pid_, arguments[0], &files, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&files);
  if (error != 0) throw std::system_error(error, std::generic_category(), "cannot start a program");
}

Process::~Process() {
  if (status_) return;
  kill(pid_, SIGKILL);
  waitpid(pid_, nullptr, 0);
}

std::string Process::await(const std::string& pattern) const {
  const std::regex wanted(pattern);
  std::string text;
  std::smatch match;
  if (!eventually([&] { return std::regex_search(text = err() + out(), match, wanted); }))
    throw std::runtime_error("the program never printed '" + pattern + "', only:\n" + text);
  return match[match.size() > 1 ? 1 : 0];
}

Finished Process::finish() {
  const auto ended = [&] {
    int status = 0;
    if (!status_ && waitpid(pid_, &status, WNOHANG) == pid_)
      status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    return status_.has_value();
  };
  if (!eventually(ended, std::chrono::seconds(120))) throw std::runtime_error("the program did not end:\n" + err());
  return {*status_, out(), err()};
}

Finished Process::stop(int signal) {
  if (!status_) kill(pid_, signal);
  return finish();
}

Finished run(std::vector<std::string> command, const std::vector<std::string>& environment) {
  return Process(std::move(command), environment).finish();
}

}  // namespace gridfire::test

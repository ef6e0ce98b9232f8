// How the server reports what an operator would want in a log.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace gridfire::server {

/// Values may hold players' text. Whatever writes them quotes them.
struct Event {
  std::string_view name;
  std::vector<std::pair<std::string_view, std::string>> fields;
};

using Journal = std::function<void(const Event&)>;

}  // namespace gridfire::server

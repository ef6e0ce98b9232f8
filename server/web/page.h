// The browser client's files, served from memory.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "protocol/http/message.h"

namespace gridfire::server {

/// The contents by name. NAME.gz is served as NAME, still compressed: every browser accepts that.
using PageFiles = std::map<std::string_view, std::string_view>;

/// Those that are compiled in. There are none unless the browser client was built first.
[[nodiscard]] PageFiles built_in_page();

/// Safe to share between threads.
class Page {
 public:
  /// The bytes must outlive it.
  explicit Page(const PageFiles& files);

  http::Response answer(const http::Request& request) const;

 private:
  struct File {
    std::string_view bytes;
    bool gzipped = false;
    std::string tag;
  };

  std::map<std::string_view, File> files_;
};

}  // namespace gridfire::server

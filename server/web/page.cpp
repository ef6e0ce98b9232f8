#include "server/web/page.h"

#include <page_files.inc>

#include "protocol/secure/keys.h"

namespace gridfire::server {
namespace {

constexpr const char* kNoPage =
    "This Gridfire server was built without the browser client.\n"
    "To add it, run ./run web in the source folder and start the server again, or use the container image.\n";

/// Even if a player's text were ever taken for markup, it could run no script and reach no other site.
constexpr const char* kPolicy =
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'; form-action 'none'";

std::string type_of(std::string_view name) {
  static const std::map<std::string_view, std::string> types{{"css", "text/css; charset=utf-8"},
                                                             {"html", "text/html; charset=utf-8"},
                                                             {"js", "text/javascript; charset=utf-8"},
                                                             {"svg", "image/svg+xml"},
                                                             {"wasm", "application/wasm"}};
  const auto found = types.find(name.substr(name.rfind('.') + 1));
  return found != types.end() ? found->second : "text/plain; charset=utf-8";
}

}  // namespace

PageFiles built_in_page() { return embedded::page_files(); }

Page::Page(const PageFiles& files) {
  constexpr std::string_view kGzip = ".gz";
  for (const auto& [name, bytes] : files) {
    const bool gzipped = name.ends_with(kGzip);
    files_[name.substr(0, name.size() - (gzipped ? kGzip.size() : 0))] = {
        bytes, gzipped, '"' + protocol::to_hex(protocol::sha256(bytes_of(bytes))).substr(0, 16) + '"'};
  }
}

http::Response Page::answer(const http::Request& request) const {
  if (files_.empty()) return {404, kNoPage};
  const std::string path = request.path();
  const auto found = files_.find(path.size() <= 1 ? "index.html" : path.substr(1));
  if (found == files_.end()) return {404, "There is no such file. A proxy must strip its own prefix from the path.\n"};
  const File& file = found->second;

  // A browser asks each time whether its copy is current, so a new server never meets an old client.
  http::Headers headers{{"content-type", type_of(found->first)},
                        {"etag", "W/" + file.tag},
                        {"cache-control", "no-cache"},
                        {"content-security-policy", kPolicy}};
  if (request.header("if-none-match").find(file.tag) != std::string::npos) return {304, "", headers};
  if (file.gzipped) headers["content-encoding"] = "gzip";
  return {200, "", headers, file.bytes};
}

}  // namespace gridfire::server

// HTTP requests and responses as plain values, which keep Beast out of every header.
#pragma once

#include <map>
#include <string>

#include "protocol/secure/address.h"

namespace gridfire::http {

/// By name, in lower case. The values of a repeated name are joined by commas.
using Headers = std::map<std::string, std::string>;

struct Request {
  std::string method = "GET";
  std::string target;  ///< The path and the query, as they were sent.
  Headers headers;
  std::string body;
  protocol::Address from;  ///< Filled in by the server.

  std::string path() const { return target.substr(0, target.find('?')); }

  /// Empty if there is none.
  std::string header(const std::string& name) const { return headers.contains(name) ? headers.at(name) : ""; }
};

struct Response {
  int status = 200;
  std::string body;
  Headers headers{{"content-type", "text/plain; charset=utf-8"}};
  std::string_view lasting_body;  ///< In place of `body`, uncopied. It must outlive the server.
};

}  // namespace gridfire::http

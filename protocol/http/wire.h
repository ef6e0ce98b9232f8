// What the server and the client share of Beast. Only this folder's sources include it: it is slow to compile.
#pragma once

#include <utility>

#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/span_body.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>

#include "protocol/http/message.h"
#include "protocol/udp/datagram_io.h"
#include "shared/text/words.h"

namespace gridfire::http {

namespace asio = boost::asio;
namespace wire = boost::beast::http;
using asio::ip::tcp;
using boost::system::error_code;

inline tcp::endpoint tcp_endpoint(const protocol::Address& address) {
  return {protocol::to_endpoint(address, /*v6_socket=*/false).address(), address.port};
}

inline protocol::Address address_of(const tcp::endpoint& endpoint) {
  return protocol::to_address({endpoint.address(), endpoint.port()});
}

inline Headers headers_of(const wire::fields& fields) {
  Headers headers;
  for (const auto& field : fields) {
    std::string& value = headers[lower_case(std::string(field.name_string()))];
    value += (value.empty() ? "" : ", ") + std::string(field.value());
  }
  return headers;
}

template <class Message>
void fill(Message& message, const Headers& headers, typename Message::body_type::value_type body) {
  for (const auto& [name, value] : headers) message.set(name, value);
  message.body() = std::move(body);
  message.prepare_payload();
}

}  // namespace gridfire::http

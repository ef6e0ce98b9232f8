#include "protocol/http/client.h"

#include <fmt/core.h>

#include "protocol/http/wire.h"

namespace gridfire::http {

Response fetch(const protocol::Address& server, const Request& request, Duration patience) {
  wire::request<wire::string_body> outgoing(wire::string_to_verb(request.method), request.target, 11);
  outgoing.set(wire::field::host, to_string(server));
  outgoing.keep_alive(false);
  fill(outgoing, request.headers, std::string(request.body));
  wire::response_parser<wire::string_body> incoming;
  incoming.skip(request.method == "HEAD");
  boost::beast::flat_buffer buffer;

  asio::io_context io(1);
  tcp::socket socket(io);
  const Time deadline = Clock::now() + patience;
  error_code outcome;
  const auto done = [&](error_code error, auto... /*bytes*/) { outcome = error; };
  const auto await = [&] {
    outcome = asio::error::timed_out;
    io.restart();
    io.run_until(deadline);
    if (outcome)
      throw std::runtime_error(fmt::format("no answer from http://{}: {}", to_string(server), outcome.message()));
  };
  socket.async_connect(tcp_endpoint(server), done);
  await();
  wire::async_write(socket, outgoing, done);
  await();
  wire::async_read(socket, buffer, incoming, done);
  await();
  auto& answer = incoming.get();
  return {static_cast<int>(answer.result_int()), std::move(answer.body()), headers_of(answer)};
}

}  // namespace gridfire::http

// The HTTP server and client, on loopback.
#include <future>
#include <list>

#include <arpa/inet.h>
#include <gmock/gmock.h>
#include <sys/resource.h>
#include <unistd.h>

#include "protocol/http/client.h"
#include "protocol/http/server.h"

namespace gridfire::http {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::StartsWith;

const protocol::Ip loopback = protocol::Ip::from_v4({127, 0, 0, 1});

Response echo(const Request& request) {
  if (request.path() == "/fail") throw std::runtime_error("on purpose");
  return {201, request.method + ' ' + request.path() + ' ' + request.header("x-tag") + ' ' + request.body};
}

class RawConnection {
 public:
  RawConnection(const Server& server, std::string_view text) : socket_(socket(AF_INET, SOCK_STREAM, 0)) {
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_port = htons(server.local_address().port);
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    EXPECT_EQ(connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address), 0);
    if (!text.empty()) send(socket_, text.data(), text.size(), 0);
  }
  ~RawConnection() { close(socket_); }
  RawConnection(const RawConnection&) = delete;
  RawConnection& operator=(const RawConnection&) = delete;

  /// All that comes before the server closes it.
  std::string rest() const {
    std::string text;
    for (char letter = 0; recv(socket_, &letter, 1, 0) == 1;) text += letter;
    return text;
  }

 private:
  int socket_;
};

TEST(Http, ARequestAndItsResponseArriveWhole) {
  const Server server(loopback, 0, echo);
  const Response response = fetch(server.local_address(), {"PATCH", "/a?b=c", {{"X-Tag", "t"}}, "body"}, 20s);
  EXPECT_EQ(response.status, 201);
  EXPECT_EQ(response.body, "PATCH /a t body");
  EXPECT_EQ(response.headers.at("content-type"), "text/plain; charset=utf-8");
  EXPECT_EQ(fetch(server.local_address(), {.target = "/fail"}, 20s).status, 500);
}

TEST(Http, OneConnectionCarriesSeveralRequestsAndHeadHasNoBody) {
  const Server server(loopback, 0, echo);
  const std::string text = RawConnection(server, "HEAD /one HTTP/1.1\r\n\r\nGET /two HTTP/1.0\r\n\r\n").rest();
  EXPECT_THAT(text, HasSubstr("Content-Length: 10\r\n\r\nHTTP/1.1 201"));
  EXPECT_THAT(text, testing::EndsWith("GET /two  "));
}

TEST(Http, WhatIsTooLargeTooSlowOrNotHttpIsTurnedAway) {
  const Server server(loopback, 0, echo, {.header_bytes = 100, .body_bytes = 10});
  EXPECT_THAT(RawConnection(server, "POST / HTTP/1.1\r\nContent-Length: 11\r\n\r\n").rest(),
              StartsWith("HTTP/1.1 413"));
  EXPECT_THAT(RawConnection(server, "GET /" + std::string(200, 'x')).rest(), StartsWith("HTTP/1.1 431"));
  EXPECT_THAT(RawConnection(server, "\x16\x03\x01 hello\r\n\r\n").rest(), StartsWith("HTTP/1.1 400"));
  const Server hasty(loopback, 0, echo, {.to_ask = 50ms});
  EXPECT_EQ(RawConnection(hasty, "GET / HT").rest(), "");
}

TEST(Http, AThousandIdleConnectionsLockNoOneOut) {
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = std::min<rlim_t>(files.rlim_max, 4096);
  setrlimit(RLIMIT_NOFILE, &files);
  const Server server(loopback, 0, echo, {.to_ask = 1h});
  std::list<RawConnection> idle;
  for (int i = 0; i < 1000; ++i) idle.emplace_back(server, "");
  EXPECT_EQ(fetch(server.local_address(), {.target = "/"}, 20s).status, 201);
  EXPECT_EQ(idle.front().rest(), "") << "the oldest has made room";
}

TEST(Http, TheClientGivesUpInTimeAndASlowHandlerHoldsUpNoOther) {
  std::promise<void> release;
  const std::shared_future<void> released = release.get_future().share();
  const Server server(loopback, 0, [&](const Request& request) {
    if (request.path() == "/slow") released.wait();
    return Response{};
  });
  EXPECT_THAT([&] { fetch(server.local_address(), {.target = "/slow"}, 100ms); },
              testing::ThrowsMessage<std::runtime_error>(HasSubstr(to_string(server.local_address()))));
  EXPECT_EQ(fetch(server.local_address(), {.target = "/"}, 20s).status, 200);
  release.set_value();
}

}  // namespace
}  // namespace gridfire::http

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <set>

#include "tests/e2e/wire.hpp"
#include "tests/support/server_process.hpp"

namespace ludus::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

std::string fetch_whole(const ServerProcess& server, std::string_view path, std::string_view headers = "") {
  return http_exchange(server.port(),
                       fmt::format("GET {} HTTP/1.1\r\nHost: test\r\nConnection: close\r\n{}\r\n", path, headers));
}

std::string header_in(const std::string& response, const std::string& name) {
  const size_t start = response.find("\r\n" + name + ": ") + name.size() + 4;
  return response.substr(start, response.find('\r', start) - start);
}

// The head of the answer if the WebSocket opens, and the whole of it if not.
std::string upgrade_from(const ServerProcess& server, std::string_view origin, std::string_view host = "school:7373") {
  Wire wire(server.port());
  wire.write(
      fmt::format("GET /ws HTTP/1.1\r\nHost: {}\r\nOrigin: {}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                  "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n",
                  host, origin));
  const std::string head = wire.read_through("\r\n\r\n");
  return head.starts_with("HTTP/1.1 101") ? head : head + wire.read_to_end();
}

// The page, and every asset that it names, directly or through another, but for the scripts and style sheets that
// a script fetches on demand.
std::set<std::string> files_of_page(const ServerProcess& server) {
  constexpr std::string_view name_letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_";
  constexpr std::string_view folder = "/assets/";
  std::set<std::string> found{"/"};
  for (std::vector<std::string> unread{"/"}; !unread.empty();) {
    const std::string text = fetch_whole(server, unread.back());
    const bool is_script = unread.back().ends_with(".js");
    unread.pop_back();
    for (size_t at = text.find(folder); at != std::string::npos; at = text.find(folder, at + 1)) {
      const std::string path = text.substr(at, text.find_first_not_of(name_letters, at + folder.size()) - at);
      if (std::string_view(text).substr(0, at).ends_with("import(\"") || (is_script && path.ends_with(".css")))
        continue;
      if (found.insert(path).second) unread.push_back(path);
    }
  }
  return found;
}

TEST(Browser, TheFirstLoadIsUnder100000Bytes) {
  const ServerProcess server;
  std::set<std::string> files = files_of_page(server);
  files.insert("/api/v1/games");
  EXPECT_THAT(files, testing::Contains(testing::EndsWith(".js")));
  size_t bytes = 0;
  for (const std::string& path : files) {
    const std::string response = fetch_whole(server, path, "Accept-Encoding: gzip, deflate\r\n");
    EXPECT_THAT(response, StartsWith("HTTP/1.1 200")) << path;
    bytes += response.size();
  }
  EXPECT_LT(bytes, 100'000U);
}

TEST(Browser, AConnectionGoesOnAfterHeadAndAfterNotModified) {
  const ServerProcess server;
  Wire wire(server.port());
  wire.write("HEAD / HTTP/1.1\r\nHost: test\r\nAccept-Encoding: br\r\nAccept-Encoding: gzip\r\n\r\n");
  const std::string head = wire.read_through("\r\n\r\n");
  EXPECT_THAT(head, AllOf(StartsWith("HTTP/1.1 200"), HasSubstr("Content-Encoding: gzip")));

  wire.write("GET /HRMC HTTP/1.1\r\nHost: test\r\nAccept-Encoding: gzip\r\nIf-None-Match: " + header_in(head, "ETag") +
             "\r\n\r\n");
  EXPECT_THAT(wire.read_through("\r\n\r\n"),
              AllOf(StartsWith("HTTP/1.1 304"), Not(HasSubstr("Content-Length")), Not(HasSubstr("Content-Type:"))));

  wire.write("GET / HTTP/1.1\r\nHost: test\r\nAccept-Encoding: gzip\r\nConnection: close\r\n\r\n");
  EXPECT_THAT(wire.read_through("\r\n\r\n"), StartsWith("HTTP/1.1 200"));
  const std::string body = wire.read_to_end();
  EXPECT_THAT(body, StartsWith("\x1F\x8B"));
  EXPECT_EQ(std::to_string(body.size()), header_in(head, "Content-Length"));
}

TEST(Browser, AKeepsakeOfTooManyOrUntoldBytesIsRefusedUnread) {
  const ServerProcess server;
  const std::string head = "PUT /api/v1/keepsake HTTP/1.1\r\nHost: test\r\nConnection: close\r\n";
  for (const char* size : {"Content-Length: 3801", "Transfer-Encoding: chunked"}) {
    EXPECT_THAT(http_exchange(server.port(), head + size + "\r\n\r\n"), HasSubstr("at most 3800 bytes")) << size;
  }
  EXPECT_THAT(http_exchange(server.port(), head + "Content-Length: 3800\r\n\r\n" + std::string(3800, 'A')),
              HasSubstr("Set-Cookie: ludus=AAAA"));
  EXPECT_THAT(fetch_whole(server, "/api/v1/keepsake", "Cookie: ludus=QWRh\r\n"), testing::EndsWith("\r\n\r\nQWRh"));
}

TEST(Browser, AForeignPageIsRefusedAndToldOfTheFlag) {
  const ServerProcess server;
  EXPECT_THAT(upgrade_from(server, "http://school:7373"), StartsWith("HTTP/1.1 101"));
  for (const char* origin : {"http://other.test", "null", "", "http://school:7373\r\nOrigin: http://other.test"}) {
    EXPECT_THAT(upgrade_from(server, origin),
                AllOf(StartsWith("HTTP/1.1 403"), HasSubstr("forbidden_origin"), HasSubstr("--allow-origin")));
  }
}

TEST(Browser, AStrangersNameForTheServerOpensNoWebSocket) {
  const ServerProcess server({"--public-url", "ludus.example"});
  EXPECT_THAT(upgrade_from(server, "http://stranger.example", "stranger.example"), StartsWith("HTTP/1.1 403"));
  EXPECT_THAT(upgrade_from(server, "http://127.0.0.1:7373", "127.0.0.1:7373"), StartsWith("HTTP/1.1 101"));
}

TEST(Browser, OriginsComeFromRepeatedFlagsAndLists) {
  const ServerProcess server({"--allow-origin", "http://a.test/, https://b.test", "--allow-origin", "http://c.test",
                              "--public-url", "d.test"});
  for (const char* origin : {"http://a.test", "https://b.test", "http://c.test", "http://d.test"}) {
    EXPECT_THAT(upgrade_from(server, origin), StartsWith("HTTP/1.1 101")) << origin;
  }
  EXPECT_THAT(upgrade_from(server, "http://b.test"), StartsWith("HTTP/1.1 403"));
}

TEST(Browser, OriginsAndThePublicUrlComeFromTheEnvironment) {
  const ServerProcess server({}, {"LUDUS_ALLOW_ORIGIN=*", "LUDUS_PUBLIC_URL=ludus.test:8000"});
  EXPECT_THAT(upgrade_from(server, "http://other.test"), StartsWith("HTTP/1.1 101"));
  EXPECT_EQ(http_json(server.port(), "GET", "/api/v1/invitation").at("url"), "http://ludus.test:8000");
}

}  // namespace
}  // namespace ludus::test

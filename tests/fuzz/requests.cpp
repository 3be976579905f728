// Requests to the whole server but its sockets, one a line:
//   {...}              a WebSocket message from one player; with a 2 in front, from another
//   METHOD TARGET BODY an HTTP request with the admin's token. A | in the body is a line break
//   wait SECONDS
// $ROOM, $CLASS, $LESSON and $PUPIL stand for what the server has made up.

#include <spdlog/spdlog.h>

#include <array>
#include <map>

#include "common/text/ascii.hpp"
#include "tests/fuzz/target.hpp"
#include "tests/server/support/fake_runtime.hpp"
#include "tests/server/support/whole_server.hpp"
#include "tests/support/temp_folder.hpp"

namespace ludus::fuzz {
namespace {

constexpr size_t most_lines = 12;

// Starting a server takes longer than most inputs do.
constexpr size_t inputs_for_one_server = 200;

Json checked_answer(std::string_view text) {
  Json answer = Json::parse(text, nullptr, false);
  require(answer.is_object(), "an answer is a JSON object", text);
  if (answer.value("type", "error") != "error" || !answer.contains("message")) return answer;
  require(answer.at("code") != "internal_error" && answer.at("code") != "storage_failed",
          "no request breaks the server", text);
  require_message(answer.at("message").get<std::string>());
  return answer;
}

class Player final : net::Socket {
 public:
  Player(net::Service& service, test::FakeRuntime& runtime, std::string_view name)
      : runtime_(runtime), handler_(service.open(*this, net::peer_at("192.0.2.1"))) {
    ask(to_text({{"id", 0}, {"type", "hello"}, {"protocol", 1}, {"name", name}}));
  }
  Player(const Player&) = delete;
  Player& operator=(const Player&) = delete;
  ~Player() override { handler_->on_close(); }

  void ask(std::string_view message) {
    replies_ = 0;
    handler_->on_message(message);
    runtime_.run_until_idle();
    require(replies_ == 1, "each request gets one reply", message);
  }

  std::string room() const { return view_.is_null() ? "" : view_.value("code", ""); }

 private:
  void send(std::string_view text) override {
    const Json message = checked_answer(text);
    if (message.contains("id")) ++replies_;
    if (message.at("type") == "view") view_ = message.at("view");
    if (message.at("type") == "patch") view_.patch_inplace(message.at("ops"));
  }
  void read_next() override {}
  void close(uint16_t /*code*/, std::string_view /*reason*/) override {}

  test::FakeRuntime& runtime_;
  Json view_;
  size_t replies_ = 0;
  std::shared_ptr<net::SocketHandler> handler_;
};

class Bench {
 public:
  Bench() { start(); }

  void run(std::string_view input) {
    {
      Player one(server_->api, runtime_, "Ada");
      Player two(server_->api, runtime_, "Ben");
      made_.clear();
      const auto lines = split(input, '\n');
      for (const std::string_view line : std::span(lines).first(std::min(lines.size(), most_lines))) {
        made_["$ROOM"] = one.room();
        carry_out(filled_in(line), one, two);
      }
      for (Player* player : {&one, &two}) player->ask(R"({"id":0,"type":"room.leave"})");
    }
    if (made_.contains("$CLASS")) http("DELETE", "/api/v1/classes/" + made_["$CLASS"], "");
    runtime_.run_until_idle();
  }

  // It throws if what the requests have stored cannot be read again.
  void start() {
    runtime_.discard_tasks();
    server_.emplace(runtime_, folder_.path() / "fuzz.db", hosting::RoomSettings(), site_, web_files_, limits_);
    server_->store.database().run_script("PRAGMA synchronous = OFF");
  }

 private:
  void carry_out(std::string_view line, Player& one, Player& two) {
    const auto words = split(line, ' ');
    if (line.starts_with('2')) return two.ask(line.substr(1));
    if (words.size() < 2 || line.starts_with('{')) return one.ask(line);
    if (words[0] == "wait") {
      runtime_.pass(std::chrono::seconds(std::clamp<int64_t>(parse_integer(words[1]).value_or(1), 0, 100'000)));
      server_->tick();
      return runtime_.run_until_idle();
    }
    std::string body(line.substr(std::min(line.size(), words[0].size() + words[1].size() + 2)));
    std::ranges::replace(body, '|', '\n');
    http(words[0], words[1], body);
  }

  Json http(std::string_view method, std::string_view target, const std::string& body) {
    const net::HttpRequest request{std::string(method), std::string(target),
                                   std::string("Bearer ") + test::WholeServer::admin_token, body};
    std::vector<net::HttpResponse> answers;
    if (auto refusal = server_->api.screen(request)) answers.push_back(std::move(*refusal));
    if (answers.empty())
      server_->api.handle(request, [&](net::HttpResponse given) { answers.push_back(std::move(given)); });
    runtime_.run_until_idle();
    require(answers.size() == 1, "each request gets one answer", target);
    const net::HttpResponse& answer = answers.front();
    for (const auto& [name, value] : answer.headers) require_printable(value);
    return answer.content_type == "application/json" && !answer.body.empty() ? checked_answer(answer.body) : Json();
  }

  void make_class() {
    const std::string id = http("POST", "/api/v1/classes", R"({"name":"7b"})").at("id");
    http("POST", "/api/v1/classes/" + id + "/roster", "Ada\nBen\nCy");
    made_["$CLASS"] = id;
    made_["$PUPIL"] = http("GET", "/api/v1/classes/" + id, "").at("pupils").at(0).at("id");
    made_["$LESSON"] = http("POST", "/api/v1/classes/" + id + "/lessons", "").at("code");
  }

  std::string filled_in(std::string_view line) {
    std::string text(line);
    for (const std::string mark : {"$ROOM", "$CLASS", "$LESSON", "$PUPIL"}) {
      const size_t place = text.find(mark);
      if (place == std::string::npos) continue;
      if (!made_.contains(mark)) make_class();
      text.replace(place, mark.size(), made_[mark]);
    }
    return text;
  }

  test::TempFolder folder_;
  test::FakeRuntime runtime_;
  api::Site site_{.bound_address = "127.0.0.1", .port = 7373};
  api::WebFile page_{.type = "text/html", .hash = "1", .plain = "<title>Ludus</title>"};
  api::WebFiles web_files_{{"/", page_}, {"/teach", page_}};
  Limits limits_{.wrong_codes_per_minute = 1'000'000};
  std::optional<test::WholeServer> server_;
  std::map<std::string, std::string> made_;
};

void check_requests(std::string_view input) {
  static std::optional<Bench> bench;
  static size_t inputs = 0;
  if (inputs++ % inputs_for_one_server == 0) {
    spdlog::set_level(spdlog::level::err);
    if (bench) bench->start();
    bench.emplace();
  }
  bench->run(input);
}

}  // namespace
}  // namespace ludus::fuzz

int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  ludus::fuzz::check_requests(ludus::fuzz::bytes_of(data, size));
  return 0;
}

#include "tests/server/support/client.hpp"

#include "protocol/protocol.hpp"
#include "tests/server/support/rig.hpp"
#include "tests/server/support/schemas.hpp"

namespace ludus::test {
namespace {

void expect_game_part(const Json& view, const Json& value, const std::string& part) {
  EXPECT_EQ(schema_faults(value, view.at("game").get<std::string>() + ".schema.json", "/definitions/" + part), "");
}

}  // namespace

void Client::open() {
  handler_ = rig_.api().open(*this, rig_.peer);
  seq_.reset();
  close_code.reset();
}

void Client::begin_raw(std::string_view text) {
  reply_.reset();
  handler_->on_message(text);
}

Json Client::raw(std::string_view text) {
  request_ = nullptr;
  begin_raw(text);
  rig_.runtime().run_until_idle();
  return reply_.value();
}

void Client::begin(const std::string& type, Json fields) {
  request_ = std::move(fields);
  request_["id"] = next_id_++;
  request_["type"] = type;
  begin_raw(to_text(request_));
}

void Client::begin_probe(const std::string& word, const Json& key) {
  Json fields = {{"action", {{"type", "probe"}, {"word", word}}}};
  if (!key.is_null()) fields["key"] = key;
  begin("game.act", std::move(fields));
}

Json Client::request(const std::string& type, const Json& fields) {
  begin(type, fields);
  rig_.runtime().run_until_idle();
  return reply_.value();
}

Json Client::ok(const std::string& type, const Json& fields) {
  Json answer = request(type, fields);
  EXPECT_EQ(answer.at("type"), "ok") << type << ": " << to_text(answer);
  return answer;
}

std::string Client::outcome(const std::string& type, const Json& fields) {
  return request(type, fields).value("code", "ok");
}

std::string Client::probe(const std::string& word, const Json& key) {
  begin_probe(word, key);
  rig_.runtime().run_until_idle();
  return reply_.value().at(reply_->contains("code") ? "code" : "result");
}

void Client::disconnect() {
  std::exchange(handler_, nullptr)->on_close();
  rig_.runtime().run_until_idle();
}

Json Client::reconnect() {
  if (is_connected()) disconnect();
  view = nullptr;
  open();
  return ok("hello", {{"protocol", protocol_version}, {"token", token}});
}

void Client::count_down(Millis time) {
  if (view.is_null() || at("/clock/running") == false) return;
  view["clock"]["ms_played"] = at("/clock/ms_played").get<int64_t>() + time.count();
  if (at("/clock/ms_left").is_null()) return;
  view["clock"]["ms_left"] = std::max<int64_t>(0, at("/clock/ms_left").get<int64_t>() - time.count());
}

void Client::send(std::string_view text) {
  const Json message = Json::parse(text);
  received.push_back(message);
  EXPECT_EQ(schema_faults(message, "message.schema.json"), "");
  if (!message.contains("id")) return follow(message);

  EXPECT_FALSE(reply_) << "a second reply: " << text;
  reply_ = message;
  if (request_.is_null()) return;
  EXPECT_EQ(message.at("id"), request_.at("id"));
  if (message.at("type") == "ok") {
    EXPECT_EQ(schema_faults(request_, "request.schema.json"), "");
    if (request_.contains("action")) expect_game_part(view, request_.at("action"), "action");
    if (message.contains("review")) expect_game_part(view, message.at("review"), "review");
  }
}

void Client::follow(const Json& push) {
  if (push.at("type") == "left") view = nullptr;
  if (!push.contains("seq")) return;
  if (seq_) {
    EXPECT_EQ(push.at("seq"), *seq_ + 1);
  }
  seq_ = push.at("seq");
  view = push.at("type") == "view" ? push.at("view") : view.patch(push.at("ops"));
  EXPECT_EQ(push.at("room"), view.at("code"));
  expect_game_part(view, view.at("options"), "options");
  if (view.at("phase") != "lobby") expect_game_part(view, view.at("state"), "state");
}

}  // namespace ludus::test

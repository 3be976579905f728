#pragma once

#include <optional>
#include <string>
#include <vector>

#include "protocol/json.hpp"
#include "server/net/service.hpp"
#include "server/runtime/runtime.hpp"

namespace ludus::test {

class Rig;

// A client of the Rig. It keeps its view as the protocol says, and checks every message against the schemas.
class Client final : net::Socket {
 public:
  explicit Client(Rig& rig) : rig_(rig) { open(); }

  // These send a request, let the server finish its work, and give the reply.
  Json request(const std::string& type, const Json& fields = Json::object());
  Json ok(const std::string& type, const Json& fields = Json::object());
  Json raw(std::string_view text);

  // "ok", or the error's code.
  std::string outcome(const std::string& type, const Json& fields = Json::object());

  // The probe's result, or the error's code.
  std::string probe(const std::string& word, const Json& key = nullptr);
  void quit() { ok("game.act", {{"action", {{"type", "quit"}}}}); }

  // Sends a request and no more, so that a test can act before it is answered.
  void begin(const std::string& type, Json fields = Json::object());
  void begin_probe(const std::string& word, const Json& key = nullptr);
  const std::optional<Json>& reply() const { return reply_; }

  void disconnect();
  Json reconnect();
  bool is_connected() const { return handler_ != nullptr; }

  // The value at a JSON pointer into the view.
  Json at(const std::string& pointer) const { return view.at(Json::json_pointer(pointer)); }

  // Whether the clock runs, and the time left.
  Json countdown() const { return {{"running", at("/clock/running")}, {"ms_left", at("/clock/ms_left")}}; }

  // For the Rig.
  void count_down(Millis time);
  void forget_connection() { handler_.reset(); }

  std::string token;
  Json view;
  std::vector<Json> received;
  std::optional<uint16_t> close_code;

 private:
  void open();
  void begin_raw(std::string_view text);
  void send(std::string_view text) override;
  void read_next() override {}
  void close(uint16_t code, std::string_view /*reason*/) override { close_code = code; }
  void follow(const Json& push);

  Rig& rig_;
  std::shared_ptr<net::SocketHandler> handler_;
  Json request_;
  std::optional<Json> reply_;
  std::optional<int64_t> seq_;
  int next_id_ = 1;
};

}  // namespace ludus::test

#include "server/api/session.hpp"

#include <fmt/format.h>

#include "common/random/token.hpp"
#include "common/text/name.hpp"
#include "common/text/unicode.hpp"
#include "protocol/protocol.hpp"
#include "server/api/school/access.hpp"

namespace ludus::api {
namespace {

// `fields` is a JSON object.
std::string reply_of(std::string_view id, std::string_view type, std::string_view fields) {
  return fmt::format(R"({{"id":{},"type":"{}"{}{})", id, type, fields == "{}" ? "" : ",", fields.substr(1));
}

std::string id_of(const Json& request) {
  if (!request.is_object()) throw Refusal("bad_request", "A request must be a JSON object.");
  const auto id = request.find("id");
  if (id == request.end() || !(id->is_number() || id->is_string())) {
    throw Refusal("bad_request", "A request needs an \"id\" that is a number or a string.");
  }
  return to_text(*id);
}

}  // namespace

std::string error_reply(std::string_view id, const Refusal& refusal) {
  Json fields = {{"code", refusal.code()}, {"message", refusal.what()}};
  if (!refusal.reason().empty()) fields["reason"] = refusal.reason();
  return reply_of(id, "error", to_text(fields));
}

template <class Step>
void Session::attempt(const Step& step) {
  try {
    step();
  } catch (const std::exception&) {
    // A refusal may rest on a move that is not yet stored, so it waits like any other reply.
    reply_once_stored(error_reply(id_, current_refusal()));
  }
}

void Session::on_message(std::string_view text) {
  id_ = "null";
  attempt([&] {
    const bool is_allowed = rate_.allow(context_.runtime.now());
    const Json request = parse_json(text);
    id_ = id_of(request);
    if (!is_allowed) throw Refusal("rate_limited", "You are sending too fast. Wait a moment, and try again.");
    dispatch(Fields::of_request(request));
  });
}

void Session::dispatch(const Fields& request) {
  const std::string_view name = request.required_text("type");
  if (name == "hello") return hello(request);
  if (!player_) throw Refusal("hello_first", "Send \"hello\" before any other request.");
  const auto type = std::ranges::find(request_types(), name, &RequestType::name);
  if (type == request_types().end()) {
    throw Refusal("bad_request", fmt::format("There is no request of type \"{}\".", excerpt(name)));
  }
  Answer answer = type->handle(context_, player_, request);
  if (const auto* fields = std::get_if<std::string>(&answer)) return reply_once_stored(reply_of(id_, "ok", *fields));
  if (const auto* begin = std::get_if<LateAnswer>(&answer)) {
    return (*begin)([self = shared_from_this()](const Task& last_step) {
      self->attempt([&] {
        last_step();
        self->reply_once_stored(reply_of(self->id_, "ok", "{}"));
      });
    });
  }
  context_.runtime.in_background(std::get<SlowAnswer>(std::move(answer)),
                                 [self = shared_from_this()](std::future<std::string> fields) {
                                   self->attempt([&] { self->reply(reply_of(self->id_, "ok", fields.get())); });
                                 });
}

void Session::hello(const Fields& request) {
  if (player_) throw Refusal("bad_request", "You have already said hello on this connection.");
  if (request.required_integer("protocol", INT64_MIN, INT64_MAX) != protocol_version) {
    throw Refusal("unsupported_protocol",
                  fmt::format("This server speaks protocol {}. Use a client that matches it.", protocol_version));
  }
  const auto token = request.text("token");
  const auto name = name_field(request, max_name_characters);
  rooms::Players& players = context_.rooms.players();
  if (!token) {
    if (!name) throw Refusal("bad_name", "Give a name to play under.");
    const std::string made = new_token();
    return welcome_once_stored(players.create(*name, made), made);
  }
  players.find(*token, [self = shared_from_this(), &players, name, token = std::string(*token)](const auto& found) {
    self->attempt([&] {
      const rooms::PlayerPtr player = found();
      // Coming back needs no write, so it works while storage does not.
      if (!name || *name == player->name) return self->welcome(player, token);
      players.rename(player, *name);
      self->welcome_once_stored(player, token);
    });
  });
}

void Session::welcome_once_stored(const rooms::PlayerPtr& player, const std::string& token) {
  context_.store.when_settled([self = shared_from_this(), player, token](bool stored) {
    stored ? self->welcome(player, token) : self->reply(error_reply(self->id_, storage_failure()));
  });
}

void Session::welcome(const rooms::PlayerPtr& player, const std::string& token) {
  if (!socket_) return;
  player_ = player;
  rooms::Players::connect(*player, *this);
  Json fields = {{"player", player->id}, {"token", token}, {"name", player->name}};
  if (player->shown_room) fields["room"] = player->shown_room->code();
  reply(reply_of(id_, "ok", to_text(fields)));
}

void Session::reply_once_stored(std::string message) {
  context_.store.when_settled([self = shared_from_this(), message = std::move(message)](bool stored) {
    stored ? self->reply(message) : self->reply(error_reply(self->id_, storage_failure()));
  });
}

void Session::reply(std::string_view message) {
  if (!socket_) return;
  socket_->send(message);
  socket_->read_next();
}

void Session::push(std::string_view message) { socket_->send(message); }

void Session::replaced() {
  constexpr std::string_view reason = "You have connected from somewhere else.";
  socket_->send(to_text({{"type", "closing"}, {"reason", "replaced"}, {"message", reason}}));
  std::exchange(socket_, nullptr)->close(close_code_replaced, reason);
  player_.reset();
}

void Session::on_close() {
  socket_ = nullptr;
  if (const rooms::PlayerPtr player = std::exchange(player_, nullptr)) rooms::Players::disconnect(*player);
}

}  // namespace ludus::api

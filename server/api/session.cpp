#include "server/api/session.hpp"

#include "common/random/token.hpp"
#include "common/text/ascii.hpp"
#include "common/text/name.hpp"
#include "common/text/unicode.hpp"
#include "protocol/protocol.hpp"
#include "server/api/outsiders.hpp"

namespace ludus::api {
namespace {

// `fields` is a JSON object.
std::string reply_of(std::string_view id, std::string_view type, std::string_view fields) {
  constexpr size_t frame_bytes = 24;
  std::string reply;
  reply.reserve(id.size() + fields.size() + frame_bytes);
  reply.append(R"({"id":)").append(id).append(R"(,"type":")").append(type).append(fields == "{}" ? "\"" : "\",");
  reply.append(fields.substr(1));
  return reply;
}

std::string id_of(const Json& request) {
  if (!request.is_object()) throw Refusal("bad_request", "A request must be a JSON object.");
  const auto id = request.find("id");
  if (id == request.end() || !(id->is_number() || id->is_string())) {
    throw Refusal("bad_request", "A request needs an \"id\" that is a number or a string.");
  }
  return to_text(*id);
}

Refusal erased_token() {
  return Refusal("bad_token", "A teacher has erased this player. Give a name to play under.").because("erased");
}

Refusal sending_too_fast(const Limits& limits) {
  return {"rate_limited",
          limits.requests_per_second == 1
              ? "You are sending too fast: the limit is {most} request a second. Wait a moment, and try again."
              : "You are sending too fast: the limit is {most} requests a second. Wait a moment, and try again.",
          {{"most", limits.requests_per_second}}};
}

}  // namespace

std::string error_reply(std::string_view id, const Refusal& refusal) {
  return reply_of(id, "error", to_text(refusal.to_json()));
}

template <class Step>
void Session::run_or_refuse(const Step& step) {
  try {
    step();
  } catch (const std::exception&) {
    // A refusal may rest on a move that is not yet stored, so it waits like any other reply.
    const Refusal refusal = current_refusal();
    reply_once_stored(error_reply(id_, refusal), refusal.code());
  }
}

void Session::on_message(std::string_view text) {
  id_ = "null";
  received_ = Metrics::Clock::now();
  acted_in_ = nullptr;
  run_or_refuse([&] {
    const bool is_allowed = rate_.allow(context_.runtime.now());
    const Json request = parse_json(text, context_.limits.nesting);
    id_ = id_of(request);
    if (!is_allowed) throw sending_too_fast(context_.limits);
    dispatch(Fields::of_request(request));
  });
}

void Session::dispatch(const Fields& request) {
  const std::string_view name = request.required_text("type");
  if (name == "hello") return hello(request);
  if (!player_) throw Refusal("hello_first", "Send \"hello\" before any other request.");
  // An erasure closes only the player's link.
  if (player_->is_erased()) return erased();
  const auto type = std::ranges::find(request_types(), name, &RequestType::name);
  if (type == request_types().end()) {
    throw Refusal("bad_request", "There is no request of type \"{type}\".", {{"type", excerpt(name)}});
  }
  const bool was_stranger = is_stranger();
  if (was_stranger && !is_open_to_strangers(name)) throw card_needed();
  // This may be a second connection with the token of somebody who has since signed in.
  if (was_stranger && name == "class.leave") return reply(reply_of(id_, "ok", "{}"));
  Answer answer = answer_to(*type, request);
  if (was_stranger && name == "class.enter") link_once_stored();
  if (!was_stranger && is_stranger()) unlink_once_stored();
  if (const auto* fields = std::get_if<std::string>(&answer)) return reply_once_stored(reply_of(id_, "ok", *fields));
  if (const auto* late = std::get_if<LateAnswer>(&answer)) {
    return late->request.run([self = shared_from_this(), names_room = late->names_room](const Task& outcome) {
      self->run_or_refuse([&] {
        outcome();
        self->note_room_as_known();
        const std::string last_fields = names_room ? to_text({{"room", self->player_->room->code()}}) : "{}";
        self->reply_once_stored(reply_of(self->id_, "ok", last_fields));
      });
    });
  }
  const auto send = [self = shared_from_this()](std::future<std::string> fields) {
    self->run_or_refuse([&] { self->reply(reply_of(self->id_, "ok", fields.get())); });
  };
  if (auto* query = std::get_if<DatabaseAnswer>(&answer)) {
    return context_.store.when_settled([self = shared_from_this(), query = std::move(*query), send](bool stored) {
      stored ? self->context_.store.read(query, send) : self->refuse_for_storage();
    });
  }
  context_.runtime.in_background(std::get<PoolAnswer>(std::move(answer)), send,
                                 player_->room ? player_->room->pool() : Pool::rooms);
}

Answer Session::answer_to(const RequestType& type, const Fields& request) {
  if (type.name == "class.enter") count_guess_at_card(request.required_text("code"));
  const bool is_join = type.name == "room.join";
  const rooms::Room* room = player_->room;
  const games::GameType* game =
      type.name == "game.act" && room && room->seating().options ? &room->seating().options.type() : nullptr;
  Answer answer = is_join ? join(type, request) : type.handle(context_, player_, request);
  acted_in_ = game;
  if (is_join) note_room_as_known();
  return answer;
}

void Session::note_room_as_known() const {
  if (player_ && player_->room) context_.rooms.make_known_to(player_->room->code(), client_.network);
}

// Past a limit, a right code must be refused too, or guessing could go on. But one pupil must not keep out a class on
// the same network, so that network still gets into the rooms that it already knows.
Answer Session::join(const RequestType& type, const Fields& request) {
  const Instant now = context_.runtime.now();
  const std::string_view code = request.required_text("room");
  const rooms::Room* room = is_hidden_lesson(context_, *player_, code) ? nullptr : context_.rooms.find(code);
  const bool is_known = room && context_.rooms.is_known_to(room->code(), client_.network);
  if (!wrong_guesses_.has_room(now) || (!is_known && context_.code_guesses.are_spent(client_))) {
    throw context_.code_guesses.refuse(client_);
  }
  if (!room) {
    wrong_guesses_.allow(now);
    context_.code_guesses.count_wrong(client_);
  }
  try {
    return type.handle(context_, player_, request);
  } catch (const Refusal&) {
    if (room) context_.school.erasure().note_refusal(code, *player_);
    throw;
  }
}

// Here too, a right code is refused past a limit.
void Session::count_guess_at_card(std::string_view code) {
  const Instant now = context_.runtime.now();
  if (!wrong_guesses_.has_room(now) || context_.card_guesses.are_spent(client_)) {
    throw context_.card_guesses.refuse(client_);
  }
  if (context_.school.cards().with_code(code)) return;
  wrong_guesses_.allow(now);
  context_.card_guesses.count_wrong(client_);
}

void Session::hello(const Fields& request) {
  if (player_) throw Refusal("bad_request", "You have already said hello on this connection.");
  if (request.required_integer("protocol", INT64_MIN, INT64_MAX) != protocol_version) {
    throw Refusal("unsupported_protocol", "This server speaks protocol {protocol}. Use a client that matches it.",
                  {{"protocol", protocol_version}});
  }
  const auto token = request.text("token");
  const auto name = name_field(request, max_name_characters);
  rooms::Players& players = context_.rooms.players();
  if (!token) {
    if (!name) throw Refusal("bad_name", "Give a name to play under.");
    const std::string made = new_token();
    if (client_.is_outsider) return welcome(rooms::Players::draft(*name, made), made);
    return welcome_once_stored(players.create(*name, made), made);
  }
  if (!wrong_guesses_.has_room(context_.runtime.now())) throw context_.token_guesses.refuse(client_);
  const Pool pool = client_.is_outsider ? Pool::queries : Pool::school;
  players.find(
      *token, pool, [self = shared_from_this(), &players, name, token = std::string(*token)](const auto& found) {
        self->run_or_refuse([&] {
          const rooms::PlayerPtr player = self->token_owner(found);
          self->context_.school.sign_ins().welcome(*player);
          const bool may_rename = !self->client_.is_outsider || self->context_.school.cards().of_player(player->id);
          // Coming back needs no write, so it works while storage does not.
          if (!name || *name == player->name || !may_rename) return self->welcome(player, token);
          players.rename(player, *name);
          self->welcome_once_stored(player, token);
        });
      });
}

rooms::PlayerPtr Session::token_owner(const std::function<rooms::PlayerPtr()>& found) {
  rooms::PlayerPtr player;
  try {
    player = found();
  } catch (const Refusal&) {
    wrong_guesses_.allow(context_.runtime.now());
    if (!context_.token_guesses.count_wrong(client_)) throw context_.token_guesses.refuse(client_);
    throw;
  }
  if (!player) throw erased_token();
  return player;
}

void Session::welcome_once_stored(const rooms::PlayerPtr& player, const std::string& token) {
  context_.store.when_settled([self = shared_from_this(), player, token](bool stored) {
    stored ? self->welcome(player, token) : self->refuse_for_storage();
  });
}

void Session::welcome(const rooms::PlayerPtr& player, const std::string& token) {
  if (!socket_) return;
  if (player->is_erased()) return reply(error_reply(id_, erased_token()));
  player_ = player;
  if (!client_.is_outsider || is_signed_in()) link();
  Json fields = {{"player", player->id}, {"token", token}, {"name", player->name}};
  if (is_linked() && player->shown_room) fields["room"] = player->shown_room->code();
  if (is_signed_in()) fields["signed_in"] = true;
  if (client_.is_outsider) fields["outside"] = true;
  if (is_stranger()) fields["needs_card"] = true;
  reply(reply_of(id_, "ok", to_text(fields)));
}

void Session::link() {
  player_->network = client_.network;
  player_->is_outsider = client_.is_outsider;
  context_.rooms.players().note_visit(player_);
  rooms::Players::connect(*player_, *this);
}

void Session::reply_once_stored(std::string message, std::string refusal) {
  context_.store.when_settled(
      [self = shared_from_this(), message = std::move(message), refusal = std::move(refusal)](bool stored) {
        if (!stored) return self->refuse_for_storage();
        if (!refusal.empty()) self->context_.metrics.count_refusal(refusal);
        if (self->acted_in_) self->context_.metrics.count_action(*self->acted_in_, self->received_);
        self->reply(message);
      });
}

void Session::refuse_for_storage() {
  const Refusal refusal = storage_failure();
  context_.metrics.count_refusal(refusal.code());
  reply(error_reply(id_, refusal));
}

void Session::reply(std::string_view message) {
  if (!socket_) return;
  socket_->send(message);
  socket_->read_next();
}

void Session::push(std::string_view message) { is_stranger() ? push_to_stranger(message) : socket_->send(message); }

void Session::replaced() { close("replaced", close_code_replaced, "You have connected from somewhere else."); }

void Session::erased() { close("erased", close_code_erased, "A teacher has erased this player."); }

void Session::close(std::string_view reason, uint16_t code, std::string_view message) {
  socket_->send(to_text({{"type", "closing"}, {"reason", reason}, {"message", message}}));
  std::exchange(socket_, nullptr)->close(code, message);
  player_.reset();
}

void Session::on_close() {
  socket_ = nullptr;
  if (is_linked()) rooms::Players::disconnect(*player_);
  player_.reset();
}

}  // namespace ludus::api

#include "client-cli/session/player.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client-cli/session/diagnostics.hpp"
#include "client-cli/text/phrases.hpp"
#include "common/random/token.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"
#include "protocol/protocol.hpp"
#include "protocol/refusal.hpp"

namespace ludus::client {
namespace {

constexpr std::chrono::milliseconds shortest_retry{50};
constexpr std::chrono::milliseconds longest_retry{600};
constexpr const char* greeting_id = "hello";
constexpr const char* replaced_reason = "You have connected from somewhere else, so this client has stopped.";
constexpr const char* erased_reason =
    "This player has been erased from the server, and is forgotten on this computer too.";
constexpr const char* signed_out_reason =
    "You have been signed out. Your work is kept: sign in with your card to go on.";

Reply read_reply(const Json& message) {
  if (message.at("type") == "ok") return {.fields = message};
  return {.error = message.at("code"),
          .message = message.at("message"),
          .reason = message.value("reason", ""),
          .params = message.value("params", Json::object()),
          .template_ = message.value("template", "")};
}

// Moves have keys, and most other requests do no harm a second time. These would add or remove one more player.
bool is_safe_to_repeat(const Json& request) {
  return request.at("type") != "room.add_computer" && request.at("type") != "room.remove";
}

bool touches(const Json& operations, std::string_view field) {
  return std::ranges::any_of(operations, [field](const Json& operation) {
    const std::string path = operation.at("path");
    return path.empty() || path.starts_with(field);
  });
}

void diagnose_message(const std::string& player, std::string_view direction, const Json& message) {
  constexpr size_t longest = 300;
  if (!are_diagnostics_enabled()) return;
  Json without_secrets = message;
  without_secrets.erase("token");
  if (message.at("type") == "class.enter") without_secrets.erase("code");
  const std::string text = to_text(without_secrets);
  diagnose(fmt::format("{} {} {}{}", player, direction, text.substr(0, longest),
                       text.size() > longest ? fmt::format("... ({} bytes)", text.size()) : ""));
}

std::string lost_room_sentence(const Room& room) {
  if (room.homework) return fmt::format("You are no longer playing \"{}\" here.", room.homework->title);
  return fmt::format("You are no longer in {} {}.", room.lesson ? "lesson" : "room", room.code);
}

}  // namespace

std::string LateWords::sentence() const {
  constexpr size_t most_named = 30;
  return fmt::format("The game ended before {} reached the server.", short_list_of(words, most_named));
}

Player::Player(Dial dial, Texts games, ProfileSlot slot, std::function<void(const std::string&)> tell)
    : dial_(std::move(dial)), games_(std::move(games)), slot_(std::move(slot)), tell_(std::move(tell)) {
  if (!slot_.problem().empty()) tell_(slot_.problem());
  connect({});
}

void Player::learn(const Descriptions& descriptions) {
  descriptions_ = &descriptions;
  if (room_) room_->description = find_description(descriptions, room_->game);
}

void Player::request(const std::string& type, Json fields, OnReply done) {
  fields["type"] = type;
  queue_.push_back({.message = std::move(fields), .done = std::move(done)});
  send_next();
}

const std::string& Player::shown_name() const {
  return room_ && room_->lesson && room_->you ? room_->seats.at(*room_->you).name : name();
}

void Player::join(const Invitation& invitation, OnReply done) {
  const std::string& code = invitation.code;
  const Json fields =
      invitation.wait ? Json{{"room", code}, {"wait", true}} : Json{{"room", code}, {"watch", invitation.watch}};
  request("room.join", fields, [this, code, done = std::move(done)](const Reply& reply) {
    doorstep_ = {.code = code, .refusal = reply};
    if (!doorstep_->has_knocked() && reply.error != "removed") doorstep_.reset();
    done(reply);
  });
}

void Player::leave_doorstep() {
  doorstep_.reset();
  // A knock that is on its way would bring the doorstep back.
  if (!room_) request("room.leave", {}, [this](const Reply&) { doorstep_.reset(); });
}

// A server that has restarted no longer knows who was waiting.
void Player::knock_again() {
  join({.code = doorstep_->code}, [this](const Reply& reply) {
    if (!reply.ok() && !doorstep_) tell_(reply.message);
  });
}

void Player::act(Json action, OnReply done) {
  queue_.push_back({.message = {{"type", "game.act"}, {"action", std::move(action)}, {"key", new_token()}},
                    .done = std::move(done),
                    .game = current_game()});
  send_next();
}

void Player::rename(const std::string& name) {
  Profile profile = slot_.profile();
  profile.name = name;
  remember(profile);
  // Only a greeting carries a name, and a connection has only one.
  connect({});
}

void Player::fetch_page(OnReply done) {
  request("class.page", {}, [this, done = std::move(done)](const Reply& reply) {
    if (reply.ok()) keep_page(read_pupil_page(reply.fields));
    done(reply);
  });
}

void Player::keep_page(PupilPage page) {
  for (const Assignment& assignment : page.assignments) marks_[assignment.id] = assignment.mark;
  page_ = std::move(page);
  set_room(room_);
}

void Player::become_pupil(PupilPage page, ProfileSlot slot) {
  keep_page(std::move(page));
  slot_ = std::move(slot);
  if (!slot_.problem().empty()) tell_(slot_.problem());
  // The server learns the name from the next greeting, and the player is busy until then.
  connect({});
  request("ping", {}, [](const Reply&) {});
}

void Player::sign_out() {
  const Profile profile = slot_.profile();
  slot_.save({});
  slot_ = {profile, ""};
  tell_ = [](const std::string&) {};
  for (Request& waiting : queue_) waiting.done = [](const Reply&) {};
  request("class.leave", {}, [](const Reply&) {});
}

void Player::set_guest_of(int slot_number) {
  Profile profile = slot_.profile();
  profile.guest_of = slot_number;
  slot_.save(profile);
}

std::string Player::menu_choice(const std::string& game) const {
  const auto& choices = slot_.profile().menu_choices;
  return choices.contains(game) ? choices.at(game) : "";
}

void Player::set_menu_choice(const std::string& game, const std::string& value) {
  Profile profile = slot_.profile();
  profile.menu_choices[game] = value;
  remember(profile);
}

void Player::connect(std::chrono::milliseconds delay) {
  online_ = false;
  diagnose(fmt::format("{} connects in {} ms", name(), delay.count()));
  link_ = dial_(delay, {.opened = [this] { greet(); },
                        .received = [this](const std::string& text) { receive(text); },
                        .lost =
                            [this](const std::string& cause, uint16_t close_code) {
                              close_code == close_code_replaced ? dismiss(replaced_reason) : lose_link(cause);
                            }});
  if (queue_.empty() || !std::exchange(queue_.front().sent, false)) return;
  if (!is_safe_to_repeat(queue_.front().message)) {
    finish_request({.error = "connection_lost",
                    .message = "The connection dropped before the server answered. Check whether that worked."});
  }
}

void Player::greet() {
  Json hello{{"id", greeting_id}, {"type", "hello"}, {"protocol", protocol_version}, {"name", name()}};
  if (!slot_.profile().token.empty()) hello["token"] = slot_.profile().token;
  diagnose(name() + " is connected");
  send(hello);
}

void Player::send(const Json& message) {
  diagnose_message(name(), ">", message);
  link_->send(to_text(message));
}

void Player::receive(const std::string& text) {
  // A new connection brings a fresh view, which mends whatever went wrong.
  constexpr const char* unreadable = "The server sent a message that this client cannot read.";
  try {
    const Json message = parse_json(text);
    diagnose_message(name(), "<", message);
    const std::string type = message.at("type");
    if (type != "ok" && type != "error") {
      receive_push(type, message);
    } else if (!online_) {
      receive_greeting(read_reply(message));
    } else if (busy() && queue_.front().sent && (message.at("id") == last_id_ || message.at("id").is_null())) {
      finish_request(read_reply(message));
    }
    send_next();
  } catch (const Json::exception&) {
    lose_link(unreadable);
  } catch (const Refusal&) {
    lose_link(unreadable);
  }
}

void Player::receive_push(const std::string& type, const Json& message) {
  if (type == "view" && std::ranges::count(games_, message.at("view").value("game", "")) == 0) {
    tell_("That room's game needs a newer ludus.");
    set_room(std::nullopt);
    request("room.leave", {}, [](const Reply&) {});
  } else if (type == "view") {
    view_ = message.at("view");
    set_room(read_room(view_, Clock::now()));
  } else if (type == "patch" && room_) {
    const Json& operations = message.at("ops");
    view_.patch_inplace(operations);
    set_room(read_room(view_, touches(operations, "/clock") ? Clock::now() : room_->clock_read_at,
                       touches(operations, "/state") ? nullptr : room_->state));
  } else if (type == "left") {
    receive_leaving(message);
  } else if (type == "mark") {
    marks_[message.at("assignment").get<int64_t>()] = read_as<Mark>(message.at("mark"));
    set_room(room_);
  } else if (type == "signed_out") {
    forget(message.at("message"));
  } else if (type == "stale") {
    ++erasures_;
  } else if (type == "closing") {
    message.value("reason", "") == "erased" ? forget(erased_reason) : dismiss(replaced_reason);
  }
}

void Player::receive_leaving(const Json& message) {
  const std::string reason = message.at("reason");
  const std::string code = message.value("room", "");
  if (reason == "removed" && room_ && room_->lesson && (!doorstep_ || doorstep_->code != code)) {
    doorstep_ = {.code = room_->code, .refusal = {.error = reason, .message = message.at("message")}};
  } else if (reason != "left") {
    tell_(message.at("message"));
    // Somebody can wait outside a lesson while they are in another room.
    if (doorstep_ && std::exchange(doorstep_, std::nullopt)->code == code) return;
  }
  set_room(std::nullopt);
}

void Player::receive_greeting(const Reply& reply) {
  Profile profile = slot_.profile();
  if (reply.ok()) is_outside_ = reply.fields.value("outside", false);
  if (reply.error == "bad_token" && reply.reason == "erased") {
    forget(erased_reason);
  } else if (has_card() && (reply.ok() ? !reply.fields.value("signed_in", false) : reply.error == "bad_token")) {
    forget(signed_out_reason);
  } else if (reply.ok()) {
    come_online(reply);
  } else if (reply.error == "bad_token" && !profile.token.empty()) {
    if (!is_outside_) tell_(fmt::format("The server no longer knows {}, so you start afresh as a new player.", name()));
    profile.token.clear();
    remember(profile);
    connect({});
  } else if (reply.error == "unsupported_protocol" || reply.error == "bad_name") {
    dismiss(reply.message);
  } else {
    lose_link(reply.message);
  }
}

void Player::come_online(const Reply& reply) {
  Profile profile = slot_.profile();
  // The server keeps no new token of an outsider's until a card signs it in, so that one is not worth storing.
  if (!needs_card() || slot_.number() == 0) profile.token = reply.fields.at("token");
  remember(profile);
  if (!optional_field<std::string>(reply.fields, "room")) {
    if (room_) tell_(lost_room_sentence(*room_));
    set_room(std::nullopt);
  }
  online_ = ever_online_ = true;
  trouble_.clear();
  retry_delay_ = {};
  if (doorstep_ && !busy()) knock_again();
  // The page also has the mark of the homework that the player comes back to.
  if (has_card() && (!page_ || (room_ && room_->homework))) fetch_page([](const Reply&) {});
}

void Player::lose_link(const std::string& cause) {
  diagnose(fmt::format("{} has no connection: {}", name(), cause));
  trouble_ = cause;
  if (room_ && !room_->has_others_connected()) {
    // A clock stands still while every player is away.
    room_->played_reading = room_->time_played(Clock::now());
    room_->clock_reading = room_->time_left(Clock::now());
    room_->clock_running = false;
  }
  retry_delay_ = std::clamp(retry_delay_ * 2, shortest_retry, longest_retry);
  connect(retry_delay_);
}

void Player::dismiss(const std::string& reason) {
  diagnose(fmt::format("{} disconnects for good: {}", name(), reason));
  trouble_ = reason;
  online_ = false;
  link_.reset();
}

void Player::forget(const std::string& reason) {
  slot_.save({});
  forgotten_ = true;
  dismiss(reason);
}

void Player::send_next() {
  while (online_ && busy() && !queue_.front().sent) {
    Request& next = queue_.front();
    if (next.game && next.game != current_game()) {
      finish_request({.error = "not_playing", .message = "That game ended while you were away."});
      continue;
    }
    next.sent = true;
    next.message["id"] = ++last_id_;
    send(next.message);
  }
}

void Player::note_late_word(const std::string& sitting, const std::string& word) {
  if (late_words_.sitting != sitting) late_words_ = {.sitting = sitting};
  late_words_.words.push_back(ascii_upper(excerpt(word)));
}

void Player::finish_request(const Reply& reply) {
  if (const Request& request = queue_.front(); request.game && reply.error == "not_playing") {
    const Json& action = request.message.at("action");
    if (action.contains("word")) note_late_word(*request.game, action.at("word"));
  }
  const OnReply done = std::move(queue_.front().done);
  queue_.pop_front();
  done(reply);
}

void Player::set_room(std::optional<Room> room) {
  if (room && (!room_ || room_->code != room->code)) doorstep_.reset();
  room_ = std::move(room);
  if (room_ && room_->homework && room_->homework->assignment) {
    if (const auto mark = marks_.find(*room_->homework->assignment); mark != marks_.end())
      room_->homework->mark = mark->second;
  }
  if (descriptions_ != nullptr) learn(*descriptions_);
  Profile profile = slot_.profile();
  profile.stake = Stake::none;
  if (room_) profile.stake = room_->still_playing() || room_->lesson ? Stake::game : Stake::room;
  remember(profile);
}

void Player::remember(const Profile& profile) {
  if (profile == slot_.profile()) return;
  const std::string known_problem = slot_.problem();
  slot_.save(profile);
  if (known_problem.empty() && !slot_.problem().empty()) tell_(slot_.problem());
}

std::string Player::current_game() const { return room_ ? room_->sitting() : ""; }

}  // namespace ludus::client

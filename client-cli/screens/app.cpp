#include "client-cli/screens/app.hpp"

#include <fmt/format.h>

#include "client-cli/games/game.hpp"
#include "client-cli/screens/dialogs.hpp"
#include "client-cli/screens/frame.hpp"
#include "client-cli/screens/screens.hpp"

namespace ludus::client {

App::App(Session& session) : session_(session) { update(); }

void App::update() {
  while (true) {
    session_.update();
    follow_room();
    follow_connection();
    for (const auto& screen : screens_) screen->update();
    if (early_keys_.empty() || (is_between_screens() && Clock::now() < early_keys_due_)) return;
    const Key key = early_keys_.front();
    early_keys_.pop_front();
    dispatch(key);
  }
}

void App::press(Key key) {
  constexpr std::chrono::seconds longest_hold{2};
  if (early_keys_.empty()) early_keys_due_ = Clock::now() + longest_hold;
  early_keys_.push_back(key);
  update();
}

// Keys that are typed while the server is answering are meant for the screen that the answer brings. In a game that
// is so only at a shared keyboard, where the answer may pass the turn on.
bool App::is_between_screens() const {
  const bool in_play = party().room() != nullptr && party().room()->phase == Phase::playing;
  return party().busy() && party().owner().trouble().empty() &&
         (session_.starting_game || !in_play || party().size() > 1);
}

void App::dispatch(Key key) {
  messages_.clear();
  // A copy, because a screen may close itself.
  if (const auto top = screens_.back(); top->press(key) || !party().signed_in()) return;
  if (screens_.size() > 1) {
    if (key.code == Key::escape) close_top();
    if (key.shortcut() == '?' && screens_.size() == 2) open(make_help(*this));
    return;
  }
  const Room* room = party().room();
  if (key.shortcut() == '?') open(make_help(*this));
  if (room == nullptr || room->phase != Phase::playing) return;
  if (key.code == Key::escape) open(make_game_menu(*this));
  if (key.shortcut() == '*' && room->still_playing()) confirm_giving_up(*this);
}

void App::follow_connection() {
  if (!party().signed_in()) return;
  const Player& player = party().active();
  if (was_cut_off_ && player.online()) messages_.say("Connected again.");
  was_cut_off_ = !player.trouble().empty() && player.ever_online();
  if (const Texts notices = party().take_notices(); !notices.empty()) {
    messages_.complain(fmt::format("{}", fmt::join(notices, " ")));
  }
  if (session_.invitation) join(*std::exchange(session_.invitation, std::nullopt));
}

void App::follow_room() {
  if (session_.starting_game) return;
  std::string stage = party().signed_in() ? "menu" : "name";
  if (party().room() != nullptr) stage = party().room()->stage();
  if (stage == stage_) return;
  stage_ = stage;
  // The answer to a late move is no longer news.
  if (party().room() != nullptr && party().room()->phase == Phase::finished) messages_.clear();
  screens_.clear();
  open(make_bottom_screen());
}

std::unique_ptr<Screen> App::make_bottom_screen() {
  if (!party().signed_in()) return make_welcome(*this);
  const Room* room = party().room();
  if (room == nullptr) return make_main_menu(*this);
  if (room->phase == Phase::lobby) return make_lobby(*this);
  if (room->phase == Phase::finished) return make_results(*this);
  return game_of(*room).play_screen(party(), messages_);
}

void App::draw(Canvas& canvas) {
  size_t lowest = screens_.size() - 1;
  while (lowest > 0 && screens_[lowest]->is_dialog()) --lowest;
  const auto body = draw_frame(Area(canvas), session_, screens_[lowest]->title(), screens_.back()->hints(), messages_);
  if (!body) return;
  screens_[lowest]->draw(*body);
  if (lowest + 1 == screens_.size()) return;
  canvas.cursor.reset();
  screens_.back()->draw(*body);
}

std::optional<std::chrono::milliseconds> App::next_tick() const {
  using std::chrono::milliseconds;
  const auto now = Clock::now();
  if (!early_keys_.empty()) return std::max(std::chrono::ceil<milliseconds>(early_keys_due_ - now), milliseconds(0));
  const Room* room = party().room();
  if (room != nullptr && room->clock_running) {
    const milliseconds left = room->time_left(now).value_or(milliseconds(0));
    if (left.count() > 0) return (left % std::chrono::seconds(1)) + milliseconds(1);
  }
  return screens_.back()->update_interval();
}

void App::close_top() {
  if (screens_.size() > 1) screens_.pop_back();
}

OnReply App::reporting() {
  return [this](const Reply& reply) {
    if (!reply.ok()) messages_.complain(reply.message);
  };
}

void App::request(const std::string& type, Json fields) { party().request(type, std::move(fields), reporting()); }

void App::join(const Invitation& invitation) {
  party().join(invitation, [this, invitation](const Reply& reply) {
    if (reply.error == "name_taken") {
      ask_for_name(*this, fmt::format("The name {} is taken there. Choose another.", party().owner().name()),
                   [this, invitation] { join(invitation); });
    } else if (!invitation.watch && (reply.error == "room_full" || reply.error == "already_started")) {
      confirm(*this, "No free seat", reply.message + " Watch instead?",
              [this, code = invitation.code] { join({.code = code, .watch = true}); });
    } else {
      reporting()(reply);
    }
  });
}

}  // namespace ludus::client

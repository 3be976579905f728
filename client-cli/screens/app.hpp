#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client-cli/games/game.hpp"
#include "client-cli/session/session.hpp"
#include "client-cli/ui/late_keys.hpp"
#include "client-cli/ui/screen.hpp"

namespace ludus::client {

// The full-screen client, less the terminal. The bottom screen follows the player's room: the main menu, a lobby, a
// game, its results, or the wait for a lesson. Other screens open on top, and close when the room moves on.
class App {
 public:
  explicit App(Session& session);

  // For the main loop.
  void update();
  void press(Key key);
  void draw(Canvas& canvas);
  std::optional<std::chrono::milliseconds> next_tick() const;
  bool uses_mouse() const;
  bool has_quit() const { return has_quit_; }

  // For screens.
  Session& session() const { return session_; }
  Party& party() const { return session_.party; }
  MessageBar& messages() { return messages_; }
  void open(std::unique_ptr<Screen> screen) { screens_.push_back(std::move(screen)); }
  void close_top();
  void quit() { has_quit_ = true; }

  // The game of the menu and its help: the one last chosen or played.
  const Game& game() const { return *game_; }
  void choose_game(const Game& game) { game_ = &game; }

  // Says that the user has asked for the game to end, so that the next keys are meant for the results.
  void expect_end() { is_playing_ = false; }

  // A reply handler that shows a refusal.
  OnReply reporting();
  void request(const std::string& type, Json fields = {});

  // Asks for another name if this one will not do in that room.
  void join(const Invitation& invitation);

 private:
  void follow_room();
  void follow_news();
  void follow_connection();
  void follow_late_words();
  void follow_erasures();
  void note_unsent_words();
  bool was_in_lesson() const { return seen_ && seen_->lesson; }
  void offer_in_menu(const Room& room);
  std::unique_ptr<Screen> make_bottom_screen();
  void guard_against_late_keys(const Room* room);
  void draw_screens(Canvas& canvas);
  bool is_between_screens() const;
  void dispatch(Key key);
  void press_in_game(Key key);

  Session& session_;
  MessageBar messages_;
  std::vector<std::shared_ptr<Screen>> screens_;
  std::string stage_;         // what the bottom screen was made for
  std::optional<Room> seen_;  // the view at the last update
  const Game* game_ = &all_games().front();
  bool is_playing_ = false;  // the game can end while the user is typing
  LateKeys late_keys_;
  LateWords late_words_told_;
  int64_t erasures_seen_ = 0;
  std::vector<Hotspot> hotspots_;  // of the last picture
  bool was_cut_off_ = false;
  bool has_quit_ = false;
  std::deque<Key> early_keys_;
  Clock::time_point early_keys_due_;
};

}  // namespace ludus::client

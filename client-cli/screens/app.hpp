#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client-cli/session/session.hpp"
#include "client-cli/ui/screen.hpp"

namespace ludus::client {

// The full-screen client, less the terminal. The bottom screen follows the player's room: the main menu, a lobby, a
// game or its results. Other screens open on top, and close when the room moves on.
class App {
 public:
  explicit App(Session& session);

  // For the main loop.
  void update();
  void press(Key key);
  void draw(Canvas& canvas);
  std::optional<std::chrono::milliseconds> next_tick() const;
  bool has_quit() const { return has_quit_; }

  // For screens.
  Session& session() const { return session_; }
  Party& party() const { return session_.party; }
  MessageBar& messages() { return messages_; }
  void open(std::unique_ptr<Screen> screen) { screens_.push_back(std::move(screen)); }
  void close_top();
  void quit() { has_quit_ = true; }

  // A reply handler that shows a refusal.
  OnReply reporting();
  void request(const std::string& type, Json fields = {});

  // Asks for another name if this one is taken in that room.
  void join(const Invitation& invitation);

 private:
  void follow_room();
  void follow_connection();
  std::unique_ptr<Screen> make_bottom_screen();
  bool is_between_screens() const;
  void dispatch(Key key);

  Session& session_;
  MessageBar messages_;
  std::vector<std::shared_ptr<Screen>> screens_;
  std::string stage_;  // what the bottom screen was made for
  bool was_cut_off_ = false;
  bool has_quit_ = false;
  std::deque<Key> early_keys_;
  Clock::time_point early_keys_due_;
};

}  // namespace ludus::client

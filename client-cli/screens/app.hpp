#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client-cli/mode/mode.hpp"
#include "client-cli/ui/late_keys.hpp"
#include "client-cli/ui/screen.hpp"
#include "client-cli/ui/widgets.hpp"

namespace ludus::client {

// The full-screen client, less the terminal. The bottom screen follows the player's room: the main menu, a lobby, a
// game, its results, or the wait for a lesson. Other screens open on top, and close when the room moves on.
class App final : public Mode {
 public:
  App(Session& session, CommandTable table);

  // For the main loop.
  void update();
  void press(Key key);
  void draw(Canvas& canvas);
  std::optional<std::chrono::milliseconds> next_tick() const;
  bool uses_mouse() const;

  // For screens.
  MessageBar& messages() { return messages_; }
  void open(std::unique_ptr<Screen> screen) { screens_.push_back(std::move(screen)); }
  void close_top();
  // The commands that are offered now, as the items of a menu.
  MenuItems menu_items() { return items_bound_by(&Command::menu_item); }
  MenuItems page_items() { return items_bound_by(&Command::page_key); }

  // For commands.
  void say(const std::string& sentence) override { messages_.say(sentence); }
  void confirm(const std::string& title, const std::string& question, Task if_yes) override;
  void join(const Invitation& invitation) override;
  void expect_end() override { is_playing_ = false; }

 private:
  void report(const Reply& reply) override;
  MenuItems items_bound_by(Command::Binding Command::* binding);
  void run(const Command& command);
  bool is_starting() const { return session().quick_start || !session().knows_games(); }
  bool plays_tiles() const { return session().knows_games() && game().has_tiles; }
  void open_game_menu();
  void follow_room();
  void follow_news();
  void follow_connection();
  void follow_late_words();
  void follow_erasures();
  void note_unsent_words();
  bool was_in_lesson() const { return seen_ && seen_->lesson; }
  bool was_in_schoolwork() const { return seen_ && (seen_->lesson || seen_->homework); }
  void offer_in_menu(const Room& room);
  std::unique_ptr<Screen> make_bottom_screen();
  void guard_against_late_keys(const Room* room);
  void draw_screens(Canvas& canvas);
  bool is_between_screens() const;
  void dispatch(Key key);
  void press_in_game(Key key);

  MessageBar messages_;
  std::vector<std::shared_ptr<Screen>> screens_;
  std::string stage_;         // what the bottom screen was made for
  std::optional<Room> seen_;  // the view at the last update
  bool is_playing_ = false;   // the game can end while the user is typing
  LateKeys late_keys_;
  LateWords late_words_told_;
  int64_t erasures_seen_ = 0;
  std::vector<Hotspot> hotspots_;  // of the last picture
  bool was_cut_off_ = false;
  std::deque<Key> early_keys_;
  Clock::time_point early_keys_due_;
};

}  // namespace ludus::client

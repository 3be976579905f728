#include "client-cli/games/tile_games/play_screen.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client-cli/games/game.hpp"
#include "client-cli/games/pause.hpp"
#include "client-cli/games/status_line.hpp"
#include "client-cli/games/tile_games/mistakes.hpp"
#include "client-cli/games/tile_games/popup.hpp"
#include "client-cli/games/tile_games/standings.hpp"
#include "client-cli/games/tile_games/tile_game.hpp"
#include "client-cli/session/room_news.hpp"
#include "client-cli/text/phrases.hpp"

namespace ludus::client::tile_games {
namespace {

using std::chrono::milliseconds;

constexpr const char* paid_hint_title = "The hint that you have paid for";

class PlayScreen : public Screen {
 public:
  PlayScreen(const TileRules& rules, Party& party, MessageBar& messages)
      : rules_(rules), party_(party), messages_(messages) {}

  bool is_wide() const override { return true; }

  Hints hints() const override {
    Hints hints{{"↑↓", "scroll"}};
    if (room().still_playing()) hints = {{"Key or click", "pick"}, {"/", "hint"}, {"!", "no more matches"}};
    if (room().you && room().shows_rivals()) hints.emplace_back("Tab", shows_standings_ ? "back" : "players");
    if (has_pause_key(room())) hints.emplace_back("=", room().paused ? "resume" : "pause");
    hints.emplace_back("Esc", board_.selection().empty() && !wants_hint_ ? "menu" : "clear");
    hints.emplace_back("?", "help");
    return hints;
  }

  std::optional<milliseconds> update_interval() const override {
    if (!room().clock_running) return std::nullopt;
    return std::chrono::seconds(1) - (room().time_played(Clock::now()) % std::chrono::seconds(1));
  }

  void update() override {
    if (room().hides_standings()) shows_standings_ = false;
    if (room().still_playing() && !std::exchange(has_said_adjustments_, true)) {
      if (const Texts fitted = adjustments_of(room()); !fitted.empty())
        messages_.say(fmt::format("{}", fmt::join(fitted, " ")));
    }
    if (std::exchange(had_help_, has_help(room())) && !had_help_ && shares_table(room()))
      messages_.say(help_has_lapsed);
    if (!room().still_playing()) {
      board_.clear_selection();
    } else if (!room().paused && !board_.lay(rules_.lay_out(room(), window_))) {
      messages_.say("Somebody else took a tile that you had picked. That cost you nothing.");
    }
  }

  void draw(const Area& area) override {
    const Area text = area.centred(area.width() - 2, area.height());
    draw_status(text.row(0));
    if (room().still_playing() && !shows_standings_) return draw_play(area);
    int y = 1;
    if (const Result* result = room().own_result())
      y = text.write_paragraph(y, finish_sentence(party_, *result), Style::good);
    if (room().next_game != NextGame::watch) y = text.write_paragraph(y, seating_sentence(room()), Style::title);
    text.rule(y++);
    if (!room().you || shows_standings_) return draw_standings(text.below(y), room(), Clock::now(), scroll_);
    if (!room().hides_standings()) draw_leaders(text.row(y), room(), Clock::now());
    draw_scrolled(text.below(y + 2), typeset(mistakes_page(room()), text.width()), scroll_);
  }

  bool press(Key key) override {
    if (key.shortcut() == '=' && has_pause_key(room())) return false;
    if ((key.code == Key::tab && room().shows_rivals()) || (key.code == Key::escape && shows_standings_)) {
      shows_standings_ = room().you && !shows_standings_;
      scroll_ = {};
      return true;
    }
    if (!room().still_playing() || shows_standings_) return scroll_.press(as_reading_key(key));
    return !room().paused && (popup_.press(key) || board_.move_cursor(key) || press_in_play(key));
  }

 private:
  const Room& room() const { return *party_.room(); }

  void draw_status(const Area& row) const {
    const auto now = Clock::now();
    draw_remarks(row, room());
    int x = 0;
    const auto add = [&](const std::string& text, Style style) { x = row.write(x, 0, text + "   ", style); };
    if (room().you) add(fmt::format("Score {}", own_score(room(), now)), Style::strong);
    add(room().you ? rules_.stock(room()) : "You are watching.", Style::plain);
    if (const auto left = room().time_left(now)) {
      add(clock_text(*left) + " left", is_nearly_up(*left) ? Style::bad : Style::plain);
    } else if (room().pace != Pace::untimed) {
      add("Time " + stopwatch_text(room().time_played(now)), Style::plain);
    }
    if (room().paused) add("PAUSED", Style::bad);
  }

  void draw_play(Area area) {
    constexpr int lowest_window = 20;
    constexpr int room_for_side_panel = 118;
    const bool has_side_panel = room().shows_rivals() && area.width() >= room_for_side_panel;
    if (has_side_panel) {
      const int board_width = area.width() - 36;
      draw_standings(area.right_of(board_width + 1).below(2), room(), Clock::now(), scroll_);
      area = area.part(0, 0, board_width, area.height());
    }
    const Area text = area.centred(area.width() - 2, area.height());
    int y = 1;
    if (room().shows_rivals() && !has_side_panel) draw_leaders(text.row(y++), room(), Clock::now());
    if (y == 1 || !rules_.caption_yields || area.height() > lowest_window) {
      text.row(y++).write_ends({.text = rules_.caption(room()), .style = Style::faint}, {});
    }
    const Area table = area.below(y);
    if (room().paused) return draw_pause(table.centred(36, 9), room());
    window_ = {.x = table.width(), .y = table.height()};
    update();
    if (const std::string arrows = board_.draw(table); !arrows.empty()) {
      text.write_right(y - 1, fmt::format("  more tiles: {}", arrows), Style::title);
    }
    popup_.draw(table);
  }

  bool press_in_play(Key key) {
    const bool for_hint = std::exchange(wants_hint_, false);
    if (const Tile* tile = board_.point_at(key)) {
      for_hint || key.code == Key::right_click ? ask_for_hint(*tile) : pick(*tile);
    } else if (key.shortcut() == '/') {
      wants_hint_ = !for_hint;
      if (wants_hint_)
        messages_.say("A hint about which tile? Press its letter, click it, or press Enter for the one at the cursor.");
    } else if (key.shortcut() == '!') {
      board_.clear_selection();
      send(no_more_action(room()));
    } else if (key.shortcut() == '-') {
      show_last_explanation();
    } else if (key.code == Key::escape || key.code == Key::backspace) {
      const bool had_begun = for_hint || !board_.selection().empty();
      board_.clear_selection();
      return had_begun;
    } else {
      return false;
    }
    return true;
  }

  void pick(const Tile& tile) {
    if (!tile.free) {
      return messages_.complain(
          fmt::format("The tile {} is blocked: tiles of its height lie to its north and to its south.", tile.text));
    }
    board_.toggle(tile.id);
    if (board_.selection().size() < rules_.tiles_in_move) return;
    const Json action{{"type", rules_.move}, {"tiles", board_.selection()}};
    board_.clear_selection();
    send(action);
  }

  void ask_for_hint(const Tile& tile) {
    const Json paid = paid_hint_about(room(), tile.id);
    paid.is_null() ? send(hint_action(tile.id)) : popup_.show(paid_hint_title, explanation_of(paid));
  }

  // A client that has been started again has shown nothing yet, but the server has kept the hints.
  void show_last_explanation() {
    popup_.show_again();
    const Json hints = paid_hints(room());
    if (!popup_.is_open() && !hints.empty()) popup_.show(paid_hint_title, explanation_of(hints.back()));
  }

  void send(const Json& action) {
    party_.active().act(action, while_open([this, action](const Reply& reply) { show_answer(action, reply); }));
  }

  // Readings need a box of their own. All else fits the message lines, and leaves the board in sight.
  void show_answer(const Json& action, const Reply& reply) {
    const Texts lines = lines_of(answer_to(action, reply).sentence);
    const bool is_right = reply.ok() && reply.fields.value("result", "") == "right";
    if (reply.ok() && !is_right && action.at("type") != "no_more") {
      return popup_.show(lines.front(), {lines.begin() + 1, lines.end()});
    }
    const std::string sentences = fmt::format("{}", fmt::join(lines, " "));
    is_right ? messages_.say(sentences) : messages_.complain(sentences);
  }

  TileRules rules_;
  Party& party_;
  MessageBar& messages_;
  TileBoard board_;
  bool had_help_ = false;
  bool has_said_adjustments_ = false;
  Point window_{.x = 80, .y = 18};  // the board's, as last drawn
  Popup popup_;
  bool wants_hint_ = false;
  bool shows_standings_ = false;
  Scroll scroll_;
};

}  // namespace

std::unique_ptr<Screen> make_play_screen(const TileRules& rules, Party& party, MessageBar& messages) {
  return std::make_unique<PlayScreen>(rules, party, messages);
}

}  // namespace ludus::client::tile_games

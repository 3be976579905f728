#include <fmt/format.h>

#include <algorithm>

#include "client-cli/screens/screens.hpp"
#include "client-cli/server/leaderboard_formats.hpp"
#include "client-cli/ui/widgets.hpp"

namespace ludus::client {
namespace {

class TopTens : public Screen {
 public:
  explicit TopTens(App& app) : app_(app) {
    if (const Room* room = app.party().room()) {
      if (!room->waits_for_teacher()) board_ = room->own_board();
      fetch();
      return;
    }
    // The server says which top ten the menu's game is played for.
    fetching_ = true;
    app.session().request_variant(app.description(), menu_options(app), while_open([this](const Variant& variant) {
                                    board_ = variant.board;
                                    fetching_ = false;
                                    fetch();
                                  }));
  }

  std::string title() const override {
    const Room* room = app_.party().room();
    return room != nullptr && room->lesson ? "Top tens of the class" : "Top tens";
  }

  Hints hints() const override {
    return {{"←→", "board"}, {"↑↓", "period"}, {"E", per_game_ ? "each player's best" : "every game"}, {"Esc", "back"}};
  }

  void fetch_again() override { fetch(); }

  void draw(const Area& area) override {
    const Area page = area.centred(78, 18);
    draw_periods(page.row(2).centred(53, 1));
    if (fetched_.value.empty()) {
      page.write_paragraph(4, fetched_.problem.empty() ? "Fetching the scores…" : fetched_.problem);
      return;
    }
    const Leaderboard& board = fetched_.value[board_index()];
    page.write_centred(0, fmt::format("<  {}  >", board.heading), Style::strong);
    const Texts table = as_table(board);
    const Area list = page.below(4).centred(width_of(table.back()), page.height() - 4);
    list.write(0, 0, table.front(), board.entries.empty() ? Style::plain : Style::title);
    for (int i = 0; i < std::ssize(board.entries); ++i) {
      list.write(0, i + 1, table[i + 1],
                 board.entries[i].name == app_.party().owner().shown_name() ? Style::good : Style::plain);
    }
    page.write_centred(17, per_game_ ? "Every game counts." : "Each player's best game counts.", Style::faint);
  }

  bool press(Key key) override {
    if (key.code == Key::left || key.code == Key::right) {
      const auto& boards = fetched_.value;
      if (!boards.empty()) board_ = boards[cycle(board_index(), boards.size(), key.code == Key::right)].id;
      return true;
    }
    if (key.code == Key::up || key.code == Key::down || key.code == Key::tab) {
      period_ = cycle(period_, periods.size(), key.code != Key::up);
    } else if (key.shortcut() == 'e') {
      per_game_ = !per_game_;
    } else {
      return false;
    }
    fetch();
    return true;
  }

 private:
  size_t board_index() const {
    const auto found = std::ranges::find(fetched_.value, board_, &Leaderboard::id);
    return found == fetched_.value.end() ? 0 : found - fetched_.value.begin();
  }

  void draw_periods(const Area& row) const {
    Texts labels;
    for (const Period& period : periods) labels.emplace_back(period.label);
    draw_tabs(row, labels, period_, 4);
  }

  // One request at a time, however fast the keys repeat; an answer that is out of date is asked for again.
  void fetch() {
    if (std::exchange(fetching_, true)) return;
    app_.session().request_top_tens(
        {.period = std::string(periods[period_].id), .per = per_game_ ? "game" : "player"},
        while_open([this, period = period_, per_game = per_game_](const FetchedBoards& fetched) {
          fetching_ = false;
          fetched_ = fetched;
          if (period != period_ || per_game != per_game_) fetch();
        }));
  }

  App& app_;
  std::string board_;
  size_t period_ = 0;
  bool per_game_ = false;
  bool fetching_ = false;
  FetchedBoards fetched_;
};

}  // namespace

void open_top_tens(App& app) { app.open(std::make_unique<TopTens>(app)); }

}  // namespace ludus::client

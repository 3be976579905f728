#include <fmt/format.h>

#include <algorithm>

#include "client-cli/screens/screens.hpp"
#include "client-cli/server/leaderboard_formats.hpp"
#include "client-cli/text/phrases.hpp"
#include "client-cli/ui/widgets.hpp"

namespace ludus::client {
namespace {

class Results : public Screen {
 public:
  explicit Results(App& app) : app_(app) {}

  std::string title() const override { return fmt::format("Results of room {}", room().code); }
  Hints hints() const override { return menu_hints({"?", "help"}); }

  void update() override {
    if (asked_ || !app_.party().owner().online()) return;
    asked_ = true;
    request_leaderboards(app_.session().loop, app_.session().server, {.board = game_of(room()).board(room().options)},
                         while_open([this](const FetchedBoards& fetched) {
                           if (fetched.problem.empty()) top_ten_ = fetched.boards.front();
                           // After an outage it is worth asking again.
                           asked_ = app_.party().owner().online();
                         }));
  }

  void draw(const Area& area) override {
    constexpr int page_width = 78;
    constexpr int menu_width = 19;
    constexpr int lower_height = 12;
    const std::vector<Line> lines = standings(page_width);
    const int upper_height = std::min(static_cast<int>(lines.size()), area.height() - lower_height - 2);
    const Area page = area.centred(page_width, upper_height + lower_height + 2).below(1);
    draw_scrolled(page.part(0, 0, page.width(), upper_height), lines, scroll_);
    page.rule(upper_height);
    const Area lower = page.below(upper_height + 1);
    draw_top_ten(lower.part(0, 0, lower.width() - menu_width - 1, lower.height()));
    menu_.draw(lower.part(lower.width() - menu_width, 0, menu_width, lower.height()), items());
  }

  bool press(Key key) override { return menu_.press(key, items()) || scroll_.press(key); }

 private:
  const Room& room() const { return *app_.party().room(); }
  bool is_ours(const Result& result) const { return app_.party().player_in(result.seat) != nullptr; }

  // The names get the room that the other columns leave.
  Texts results_table(int width) const {
    std::vector<Texts> rows;
    for (const Result& result : room().results) {
      rows.push_back({fmt::format("{}.", result.rank), "", game_of(room()).describe_result(room(), result),
                      clock_text(result.play_time)});
    }
    if (rows.empty()) return {};
    const int name_width = std::max(8, width - width_of(tabulate(rows, "rllr").front()));
    for (size_t i = 0; i < rows.size(); ++i)
      rows[i][1] = shorten(room().seats.at(room().results[i].seat).name, name_width);
    return tabulate(rows, "rllr");
  }

  std::vector<Line> standings(int width) const {
    std::vector<Line> lines;
    for (const std::string& row : results_table(width)) {
      lines.push_back({{.text = row, .style = is_ours(room().results[lines.size()]) ? Style::strong : Style::plain}});
    }
    const auto add = [&](const std::string& sentence, Style style) {
      for (const std::string& line : wrap(sentence, width)) lines.push_back({{.text = line, .style = style}});
    };
    for (const Result& result : room().results) {
      if (is_ours(result) && result.board_rank) add(top_ten_sentence(room(), result), Style::good);
    }
    if (room().you && !room().ranked) add(ranking_sentence(room()), Style::faint);
    if (!app_.party().hosting()) add(fmt::format("{} can start a rematch.", room().host_name), Style::faint);
    return lines;
  }

  bool is_new_and_ours(const TopEntry& entry) const {
    return std::ranges::any_of(room().results, [&](const Result& result) {
      return is_ours(result) && result.board_rank && entry.name == room().seats.at(result.seat).name &&
             entry.score == result.score && entry.play_time == result.play_time;
    });
  }

  void draw_top_ten(const Area& area) const {
    if (!top_ten_) return;
    area.write(0, 0, "Top ten: " + top_ten_->heading, Style::title);
    Leaderboard narrow = *top_ten_;
    for (TopEntry& entry : narrow.entries) entry.name = shorten(entry.name, 20);
    const Texts table = as_table(narrow);
    area.write(2, 1, table.front(), Style::faint);
    for (int i = 0; i < std::ssize(top_ten_->entries); ++i) {
      const bool marked = is_new_and_ours(top_ten_->entries[i]);
      area.write(0, i + 2, (marked ? "* " : "  ") + table[i + 1], marked ? Style::good : Style::plain);
    }
  }

  MenuItems items() const {
    // The review comes first, so that an Enter too many at the end of a game starts nothing.
    MenuItems items{{'v', "Review", [this] { open_review(app_); }},
                    {'t', "Transcript", [this] { open_transcript(app_); }}};
    if (app_.party().hosting()) {
      items.emplace_back('r', "Rematch", [this] { app_.request("room.again"); });
      items.emplace_back('o', "Reopen lobby", [this] { app_.request("room.reopen"); });
    }
    items.emplace_back('l', "Leave room", [this] { app_.party().leave(app_.reporting()); });
    items.emplace_back('q', "Quit", [this] { app_.quit(); });
    return items;
  }

  App& app_;
  bool asked_ = false;
  std::optional<Leaderboard> top_ten_;
  Menu menu_;
  Scroll scroll_;
};

}  // namespace

std::unique_ptr<Screen> make_results(App& app) { return std::make_unique<Results>(app); }

}  // namespace ludus::client

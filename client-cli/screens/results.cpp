#include <fmt/format.h>

#include <algorithm>

#include "client-cli/screens/screens.hpp"
#include "client-cli/server/leaderboard_formats.hpp"
#include "client-cli/session/homework_text.hpp"
#include "client-cli/session/lesson.hpp"
#include "client-cli/session/room_news.hpp"
#include "client-cli/text/phrases.hpp"
#include "client-cli/ui/lists.hpp"

namespace ludus::client {
namespace {

class Results : public Screen {
 public:
  explicit Results(App& app) : app_(app) {
    if (game().sum_up != nullptr) summary_ = game().sum_up(room());
  }

  std::string title() const override { return "Results of " + room().label(); }
  Hints hints() const override {
    return scrolling_menu_hints(room().is_crowded() && room().shows_rivals() && !game().shows_only_leaders);
  }

  void update() override {
    if (asked_ || room().homework || !app_.party().owner().online()) return;
    asked_ = true;
    app_.session().request_top_tens({.board = room().own_board()}, while_open([this](const FetchedBoards& fetched) {
                                      if (fetched.problem.empty()) top_ten_ = fetched.value.front();
                                      // After an outage it is worth asking again.
                                      asked_ = app_.party().owner().online();
                                    }));
  }

  void fetch_again() override {
    top_ten_.reset();
    asked_ = false;
  }

  // Where the standings and the top ten do not both fit, the top ten gives way, unless somebody here has entered it.
  void draw(const Area& area) override {
    constexpr int page_width = 78;
    constexpr int menu_width = 19;
    constexpr int top_ten_height = 12;
    constexpr int pane_width = page_width - menu_width - 1;
    const int room_above = area.height() - top_ten_height - 1;
    const std::vector<Result> results = shown_results(room());
    const int table_height = static_cast<int>(results.size()) + (game().standings != nullptr ? 1 : 0);
    std::vector<Line> lines = notes(page_width, summary_);
    const bool all_fits = !room().hides_standings() && table_height + std::ssize(lines) <= room_above;
    const bool shows_top_ten =
        volunteers_top_ten(room()) &&
        (all_fits || std::ranges::any_of(results, [this](const Result& result) { return is_our_entry(result); }));
    if (shows_top_ten && !all_fits) lines = notes(page_width, {});

    const auto note_rows = static_cast<int>(lines.size());
    int y = shows_top_ten ? std::min(table_height, room_above - note_rows) : 0;
    const Area page =
        area.centred(page_width, y + note_rows + 1 + std::max(top_ten_height, shows_top_ten ? 0 : table_height));
    if (shows_top_ten) draw_standings(page.part(0, 0, page_width, y), results);
    for (const Line& line : lines) page.write(0, y++, line);
    page.rule(y);
    const Area lower = page.below(y + 1);
    const Area pane = lower.part(0, 0, pane_width, lower.height());
    if (room().homework) {
      draw_homework(pane.part(0, 0, pane_width - 2, pane.height()));
    } else {
      shows_top_ten ? draw_top_ten(pane) : draw_standings(pane, results);
    }
    menu_.draw(lower.right_of(pane_width + 1), items());
  }

  bool press(Key key) override { return menu_.press(key, items()) || scroll_.press(key); }

 private:
  const Room& room() const { return *app_.party().room(); }
  const Game& game() const { return game_of(room()); }
  bool is_our_entry(const Result& result) const { return is_ours(result) && result.entered_top_ten(); }
  bool is_ours(const Result& result) const { return app_.party().player_in(result.seat) != nullptr; }

  // The names get the room that the other columns leave.
  Texts results_table(const std::vector<Result>& results, int width) const {
    std::vector<Texts> rows;
    rows.reserve(results.size());
    for (const Result& result : results) {
      rows.push_back(
          {place_text(room(), result), "", game().describe_result(room(), result), stopwatch_text(result.play_ms)});
    }
    if (rows.empty()) return {};
    const int name_width = std::max(8, width - width_of(tabulate(rows, "rllr").front()));
    for (size_t i = 0; i < rows.size(); ++i) rows[i][1] = room().short_name(results[i].seat, name_width);
    return tabulate(rows, "rllr");
  }

  void draw_standings(Area area, const std::vector<Result>& results) {
    Texts table =
        (game().standings != nullptr ? game().standings(room(), area.width()) : results_table(results, area.width()));
    if (game().standings != nullptr) {
      area.write(0, 0, table.front(), Style::title);
      table.erase(table.begin());
      area = area.below(1);
    }
    std::optional<size_t> own_place;
    if (room().own_result() != nullptr)
      own_place = std::ranges::find(results, *room().you, &Result::seat) - results.begin();
    draw_list(area,
              {.count = table.size(),
               .draw =
                   [&](const Area& row, size_t place) {
                     row.write(0, 0, table[place], is_ours(results[place]) ? Style::strong : Style::plain);
                   }},
              scroll_, own_place);
  }

  void draw_homework(const Area& area) const {
    const Homework& homework = *room().homework;
    int y = area.write_paragraph(0, homework.title, Style::title) + 1;
    if (const Result* result = room().own_result()) y = area.write_paragraph(y, result_sentence(room(), *result)) + 1;
    area.write_paragraph(y, progress_sentence(homework),
                         homework.mark && homework.mark->is_done() ? Style::good : Style::strong);
  }

  std::vector<Line> notes(int width, const Texts& summary) const {
    std::vector<Line> lines;
    const auto add = [&](const std::string& sentence, Style style) {
      for (const std::string& line : wrap(sentence, width)) lines.push_back({{.text = line, .style = style}});
    };
    for (const Result& result : room().results) {
      if (is_our_entry(result)) add(top_ten_sentence(room(), result), Style::good);
    }
    if (const LateWords& late = app_.party().owner().late_words(); late.sitting == room().sitting()) {
      add(late.sentence(), Style::bad);
    }
    if (room().is_one_of_several_tables() && room().shows_rivals()) {
      add("These are the places at this table, not in the whole class.", Style::faint);
    }
    for (const std::string& sentence : summary) add(sentence, Style::plain);
    if (room().tells_of_ranking() && !room().ranked) add(ranking_sentence(room()), Style::faint);
    if (const std::string seating = seating_sentence(room()); !seating.empty()) add(seating, Style::title);
    if (room().lesson) {
      add(next_game_sentence(room()), Style::title);
    } else if (!app_.party().hosting() && !room().homework) {
      add(fmt::format("{} can start a rematch.", room().host_name), Style::faint);
    }
    return lines;
  }

  bool is_new_and_ours(const TopEntry& entry) const {
    return std::ranges::any_of(room().results, [&](const Result& result) {
      return is_our_entry(result) && entry.name == room().seats.at(result.seat).name && entry.score == result.score &&
             entry.play_ms == result.play_ms;
    });
  }

  void draw_top_ten(const Area& area) const {
    if (!top_ten_) return;
    area.write(0, 0, (room().lesson ? "Class top ten: " : "Top ten: ") + top_ten_->heading, Style::title);
    Leaderboard narrow = *top_ten_;
    Texts names;
    for (const TopEntry& entry : narrow.entries) names.push_back(entry.name);
    for (TopEntry& entry : narrow.entries) entry.name = shorten_among(entry.name, names, 20);
    const Texts table = as_table(narrow);
    area.write(2, 1, table.front(), Style::faint);
    for (int i = 0; i < std::ssize(top_ten_->entries); ++i) {
      const bool marked = is_new_and_ours(top_ten_->entries[i]);
      area.write(0, i + 2, (marked ? "* " : "  ") + table[i + 1], marked ? Style::good : Style::plain);
    }
  }

  MenuItems items() const {
    // The pages come first, so that an Enter too many at the end of a game starts nothing.
    MenuItems items;
    for (const ResultsPage& page : game().results_pages) {
      items.emplace_back(page.shortcut, page.label, [this, &page] { open_results_page(app_, page); });
    }
    std::ranges::move(app_.menu_items(), std::back_inserter(items));
    return items;
  }

  App& app_;
  Texts summary_;
  bool asked_ = false;
  std::optional<Leaderboard> top_ten_;
  Menu menu_;
  Scroll scroll_;
};

}  // namespace

std::unique_ptr<Screen> make_results(App& app) { return std::make_unique<Results>(app); }

}  // namespace ludus::client

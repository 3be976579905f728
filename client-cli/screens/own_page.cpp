#include <fmt/format.h>

#include <algorithm>

#include "client-cli/screens/screens.hpp"
#include "client-cli/session/homework_text.hpp"
#include "client-cli/text/dates.hpp"
#include "client-cli/ui/lists.hpp"
#include "common/text/ascii.hpp"

namespace ludus::client {
namespace {

// The server does not push new homework or the start of a lesson, so the screen asks again while it is open.
constexpr std::chrono::seconds own_page_lifetime{20};

// The first column takes the room that the others leave.
Texts fit_table(std::vector<Texts> rows, std::string_view alignment, int width) {
  Texts firsts;
  for (Texts& row : rows) firsts.push_back(std::exchange(row.front(), ""));
  int others = 0;
  for (const std::string& line : tabulate(rows, alignment)) others = std::max(others, width_of(line));
  const int room = std::max(8, width - others - 2);
  for (size_t index = 0; index < rows.size(); ++index) rows[index].front() = shorten(firsts[index], room);
  return tabulate(rows, alignment);
}

// # for the words that are known, + for the others that were met, and a dot for the rest.
std::string chapter_bar(const PupilPage::Chapter& chapter) {
  constexpr int64_t length = 20;
  const auto part = [&](int64_t words) {
    return static_cast<size_t>(std::clamp<int64_t>(words * length / std::max<int64_t>(1, chapter.words), 0, length));
  };
  std::string bar(part(chapter.known), '#');
  bar.resize(part(chapter.met), '+');
  bar.resize(length, '.');
  return bar;
}

// A pupil's homework, marks and progress. It lies over the main menu.
class OwnPage : public Screen {
 public:
  explicit OwnPage(App& app) : app_(app) {}

  std::string title() const override { return "My page"; }
  std::optional<std::chrono::milliseconds> update_interval() const override { return own_page_lifetime; }

  Hints hints() const override {
    Hints hints;
    if (chosen() != nullptr) hints.emplace_back("Enter", "play");
    hints.emplace_back("Tab", shows_chapters_ ? "homework" : "chapters");
    for (const MenuItem& item : app_.page_items()) {
      if (!item.label.empty()) hints.emplace_back(ascii_upper({&item.shortcut, 1}), item.label);
    }
    hints.emplace_back("Esc", "games");
    return hints;
  }

  void update() override {
    if (Clock::now() < stale_at_ || app_.party().busy() || !app_.party().owner().online()) return;
    stale_at_ = Clock::now() + own_page_lifetime;
    app_.party().owner().fetch_page(app_.answering());
  }

  void draw(const Area& area) override {
    if (page() == nullptr) return area.write_centred(area.height() / 2, "Fetching your page…");
    const Area sheet = area.centred(std::min(area.width(), 100), area.height()).below(1);
    sheet.write(0, 0, shorten(describe_pupil(page()->pupil), sheet.width()), Style::strong);
    sheet.write(0, 1, practice_sentences(page()->practice));
    if (page()->pupil.lesson) sheet.write(0, 2, "Your class's lesson is on. Press J to join it.", Style::good);
    draw_tabs(sheet.row(4), {"Homework", "Chapters"}, shows_chapters_ ? 1 : 0, 2);
    shows_chapters_ ? draw_chapters(sheet.below(5)) : draw_homework(sheet.below(5));
  }

  bool press(Key key) override {
    if (key.code == Key::tab || key.code == Key::back_tab) {
      shows_chapters_ = !shows_chapters_;
      return true;
    }
    if (press_shortcut(app_.page_items(), key)) return true;
    if (shows_chapters_) return scroll_.press(as_reading_key(key));
    if (chosen() == nullptr) return false;
    if (key.code == Key::enter) {
      app_.start_homework(chosen()->id);
      return true;
    }
    list_.select(chosen_index());
    if (!list_.press(key, page()->assignments.size())) return false;
    chosen_id_ = page()->assignments.at(list_.index(page()->assignments.size())).id;
    return true;
  }

 private:
  const PupilPage* page() const { return app_.party().page(); }

  // The list can change while it is shown, and the mark must not slide on to other homework.
  size_t chosen_index() const {
    const auto found = std::ranges::find(page()->assignments, chosen_id_, &Assignment::id);
    return found == page()->assignments.end() ? 0 : found - page()->assignments.begin();
  }

  const Assignment* chosen() const {
    if (page() == nullptr || shows_chapters_ || page()->assignments.empty()) return nullptr;
    return &page()->assignments.at(chosen_index());
  }

  void draw_homework(const Area& area) {
    constexpr int detail_rows = 5;
    if (chosen() == nullptr) return area.write_centred(3, no_homework_is_set);
    std::vector<Texts> rows{{"", "Due", "How far", "Right"}};
    for (const Assignment& one : page()->assignments) {
      rows.push_back({one.title, (one.mark.overdue ? "was " : "") + day_and_time(one.due), describe_status(one),
                      one.mark.percent ? fmt::format("{}%", *one.mark.percent) : ""});
    }
    const Texts lines = fit_table(std::move(rows), "lllr", area.width() - 2);
    area.write(2, 0, lines.front(), Style::title);
    const int foot = area.height() - detail_rows;
    list_.select(chosen_index());
    list_.draw(area.part(0, 1, area.width(), foot - 1),
               {.count = lines.size() - 1, .draw = [&](const Area& row, size_t index) {
                  row.write(0, 0, lines[index + 1],
                            page()->assignments[index].mark.is_done() ? Style::good : Style::plain);
                }});
    area.rule(foot);
    const int y = area.write_paragraph(foot + 1, chosen()->title, Style::strong);
    area.write_paragraph(y, assignment_sentences(*chosen(), app_.session().games()));
  }

  void draw_chapters(const Area& area) {
    if (page()->chapters.empty()) return area.write_centred(3, no_chapters_are_set);
    std::vector<Texts> rows{{"", "Words", "Met +", "Known #", ""}};
    for (const PupilPage::Chapter& chapter : page()->chapters) {
      rows.push_back({chapter_title(chapter), std::to_string(chapter.words), std::to_string(chapter.met),
                      std::to_string(chapter.known), chapter_bar(chapter)});
    }
    const Texts lines = fit_table(std::move(rows), "lrrrl", area.width());
    area.write(0, 0, lines.front(), Style::title);
    draw_list(
        area.below(1),
        {.count = lines.size() - 1, .draw = [&](const Area& row, size_t index) { row.write(0, 0, lines[index + 1]); }},
        scroll_);
  }

  App& app_;
  bool shows_chapters_ = false;
  int64_t chosen_id_ = 0;
  PickList list_;
  Scroll scroll_;
  Clock::time_point stale_at_;
};

}  // namespace

void open_own_page(App& app) { app.open(std::make_unique<OwnPage>(app)); }

}  // namespace ludus::client

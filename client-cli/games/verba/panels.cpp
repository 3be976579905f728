#include "client-cli/games/verba/panels.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "client-cli/games/status_line.hpp"
#include "client-cli/games/verba/wording.hpp"
#include "client-cli/text/phrases.hpp"

namespace ludus::client::verba {
namespace {

std::string streak_text(int64_t streak) {
  constexpr int64_t most_marks = 10;
  std::string text = fmt::format("Streak {}{}", streak, streak > 0 ? " " : "");
  for (int64_t mark = 0; mark < std::min(streak, most_marks); ++mark) text += "●";
  return text;
}

void draw_progress(const Area& row, const State& state) {
  const std::string text = fmt::format("{} to go", state.left);
  const int width = row.width() - std::max(width_of(text), width_of("200 to go")) - 2;
  const int64_t done = std::clamp<int64_t>(state.total - state.left, 0, state.total);
  row.part(0, 0, width, 1).fill("·", Style::faint);
  row.part(0, 0, static_cast<int>(width * done / std::max<int64_t>(state.total, 1)), 1).fill("█", Style::cool);
  row.write_right(0, text);
}

void draw_leaders_in_row(const Area& row, const Room& room, const State& state) {
  constexpr size_t name_width = 12;
  const Texts leaders = leaders_of(room, state, name_width);
  int x = row.write(0, 0, leaders.empty() ? "" : "In the lead", Style::title);
  for (const std::string& leader : leaders) {
    if (x + width_of(" · " + leader) > row.width()) break;
    x = row.write(x, 0, " · " + leader);
  }
}

// The columns from `first` to before `end`. The form that was asked stands between marks.
Texts table_text(const FormTable& table, size_t first, size_t end) {
  std::vector<Texts> rows{{table.title}};
  for (size_t column = first; column < end; ++column) rows.front().push_back("  " + table.columns[column]);
  for (size_t row = 0; row < table.rows.size(); ++row) {
    const auto& [name, cells] = table.rows[row];
    rows.push_back({name});
    for (size_t column = first; column < std::min(end, cells.size()); ++column) {
      const bool was_asked = row == table.row && column == table.column;
      rows.back().push_back(was_asked ? "> " + cells[column] + " <" : "  " + cells[column]);
    }
  }
  return tabulate(rows, std::string(rows.front().size(), 'l'));
}

// Where it is too wide, the columns that are furthest from the form go.
std::vector<Line> table_lines(const FormTable& table, int width) {
  const auto is_too_wide = [width](const std::string& line) { return width_of(line) > width; };
  size_t first = 0;
  size_t end = table.columns.size();
  while (end - first > 1 && std::ranges::any_of(table_text(table, first, end), is_too_wide)) {
    table.column - first >= end - table.column ? ++first : --end;
  }
  std::vector<Line> lines;
  for (const std::string& text : table_text(table, first, end)) {
    const Style style = lines.size() == table.row + 1 ? Style::good : Style::plain;
    lines.push_back({{.text = shorten(text, width), .style = lines.empty() ? Style::title : style}});
  }
  return lines;
}

}  // namespace

int draw_figures(const Area& area, const Room& room, const State& state, Clock::time_point now) {
  constexpr int64_t notable_streak = 3;
  draw_remarks(area, room);
  int x = 0;
  const auto add = [&](const std::string& text, Style style) { x = area.write(x, 0, text + "   ", style); };
  add(room.you ? fmt::format("Score {}", state.score) : "You are watching.", Style::strong);
  if (const auto left = room.time_left(now); left && (room.still_playing() || !room.you))
    add(clock_text(*left) + " left", is_nearly_up(*left) ? Style::bad : Style::plain);
  if (room.paused) add("PAUSED", Style::bad);
  if (!room.you) return 1;
  add(streak_text(state.streak), state.streak >= notable_streak ? Style::good : Style::plain);
  draw_progress(area.row(1), state);
  if (!room.shows_rivals()) return 2;
  draw_leaders_in_row(area.row(2), room, state);
  return 3;
}

void draw_race(const Area& area, const Room& room, const State& state) {
  constexpr size_t name_width = 40;
  const Texts leaders = leaders_of(room, state, name_width);
  int y = 1;
  area.write_centred(y++, leaders.empty() ? "Nobody is in the lead yet." : "In the lead", Style::title);
  for (const std::string& leader : leaders) area.write_centred(++y, leader, Style::strong);
  area.write_centred(y + 2, finished_sentence(room));
}

int draw_card(const Area& area, const std::string& title, const Question& question) {
  constexpr int margins = 6;
  std::vector<Span> lines;
  const auto add = [&](const std::string& text, Style style) {
    for (const std::string& line : wrap(text, area.width() - margins)) lines.push_back({.text = line, .style = style});
  };
  add(question.ask, Style::plain);
  add("", Style::plain);
  add(question.prompt, Style::strong);
  add(question.note, Style::faint);
  if (std::ssize(lines) + 2 > area.height()) std::erase_if(lines, [](const Span& line) { return line.text.empty(); });
  const Area card = area.part(0, 0, area.width(), static_cast<int>(lines.size()) + 2);
  card.box(title);
  const Area inside = card.part(1, 1, card.width() - 2, card.height() - 2);
  for (int y = 0; y < std::ssize(lines); ++y) inside.write_centred(y, lines[y].text, lines[y].style);
  return card.height();
}

std::vector<Line> verdict_lines(const Verdict& verdict, int width) {
  constexpr int label_width = 12;
  std::vector<Line> lines;
  const auto add = [&](std::string label, const std::string& text, Style style) {
    for (const std::string& line : wrap(text, width - label_width)) {
      lines.push_back({{.text = fmt::format("{:<{}}", std::exchange(label, ""), label_width), .style = Style::faint},
                       {.text = line, .style = style}});
    }
  };
  lines.push_back({{.text = headline_of(verdict), .style = verdict.is_right() ? Style::good : Style::bad},
                   {.text = verdict.comes_back ? " It will come back." : ""}});
  add("Question", subject_of(verdict.prompt, verdict.reading), Style::strong);
  add("Answer", verdict.answers.at(0), Style::good);
  if (const Texts others = other_answers(verdict); !others.empty())
    add("Also right", fmt::format("{}", fmt::join(others, "; ")), Style::plain);
  if (!verdict.given.empty() && (!verdict.is_right() || verdict.slip)) add("You said", verdict.given, Style::plain);
  if (!verdict.taken_for.empty()) add("That is", verdict.taken_for, Style::plain);
  add("The word", verdict.kind == "meaning" ? verdict.entry : word_of(verdict), Style::plain);
  if (!verdict.table) return lines;
  lines.emplace_back();
  std::ranges::move(table_lines(*verdict.table, width), std::back_inserter(lines));
  return lines;
}

Line praise_of(const Verdict& verdict) {
  return {{.text = headline_of(verdict) + (verdict.slip ? " Mind the spelling. " : " "), .style = Style::good},
          {.text = word_of(verdict)}};
}

}  // namespace ludus::client::verba

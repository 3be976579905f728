#include "client-cli/games/bog/panels.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client-cli/games/status_line.hpp"
#include "client-cli/text/phrases.hpp"
#include "client-cli/ui/lists.hpp"
#include "common/text/ascii.hpp"

namespace ludus::client::bog {
namespace {

constexpr int narrowest_column = 18;

// A word, and its points or what stands in their place.
using SheetRow = std::pair<Span, Span>;

std::vector<SheetRow> rows_of(const WordSheet& sheet, const Submissions& submissions) {
  std::vector<SheetRow> rows;
  const auto add = [&rows](const std::string& word, std::string remark, Style style) {
    rows.emplace_back(Span{.text = word, .style = style}, Span{.text = std::move(remark), .style = style});
  };
  for (const Proposal& proposal : sheet.proposals) {
    if (proposal.status == "rejected") add(proposal.word, proposal.status, Style::faint);
  }
  for (const ScoredWord& scored : sheet.words) {
    const bool was_proposed = std::ranges::count(sheet.proposals, scored.word, &Proposal::word) > 0;
    add(scored.word, fmt::format("{}{}", was_proposed ? "approved " : "", scored.points), Style::plain);
  }
  if (!sheet.words.empty()) rows.back().first.style = Style::strong;
  for (const Proposal& proposal : sheet.proposals) {
    if (proposal.status == "pending") add(proposal.word, proposal.status, Style::warm);
  }
  for (const std::string& word : submissions.unanswered()) add(word, "…", Style::faint);
  std::ranges::reverse(rows);
  return rows;
}

void draw_count(const Area& row, const Room& room, size_t seat) {
  const Progress progress = read_progress(room, seat);
  std::string remark = progress.status == "playing" ? "" : progress.status;
  if (remark.empty() && room.seats.at(seat).is_away()) remark = "away";
  const bool is_own = room.you == seat;
  const Style style = is_own ? Style::strong : Style::plain;
  const std::string mark = is_own ? "> " : "";
  const std::string figures = fmt::format("{}{:>3}", remark, progress.count);
  const int name_width = std::max(0, row.width() - width_of(mark + figures) - 1);
  row.write_ends({.text = mark + room.short_name(seat, name_width), .style = style}, {.text = figures, .style = style});
}

}  // namespace

void draw_clock(const Area& row, const Room& room, Clock::time_point now) {
  const int remarks = draw_remarks(row, room);
  const auto left = room.time_left(now);
  const std::chrono::milliseconds planned = std::chrono::seconds(room.options.value("seconds", 0));
  if (!left || planned.count() == 0) {
    const char* without_clock = room.pace == Pace::untimed ? "" : "No time limit";
    row.write(0, 0, room.paused ? "PAUSED" : without_clock, Style::strong);
    return;
  }
  // A teacher can add time.
  const auto whole = room.lesson ? std::max(planned, *left + room.time_played(now)) : planned;
  const bool warns = is_nearly_up(*left);
  const Style style = warns ? Style::bad : Style::strong;
  int x = row.write(0, 0, clock_text(*left) + " left  ", style);
  if (room.paused || warns) x = row.write(x, 0, room.paused ? "PAUSED  " : "HURRY!  ", style);
  const Area bar = row.part(x, 0, row.width() - x - remarks - 2, 1);
  const auto filled = static_cast<int>(((*left * bar.width()) + whole - std::chrono::milliseconds(1)) / whole);
  bar.fill("·", Style::faint);
  bar.part(0, 0, filled, 1).fill("█", warns ? Style::bad : Style::cool);
}

void draw_sheet(const Area& area, const WordSheet& sheet, const Submissions& submissions, Scroll& scroll) {
  area.write(0, 0, fmt::format("{}, {}", count_of(std::ssize(sheet.words), "word"), count_of(sheet.score(), "point")),
             Style::title);
  const auto refusals = static_cast<int>(submissions.refused().size());
  const int foot = area.height() - (refusals > 0 ? refusals + 1 : 0);
  const std::vector<SheetRow> rows = rows_of(sheet, submissions);
  draw_list(area.part(0, 1, area.width(), foot - 1),
            {.count = rows.size(),
             .narrowest = narrowest_column,
             .draw = [&](const Area& row, size_t index) { row.write_ends(rows[index].first, rows[index].second); }},
            scroll);
  area.write(0, foot, "Refused", Style::title);
  int y = foot;
  for (const RefusedWord& refused : submissions.refused()) {
    area.part(0, ++y, std::min(area.width(), 24), 1)
        .write_ends({.text = refused.word}, {.text = refused.reason, .style = Style::faint});
  }
}

void draw_counts(const Area& area, const Room& room, Scroll& scroll) {
  const std::vector<size_t> seats = seats_by_count(room);
  std::optional<size_t> own_place;
  if (room.you) own_place = std::ranges::find(seats, *room.you) - seats.begin();
  area.write(0, 0, "Words found", Style::title);
  draw_list(area.below(1),
            {.count = seats.size(),
             .narrowest = narrowest_column,
             .draw = [&](const Area& row, size_t place) { draw_count(row, room, seats[place]); }},
            scroll, own_place);
}

}  // namespace ludus::client::bog

#include "client-cli/games/target_word/probe_columns.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/text/ascii.hpp"

namespace ludus::client::target_word {
namespace {

constexpr int heading_rows = 3;

// The indexes of the probes that had this answer.
std::vector<int> answered(const Hunt& hunt, std::string_view result) {
  std::vector<int> indexes;
  for (int index = 0; index < std::ssize(hunt.probes); ++index) {
    if (hunt.probes[index].result == result) indexes.push_back(index);
  }
  return indexes;
}

Span standing_of(const Seat& seat, const Hunt& hunt, int width) {
  const std::string probes = count_of(std::ssize(hunt.probes), "probe");
  if (hunt.status == "found") {
    const std::string full = fmt::format("found {} in {}", hunt.target, hunt.probes.size());
    return {.text = width_of(full) <= width ? full : "found " + hunt.target, .style = Style::good};
  }
  if (hunt.status != "playing") return {.text = "gave up: " + hunt.target, .style = Style::faint};
  if (seat.is_away()) return {.text = probes + ", away", .style = Style::bad};
  return {.text = probes, .style = Style::faint};
}

// How one hunt is set out. Each answer has one or more lanes, which fill downwards and then to the right.
struct Lanes {
  Lanes(const Hunt& hunt, size_t length, int width, int rows_in_lane)
      : rows(rows_in_lane),
        word_width(std::max(static_cast<int>(length), width_of("EVEN"))),
        even(needed_for(hunt, "even")),
        odd(needed_for(hunt, "odd")) {
    if ((even + odd) * lane_width() > width) number_width = 0;
    while ((even + odd) * lane_width() > width && even + odd > 2) --(even > odd ? even : odd);
  }

  int needed_for(const Hunt& hunt, std::string_view result) const {
    return std::max(1, (static_cast<int>(answered(hunt, result).size()) + rows - 1) / rows);
  }
  int lane_width() const { return number_width + word_width + 1; }
  int places_for(std::string_view result) const { return rows * (result == "even" ? even : odd); }

  int rows;
  int word_width;
  int number_width = 4;  // 0 where there is no room for the probes' numbers
  int even;
  int odd;
};

void draw_answers(const Area& area, const Hunt& hunt, const std::string& result, const Lanes& lanes,
                  int scrolled_back) {
  const Style style = result == "even" ? Style::cool : Style::warm;
  area.write(lanes.number_width, 0, ascii_upper(result), Style::strong);
  const std::vector<int> indexes = answered(hunt, result);
  const auto count = static_cast<int>(indexes.size());
  const int places = lanes.places_for(result);
  const int first = std::max(0, count - places - scrolled_back);
  for (int place = 0; place < places && first + place < count; ++place) {
    const Area row =
        area.part(place / lanes.rows * lanes.lane_width(), 1 + (place % lanes.rows), lanes.lane_width(), 1);
    const int hidden_below = count - first - place;
    const int index = indexes[first + place];
    if (place == 0 && first > 0) {
      row.write(lanes.number_width, 0, fmt::format("↑ {}", first + 1), Style::faint);
    } else if (place == places - 1 && hidden_below > 1) {
      row.write(lanes.number_width, 0, fmt::format("↓ {}", hidden_below), Style::faint);
    } else {
      const bool is_newest = index + 1 == std::ssize(hunt.probes);
      if (lanes.number_width > 0) row.write(0, 0, fmt::format("{:>3}", index + 1), Style::faint);
      const int end = row.write(lanes.number_width, 0, hunt.probes[index].word, is_newest ? Style::strong : style);
      if (is_newest) row.write(end, 0, "<", Style::strong);
    }
  }
}

void draw_heading(const Area& area, const Room& room, const Hunt& hunt, size_t seat) {
  const std::string name = room.short_name(seat, std::max(0, area.width() - 2));
  if (room.turn == seat) {
    area.row(0).fill(" ", Style::selected);
    area.write_centred(0, "> " + name, Style::selected);
  } else {
    area.write_centred(0, name, Style::strong);
  }
  const Span standing = standing_of(room.seats.at(seat), hunt, area.width());
  area.write_centred(1, standing.text, standing.style);
}

void draw_probes(const Area& area, const Hunt& hunt, const Lanes& lanes, int scrolled_back) {
  const int spare = area.width() - ((lanes.even + lanes.odd) * lanes.lane_width());
  const int gap = std::clamp(spare / 3, 0, 4);
  const int left = (spare - gap + (lanes.number_width > 0 ? 0 : 1)) / 2;
  draw_answers(area.right_of(left), hunt, "even", lanes, scrolled_back);
  draw_answers(area.right_of(left + (lanes.even * lanes.lane_width()) + gap), hunt, "odd", lanes, scrolled_back);
}

}  // namespace

bool ProbeColumns::press(Key key) {
  switch (key.code) {
    case Key::up:
      return scroll_.press({.code = Key::down});
    case Key::down:
      return scroll_.press({.code = Key::up});
    case Key::page_up:
      return scroll_.press({.code = Key::page_down});
    case Key::page_down:
      return scroll_.press({.code = Key::page_up});
    default:
      return false;
  }
}

void ProbeColumns::draw(const Area& area, const Room& room, const State& state) {
  const auto players = static_cast<int>(state.hunts.size());
  const int rows = std::max(1, area.height() - heading_rows);
  const auto left_of = [&](int seat) { return seat * (area.width() + 1) / players; };
  const auto width_for = [&](int seat) { return left_of(seat + 1) - left_of(seat) - 1; };

  std::vector<Lanes> lanes;
  int most_hidden = 0;
  for (int seat = 0; seat < players; ++seat) {
    const Hunt& hunt = state.hunts[seat];
    lanes.emplace_back(hunt, state.length, width_for(seat), rows);
    for (const char* result : {"even", "odd"}) {
      most_hidden =
          std::max(most_hidden, static_cast<int>(answered(hunt, result).size()) - lanes.back().places_for(result));
    }
  }
  const int scrolled_back = scroll_.offset(most_hidden + rows, rows);

  for (int seat = 0; seat < players; ++seat) {
    const Area own = area.part(left_of(seat), 0, width_for(seat), area.height());
    draw_heading(own, room, state.hunts[seat], seat);
    draw_probes(own.below(2), state.hunts[seat], lanes[seat], scrolled_back);
    area.part(left_of(seat + 1) - 1, 0, 1, area.height()).fill("│", Style::faint);
  }
}

}  // namespace ludus::client::target_word

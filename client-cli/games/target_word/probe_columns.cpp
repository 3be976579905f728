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

struct ColumnLayout {
  int word_width = 0;
  int number_width = 0;  // 0 where there is no room for the probes' numbers
  int scrolled_back = 0;

  int width() const { return number_width + word_width + 1; }
};

void draw_column(const Area& area, const Hunt& hunt, const std::string& result, const ColumnLayout& layout) {
  const Style style = result == "even" ? Style::cool : Style::warm;
  area.write(layout.number_width, 0, ascii_upper(result), Style::strong);

  const Area list = area.below(1);
  const std::vector<int> indexes = answered(hunt, result);
  const auto count = static_cast<int>(indexes.size());
  const int first = std::max(0, count - list.height() - layout.scrolled_back);
  for (int y = 0; y < list.height() && first + y < count; ++y) {
    const int hidden_below = count - first - y;
    const int index = indexes[first + y];
    if (y == 0 && first > 0) {
      list.write(layout.number_width, y, fmt::format("↑ {}", first + 1), Style::faint);
    } else if (y == list.height() - 1 && hidden_below > 1) {
      list.write(layout.number_width, y, fmt::format("↓ {}", hidden_below), Style::faint);
    } else {
      const bool is_newest = index + 1 == std::ssize(hunt.probes);
      if (layout.number_width > 0) list.write(0, y, fmt::format("{:>3}", index + 1), Style::faint);
      const int end = list.write(layout.number_width, y, hunt.probes[index].word, is_newest ? Style::strong : style);
      if (is_newest) list.write(end, y, "<", Style::strong);
    }
  }
}

void draw_hunt(const Area& area, const Room& room, const State& state, size_t seat, int scrolled_back) {
  constexpr int number_width = 4;
  const Hunt& hunt = state.hunts[seat];
  const std::string& name = room.seats.at(seat).name;
  if (room.turn == seat) {
    area.row(0).fill(" ", Style::selected);
    area.write_centred(0, "> " + name, Style::selected);
  } else {
    area.write_centred(0, name, Style::strong);
  }
  const Span standing = standing_of(room.seats[seat], hunt, area.width());
  area.write_centred(1, standing.text, standing.style);

  ColumnLayout layout{.word_width = std::max(static_cast<int>(state.length), width_of("EVEN")),
                      .number_width = number_width,
                      .scrolled_back = scrolled_back};
  if (2 * layout.width() > area.width()) layout.number_width = 0;
  const int gap = std::clamp((area.width() - (2 * layout.width())) / 3, 0, 4);
  const int left = (area.width() - (2 * layout.width()) - gap + (layout.number_width > 0 ? 0 : 1)) / 2;
  const int height = area.height() - 2;
  draw_column(area.part(left, 2, layout.width(), height), hunt, "even", layout);
  draw_column(area.part(left + layout.width() + gap, 2, layout.width(), height), hunt, "odd", layout);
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
  size_t longest = 0;
  for (const Hunt& hunt : state.hunts) {
    longest = std::max({longest, answered(hunt, "even").size(), answered(hunt, "odd").size()});
  }
  const int scrolled_back = scroll_.offset(static_cast<int>(longest), area.height() - heading_rows);

  const auto players = static_cast<int>(state.hunts.size());
  for (int seat = 0; seat < players; ++seat) {
    const int left = seat * (area.width() + 1) / players;
    const int right = ((seat + 1) * (area.width() + 1) / players) - 1;
    draw_hunt(area.part(left, 0, right - left, area.height()), room, state, seat, scrolled_back);
    area.part(right, 0, 1, area.height()).fill("│", Style::faint);
  }
}

}  // namespace ludus::client::target_word

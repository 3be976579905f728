#include "client-cli/screens/seats.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client-cli/screens/dialogs.hpp"
#include "client-cli/ui/lists.hpp"
#include "common/text/name.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client {
namespace {

constexpr const char* removal_title = "Remove a player";

std::string remarks_on(const Party& party, size_t seat) {
  const Room& room = *party.room();
  Texts remarks;
  if (party.player_in(seat)) remarks.emplace_back(room.you == seat ? "you" : "this keyboard");
  if (room.host == seat) remarks.emplace_back("host");
  if (room.seats[seat].is_away()) remarks.emplace_back("away");
  return remarks.empty() ? "" : fmt::format(" ({})", fmt::join(remarks, ", "));
}

void draw_seat(const Area& row, const Party& party, size_t seat) {
  constexpr int shortest_name = 4;
  const Room& room = *party.room();
  const int x = row.write(0, 0, fmt::format("{:<2} ", seat + 1), Style::title);
  if (seat >= room.seats.size()) {
    row.write(x, 0, "free seat", Style::faint);
    return;
  }
  std::string remarks = remarks_on(party, seat);
  if (x + shortest_name + width_of(remarks) > row.width()) {
    remarks = room.seats[seat].is_away() ? " (away)" : "";
    if (room.you == seat) remarks = " (you)";
  }
  const std::string name = room.short_name(seat, std::max(0, row.width() - x - width_of(remarks)));
  row.write(x, 0, Line{{.text = name, .style = Style::strong}, {.text = remarks}});
}

MenuItems removals_by_digit(App& app, const Command::Action& remove) {
  constexpr size_t seats_with_a_digit = 9;
  const Room& room = *app.party().room();
  MenuItems items{{'n', "Nobody", nullptr}};
  for (size_t seat = 0; seat < std::min(room.seats.size(), seats_with_a_digit); ++seat) {
    if (room.host == seat) continue;
    items.emplace_back(static_cast<char>('1' + seat), room.seats[seat].name,
                       [&app, seat, remove] { remove(app, std::to_string(seat + 1)); });
  }
  return items;
}

// Finds one player among many, by a part of the name or by the seat's number.
class RemovalDialog : public Screen {
 public:
  RemovalDialog(App& app, Command::Action remove) : app_(app), remove_(std::move(remove)) {}

  std::string title() const override { return removal_title; }
  Hints hints() const override {
    return {{"↑↓←→", "choose"}, {"Type", "search"}, {"Enter", "remove"}, {"Esc", "back"}};
  }
  bool is_dialog() const override { return true; }

  void draw(const Area& area) override {
    const Area inside = area.centred(70, 19).box(title());
    const int x = inside.write(0, 0, "Name or seat number: ");
    sought_.draw(inside.part(x, 0, max_name_characters, 1), true);
    const std::vector<size_t> seats = matches();
    if (seats.empty()) inside.write(2, 2, "Nobody matches.", Style::faint);
    list_.draw(inside.below(2), {.count = seats.size(), .narrowest = 20, .draw = [&](const Area& row, size_t index) {
                                   draw_seat(row, app_.party(), seats[index]);
                                 }});
  }

  bool press(Key key) override {
    const std::vector<size_t> seats = matches();
    if (key.code == Key::text || key.erases_back()) {
      list_.select(0);
      return sought_.press(key);
    }
    if (key.code != Key::enter || seats.empty()) return list_.press(key, seats.size());
    const std::string name = room().seats[seats[list_.index(seats.size())]].name;
    app_.close_top();
    // Seats move up as people leave, so the name is what counts.
    app_.confirm(removal_title, fmt::format("Free the seat of {}?", name), [&app = app_, name, remove = remove_] {
      const std::vector<Seat>& now = app.party().room()->seats;
      const auto seat = std::ranges::find(now, name, &Seat::name);
      if (seat != now.end()) remove(app, std::to_string(seat - now.begin() + 1));
    });
    return true;
  }

 private:
  const Room& room() const { return *app_.party().room(); }

  // A seat's number comes before names that hold it.
  std::vector<size_t> matches() const {
    const std::string sought = fold(trim(sought_.text()));
    std::vector<size_t> seats;
    for (size_t seat = 0; seat < room().seats.size(); ++seat) {
      if (room().host == seat) continue;
      if (sought == std::to_string(seat + 1)) {
        seats.insert(seats.begin(), seat);
      } else if (fold(room().seats[seat].name).find(sought) != std::string::npos) {
        seats.push_back(seat);
      }
    }
    return seats;
  }

  App& app_;
  Command::Action remove_;
  TextField sought_{max_name_characters};
  PickList list_;
};

}  // namespace

void draw_seats(const Area& area, const Party& party, Scroll& scroll) {
  constexpr size_t small_table = 4;
  constexpr int narrowest_column = 13;
  const Room& room = *party.room();
  ListItems seats{.count = room.max_seats, .draw = [&](const Area& row, size_t seat) { draw_seat(row, party, seat); }};
  if (room.max_seats <= small_table) return draw_list(area, seats, scroll);

  area.write(0, 0, fmt::format("{} of {} seats taken", room.seats.size(), room.max_seats), Style::title);
  const Area list = area.below(1);
  const auto columns = static_cast<int>(room.seats.size() - 1) / std::max(1, list.height()) + 1;
  seats.count = room.seats.size();
  seats.narrowest = std::max(narrowest_column, (list.width() / std::max(1, columns)) - 2);
  draw_list(list, seats, scroll, room.you);
}

void ask_whom_to_remove(App& app, const Command::Action& remove) {
  app.open(app.party().room()->is_crowded() ? std::make_unique<RemovalDialog>(app, remove)
                                            : make_choice(app, removal_title, "Whose seat should be freed?",
                                                          [&app, remove] { return removals_by_digit(app, remove); }));
}

}  // namespace ludus::client

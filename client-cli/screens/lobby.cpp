#include <fmt/format.h>

#include "client-cli/screens/big_letters.hpp"
#include "client-cli/screens/dialogs.hpp"
#include "client-cli/screens/screens.hpp"
#include "client-cli/text/phrases.hpp"

namespace ludus::client {
namespace {

class Lobby : public Screen {
 public:
  explicit Lobby(App& app) : app_(app), how_to_join_(app.session().how_to_join(room().code)) {}

  std::string title() const override {
    return fmt::format("Lobby of {}room {}", room().is_private ? "private " : "", room().code);
  }

  Hints hints() const override { return menu_hints({"?", "help"}); }

  void draw(const Area& area) override {
    constexpr int menu_width = 34;
    const Area page = area.centred(78, std::min(area.height(), 24)).below(1);
    write_big(page, room().code, Style::title);
    page.write_centred(6, how_to_join_);
    page.rule(7);
    page.write(0, 8, describe_game(room().game, room().options), Style::strong);
    const int end = page.write_paragraph(9, ranking_sentence(room()), room().ranked ? Style::good : Style::warm);
    const Area lower = page.below(std::max(end, 11));
    draw_seats(lower.part(0, 0, lower.width() - menu_width - 1, lower.height()));
    menu_.draw(lower.part(lower.width() - menu_width, 0, menu_width, lower.height()), items());
  }

  bool press(Key key) override { return menu_.press(key, items()); }

 private:
  const Room& room() const { return *app_.party().room(); }

  std::string remarks_on(size_t seat) const {
    Texts remarks;
    if (app_.party().player_in(seat)) remarks.emplace_back(room().you == seat ? "you" : "this keyboard");
    if (room().host == seat) remarks.emplace_back("host");
    if (room().seats[seat].is_away()) remarks.emplace_back("away");
    return remarks.empty() ? "" : fmt::format(" ({})", fmt::join(remarks, ", "));
  }

  void draw_seats(const Area& area) const {
    constexpr size_t seats_shown = 4;
    int y = 0;
    for (size_t seat = 0; seat < std::min(room().max_seats, seats_shown); ++seat, ++y) {
      const int x = area.write(0, y, fmt::format("{}  ", seat + 1), Style::title);
      if (seat >= room().seats.size()) {
        area.write(x, y, "free seat", Style::faint);
        continue;
      }
      const std::string remarks = remarks_on(seat);
      area.write(
          area.write(x, y, shorten(room().seats[seat].name, area.width() - x - width_of(remarks)), Style::strong), y,
          remarks);
    }
    if (room().seats.size() > seats_shown)
      area.write(3, y++, fmt::format("and {} more", room().seats.size() - seats_shown));
    ++y;
    if (!app_.party().hosting()) y = area.write_paragraph(y, fmt::format("Waiting for {} to start.", room().host_name));
    if (!room().spectators.empty()) area.write_paragraph(y, "Watching: " + list_of(room().spectators), Style::faint);
  }

  MenuItems items() const {
    const bool has_free_seat = room().seats.size() < room().max_seats;
    MenuItems items = app_.party().hosting() ? host_items(has_free_seat) : MenuItems();
    // Enter does the first item, so a player who only waits must not have one there that loses the seat.
    if (items.empty()) items.emplace_back('h', "How to play", [this] { app_.open(make_help(app_)); });
    if (has_free_seat && app_.party().size() < max_people_at_keyboard) {
      items.emplace_back('k', "Add a person at this keyboard", [this] { ask_for_guest(app_); });
    }
    if (room().you || has_free_seat) {
      items.emplace_back('w', room().you ? "Only watch" : "Take a seat",
                         [this] { app_.join({.code = room().code, .watch = room().you.has_value()}); });
    }
    items.emplace_back('l', "Leave the room", [this] { app_.party().leave(app_.reporting()); });
    items.emplace_back('q', "Quit", [this] { app_.quit(); });
    return items;
  }

  MenuItems host_items(bool has_free_seat) const {
    MenuItems items{{'s', "Start the game", [this] { app_.request("room.start"); }},
                    {'o', "Change the options", [this] { app_.open(make_room_options_form(app_)); }}};
    if (has_free_seat && !game_of(room()).computer_strengths.empty()) {
      items.emplace_back('c', "Add a computer", [this] {
        ask_for_strength(app_, game_of(room()).computer_strengths, [this](const std::string& strength) {
          app_.request("room.add_computer", {{"strength", strength}});
        });
      });
    }
    if (room().seats.size() > (room().host ? 1 : 0)) {
      items.emplace_back('r', "Remove a player", [this] {
        app_.open(make_choice(app_, "Remove a player", "Whose seat should be freed?", [this] { return removals(); }));
      });
    }
    return items;
  }

  MenuItems removals() const {
    constexpr size_t seats_with_a_digit = 9;
    MenuItems items{{'n', "Nobody", nullptr}};
    for (size_t seat = 0; seat < std::min(room().seats.size(), seats_with_a_digit); ++seat) {
      if (room().host == seat) continue;
      items.emplace_back(static_cast<char>('1' + seat), room().seats[seat].name,
                         [this, seat] { app_.request("room.remove", {{"seat", seat}}); });
    }
    return items;
  }

  App& app_;
  std::string how_to_join_;
  Menu menu_;
};

}  // namespace

std::unique_ptr<Screen> make_lobby(App& app) { return std::make_unique<Lobby>(app); }

}  // namespace ludus::client

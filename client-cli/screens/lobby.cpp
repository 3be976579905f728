#include <fmt/format.h>

#include "client-cli/screens/dialogs.hpp"
#include "client-cli/screens/screens.hpp"
#include "client-cli/screens/seats.hpp"
#include "client-cli/text/phrases.hpp"
#include "client-cli/ui/big_letters.hpp"

namespace ludus::client {
namespace {

class Lobby : public Screen {
 public:
  explicit Lobby(App& app) : app_(app), how_to_join_(app.session().how_to_join(room().code)) {}

  std::string title() const override {
    return fmt::format("Lobby of {}room {}", room().is_private ? "private " : "", room().code);
  }

  Hints hints() const override { return scrolling_menu_hints(room().is_crowded()); }

  void draw(const Area& area) override {
    const int menu_width = game_of(room()).is_race ? 24 : 34;
    const Area page = (room().is_crowded() ? area : area.centred(78, std::min(area.height(), 24))).below(1);
    write_big(page, room().code, Style::title);
    page.write_centred(6, how_to_join_);
    page.rule(7);
    int end = page.write_paragraph(8, describe_game(room().game, room().options), Style::strong);
    end = page.write_paragraph(end, ranking_sentence(room()), room().ranked ? Style::good : Style::warm);
    const Area lower = page.below(std::max(end, 11));
    draw_people(lower.part(0, 0, lower.width() - menu_width - 1, lower.height()));
    menu_.draw(lower.part(lower.width() - menu_width, 0, menu_width, lower.height()), items());
  }

  bool press(Key key) override { return menu_.press(key, items()) || scroll_.press(key); }

 private:
  const Room& room() const { return *app_.party().room(); }

  void draw_people(const Area& area) {
    Texts notes;
    if (!app_.party().hosting()) notes = wrap(fmt::format("Waiting for {} to start.", room().host_name), area.width());
    if (!room().spectators.empty()) notes.push_back("Watching: " + short_list_of(room().spectators, 2));
    const int seat_rows =
        std::min(area.height() - static_cast<int>(notes.size()), static_cast<int>(room().max_seats) + 1);
    draw_seats(area.part(0, 0, area.width(), seat_rows), app_.party(), scroll_);
    int y = seat_rows;
    for (const std::string& note : notes) area.row(y++).write_ends({.text = note}, {});
  }

  MenuItems items() const {
    const bool has_free_seat = room().seats.size() < room().max_seats;
    MenuItems items = app_.party().hosting() ? host_items(has_free_seat) : MenuItems();
    // Enter does the first item, so a player who only waits must not have one there that loses the seat.
    if (items.empty()) items.emplace_back('h', "How to play", [this] { app_.open(make_help(app_)); });
    if (has_free_seat && !game_of(room()).is_race && app_.party().size() < max_people_at_keyboard) {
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
      items.emplace_back('r', "Remove a player", [this] { ask_whom_to_remove(app_); });
    }
    return items;
  }

  App& app_;
  std::string how_to_join_;
  Menu menu_;
  Scroll scroll_;
};

}  // namespace

std::unique_ptr<Screen> make_lobby(App& app) { return std::make_unique<Lobby>(app); }

}  // namespace ludus::client

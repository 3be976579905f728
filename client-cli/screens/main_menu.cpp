#include <fmt/format.h>

#include "client-cli/screens/dialogs.hpp"
#include "client-cli/screens/screens.hpp"
#include "client-cli/ui/big_letters.hpp"
#include "common/text/ascii.hpp"

namespace ludus::client {
namespace {

class MainMenu : public Screen {
 public:
  explicit MainMenu(App& app) : app_(app) {}

  std::string title() const override { return "Menu"; }

  Hints hints() const override {
    return {{"Tab", "game"},
            {"←→", ascii_lower(main_option().label)},
            {"↑↓", "move"},
            {"Enter or letter", "choose"},
            {"?", "help"}};
  }

  void draw(const Area& area) override {
    constexpr int games_width = 33;
    const Area page = area.centred(76, 20).below(1);
    write_big(page, "LUDUS", Style::title);
    const Area lower = page.below(big_letter_height + 1);
    draw_games(lower.part(0, 0, games_width, lower.height()));
    lower.part(games_width + 1, 0, 1, lower.height()).fill("│", Style::faint);
    const Area beside = lower.right_of(games_width + 4);
    beside.write(2, 0, describe_game(game().id, options()), Style::title);
    menu_.draw(beside.below(2), items());
  }

  bool press(Key key) override {
    const std::span<const Game> games = all_games();
    const auto digit = static_cast<size_t>(key.shortcut() - '1');
    if (key.code == Key::left || key.code == Key::right) {
      const Json& values = main_option().values;
      const size_t next = cycle(chosen_index(), values.size(), key.code == Key::right);
      app_.party().owner().set_menu_choice(game().id, option_text(values.at(next)));
    } else if (key.code == Key::tab || key.code == Key::back_tab) {
      app_.choose_game(games[cycle(&game() - games.data(), games.size(), key.code == Key::tab)]);
    } else if (digit < games.size()) {
      app_.choose_game(games[digit]);
    } else {
      return menu_.press(key, items());
    }
    return true;
  }

 private:
  const Game& game() const { return app_.game(); }
  const Option& main_option() const { return game().options.front(); }
  Json options() const { return {{main_option().key, main_option().values.at(chosen_index())}}; }

  size_t chosen_index() const {
    const std::string remembered = app_.party().owner().menu_choice(game().id);
    const Json& values = main_option().values;
    for (size_t index = 0; index < values.size(); ++index) {
      if (option_text(values[index]) == remembered) return index;
    }
    return 0;
  }

  void draw_games(const Area& area) const {
    area.write(0, 0, "Choose a game: Tab or its number", Style::title);
    int y = 2;
    for (const Game& listed : all_games()) {
      const bool is_chosen = &listed == &game();
      area.write(0, y, fmt::format(" [{}] {}  {}", is_chosen ? 'x' : ' ', y - 1, listed.title));
      if (is_chosen) area.row(y).restyle(Style::bar);
      ++y;
    }
    y = area.write_paragraph(y + 1, game().summary, Style::faint);
    area.write(0, y + 1,
               fmt::format("{}  < {} >", main_option().label, option_text(main_option().values.at(chosen_index()))),
               Style::strong);
  }

  MenuItems items() {
    MenuItems items{{'p', "Play alone", [this] { play(""); }}};
    if (!game().computer_strengths.empty()) {
      items.emplace_back('c', "Play against the computer", [this] {
        ask_for_strength(app_, game().computer_strengths, [this](const std::string& strength) { play(strength); });
      });
    }
    if (!game().is_race)
      items.emplace_back('k', "Play with others at this keyboard", [this] { open_room_for_guests(); });
    items.emplace_back('n', "New room, with options",
                       [this] { app_.open(make_new_game_form(app_, game(), options())); });
    add_editors(items);
    items.emplace_back('j', "Join a room by its code", [this] { ask_for_code(false); });
    items.emplace_back('w', "Watch a room by its code", [this] { ask_for_code(true); });
    items.emplace_back('r', "Room list", [this] { app_.open(make_room_list(app_)); });
    items.emplace_back('t', "Top tens", [this] { app_.open(make_top_tens(app_, game().board(options()))); });
    items.emplace_back('m', "Change my name",
                       [this] { ask_for_name(app_, "What should you be called? Your scores stay yours.", nullptr); });
    items.emplace_back('s', "Play as somebody else", [this] { app_.party().sign_out(); });
    items.emplace_back('q', "Quit", [this] { app_.quit(); });
    return items;
  }

  // Each leads on to a new room with what was made there.
  void add_editors(MenuItems& items) {
    for (const Option& option : game().options) {
      const auto open_form = [this, key = option.key](const Json& value) {
        Json values = options();
        values[key] = value;
        app_.open(make_new_game_form(app_, game(), values));
      };
      if (option.source == Option::levels) {
        items.emplace_back('e', "Edit the levels",
                           [this, open_form] { app_.open(make_level_editor(app_, open_form)); });
      } else if (option.source == Option::vocabularies) {
        items.emplace_back('l', "Paste a list of words", [this, open_form] { open_list_editor(app_, open_form); });
      }
    }
  }

  void play(const std::string& computer) const {
    app_.session().play_at_once(game().id, options(), computer, app_.reporting());
  }

  void open_room_for_guests() const {
    ask(app_, {.title = "Others at this keyboard",
               .question = "What is the second player's name? You can add a third in the lobby.",
               .accept = [&app = app_, plan = RoomPlan{.game = game().id, .options = options(), .is_private = true}](
                             const std::string& typed) {
                 app.party().create(plan, [&app, name = valid_name(typed)](const Reply& reply) {
                   reply.ok() ? app.party().add_guest(name, app.reporting()) : app.reporting()(reply);
                 });
               }});
  }

  void ask_for_code(bool watch) const {
    ask(app_, {.title = watch ? "Watch a room" : "Join a room",
               .question = "Type the room's code. Its host can see it.",
               .longest = 12,
               .accept = [&app = app_, watch](const std::string& code) { app.join({.code = code, .watch = watch}); }});
  }

  App& app_;
  Menu menu_;
};

}  // namespace

std::unique_ptr<Screen> make_main_menu(App& app) { return std::make_unique<MainMenu>(app); }

}  // namespace ludus::client

#include <fmt/format.h>

#include "client-cli/screens/big_letters.hpp"
#include "client-cli/screens/dialogs.hpp"
#include "client-cli/screens/screens.hpp"
#include "common/text/ascii.hpp"

namespace ludus::client {
namespace {

class MainMenu : public Screen {
 public:
  explicit MainMenu(App& app) : app_(app) {}

  std::string title() const override { return "Menu"; }

  Hints hints() const override {
    Hints hints = menu_hints({"←→", ascii_lower(main_option().label)});
    if (all_games().size() > 1) hints.emplace_back("Tab", "game");
    hints.emplace_back("?", "help");
    return hints;
  }

  void draw(const Area& area) override {
    const Area page = area.centred(area.width(), 20).below(1);
    write_big(page, "LUDUS", Style::title);
    page.write_centred(6, fmt::format("<  {}  >", describe_game(game().id, options())), Style::strong);
    page.write_centred(7, game().summary, Style::faint);
    menu_.draw(page.below(8).centred(40, 11), items());
  }

  bool press(Key key) override {
    if (key.code == Key::left || key.code == Key::right) {
      value_ = cycle(value_, main_option().values.size(), key.code == Key::right);
    } else if (key.code == Key::tab) {
      game_ = cycle(game_, all_games().size(), true);
      value_ = 0;
    } else {
      return menu_.press(key, items());
    }
    return true;
  }

 private:
  const Game& game() const { return all_games()[game_]; }
  const Option& main_option() const { return game().options.front(); }
  Json options() const { return {{main_option().key, main_option().values.at(value_)}}; }

  MenuItems items() {
    MenuItems items{{'p', "Play alone", [this] { play(""); }}};
    if (!game().computer_strengths.empty()) {
      items.emplace_back('c', "Play against the computer", [this] {
        ask_for_strength(app_, game().computer_strengths, [this](const std::string& strength) { play(strength); });
      });
    }
    items.emplace_back('k', "Play with others at this keyboard", [this] { open_room_for_guests(); });
    items.emplace_back('n', "New room, with options",
                       [this] { app_.open(make_new_game_form(app_, game(), options())); });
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
  size_t game_ = 0;
  size_t value_ = 0;
};

}  // namespace

std::unique_ptr<Screen> make_main_menu(App& app) { return std::make_unique<MainMenu>(app); }

}  // namespace ludus::client

#include <fmt/format.h>

#include <algorithm>

#include "client-cli/games/options.hpp"
#include "client-cli/screens/dialogs.hpp"
#include "client-cli/screens/screens.hpp"
#include "client-cli/ui/big_letters.hpp"
#include "common/text/ascii.hpp"

namespace ludus::client {
namespace {

const Option& main_option(const App& app) { return app.description().options.front(); }

// The user's profile keeps the last choice under this name.
std::string key_of(const App& app, const Option& option) {
  return app.description().id + (&option == &main_option(app) ? "" : "." + option.name);
}

// The place among the option's choices of the one that was chosen last, or else of its default.
size_t chosen_index(const App& app, const Option& option) {
  const std::vector<Option::Choice> choices = option.all_choices();
  for (const std::string& text : {app.party().owner().menu_choice(key_of(app, option)), option_text(option.default_)}) {
    const auto found =
        std::ranges::find(choices, text, [](const Option::Choice& each) { return option_text(each.value); });
    if (found != choices.end()) return found - choices.begin();
  }
  return 0;
}

Option::Choice chosen_value(const App& app, const Option& option) {
  return option.all_choices().at(chosen_index(app, option));
}

// A number speaks for itself, but a word such as `choose` reads better by its label.
std::string chosen_text(const App& app, const Option& option) {
  const Option::Choice choice = chosen_value(app, option);
  return choice.value.is_string() && !gloss_of(choice).empty() ? ascii_lower(choice.label) : option_text(choice.value);
}

void choose_next(App& app, const Option& option, bool forwards) {
  const std::vector<Option::Choice> choices = option.all_choices();
  const size_t next = cycle(chosen_index(app, option), choices.size(), forwards);
  app.party().owner().set_menu_choice(key_of(app, option), option_text(choices[next].value));
}

// Nothing for a game in its usual language.
std::optional<Option::Choice> other_language(const App& app) {
  const Option* option = app.description().language_option();
  if (option == nullptr || chosen_value(app, *option).value == option->default_) return std::nullopt;
  return chosen_value(app, *option);
}

// An editor leads on to a new room with what was made there.
auto opening_form_with(App& app, Option::Source source) {
  return [&app, name = app.description().option_from(source)->name](const Json& value) {
    Json values = menu_options(app);
    values[name] = value;
    open_new_room_form(app, values);
  };
}

class MainMenu : public Screen {
 public:
  explicit MainMenu(App& app) : app_(app) {}

  std::string title() const override { return "Menu"; }

  Hints hints() const override {
    return {{"Tab", "game"},
            {"←→", ascii_lower(main_option(app_).label)},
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
    const Option& option = main_option(app_);
    Texts chosen{ascii_lower(option.label) + " " + chosen_text(app_, option)};
    if (const auto language = other_language(app_)) chosen.push_back(language->label);
    beside.write(2, 0, describe_game(app_.description().title, chosen), Style::title);
    // The longest menu needs the blank row too.
    const MenuItems items = app_.menu_items();
    menu_.draw(beside.below(std::ssize(items) + 2 > beside.height() ? 1 : 2), items);
  }

  bool press(Key key) override {
    const Descriptions& games = app_.session().games();
    const auto digit = static_cast<size_t>(key.shortcut() - '1');
    if (key.code == Key::left || key.code == Key::right) {
      choose_next(app_, main_option(app_), key.code == Key::right);
    } else if (key.shortcut() == 'l' && app_.description().language_option() != nullptr) {
      choose_next(app_, *app_.description().language_option(), true);
    } else if (key.code == Key::tab || key.code == Key::back_tab) {
      app_.choose_game(games[cycle(&app_.description() - games.data(), games.size(), key.code == Key::tab)].id);
    } else if (digit < games.size()) {
      app_.choose_game(games[digit].id);
    } else {
      return menu_.press(key, app_.menu_items());
    }
    return true;
  }

 private:
  void draw_games(const Area& area) const {
    area.write(0, 0, "Choose a game: Tab or its number", Style::title);
    int y = 2;
    for (const Description& listed : app_.session().games()) {
      const bool is_chosen = &listed == &app_.description();
      area.write(0, y, fmt::format(" [{}] {}  {}", is_chosen ? 'x' : ' ', y - 1, listed.title));
      if (is_chosen) area.row(y).restyle(Style::bar);
      ++y;
    }
    // The options stay in sight however many games there are.
    const Option& option = main_option(app_);
    const Option* language = app_.description().language_option();
    const int rows = language == nullptr ? 1 : 2;
    const Area summary = area.part(0, y + 1, area.width(), area.height() - y - 1 - rows);
    y = std::min(y + 2 + summary.write_paragraph(0, app_.description().summary, Style::faint), area.height() - rows);
    area.write(0, y, fmt::format("{}  < {} >", option.label, chosen_text(app_, option)), Style::strong);
    if (language == nullptr) return;
    const size_t place = chosen_index(app_, *language);
    const int x =
        area.write(0, y + 1, fmt::format("{}  {}", language->label, language->choices.at(place).label), Style::strong);
    const Option::Choice& next = language->choices.at(cycle(place, language->choices.size(), true));
    area.write(x + 2, y + 1, "L: " + next.label, Style::faint);
  }

  App& app_;
  Menu menu_;
};

}  // namespace

std::unique_ptr<Screen> make_main_menu(App& app) { return std::make_unique<MainMenu>(app); }

Json menu_options(const App& app) {
  Json options = {{main_option(app).name, chosen_value(app, main_option(app)).value}};
  if (const auto language = other_language(app)) options[app.description().language_option()->name] = language->value;
  return options;
}

void keep_menu_options(App& app, const Json& options) {
  for (const Option* option : {&main_option(app), app.description().language_option()}) {
    if (option == nullptr) continue;
    const Json value = options.value(option->name, option->default_);
    if (!value.is_null()) app.party().owner().set_menu_choice(key_of(app, *option), option_text(value));
  }
}

void play_alone(App& app) { app.session().play_at_once(app.description().id, menu_options(app), "", app.answering()); }

void play_against_computer(App& app) {
  ask_for_strength(app, [options = menu_options(app)](Mode& mode, const std::string& strength) {
    mode.session().play_at_once(mode.description().id, options, strength, mode.answering());
  });
}

void play_at_one_keyboard(App& app) {
  const RoomPlan plan{.game = app.description().id, .options = menu_options(app), .is_private = true};
  ask(app, {.title = "Others at this keyboard",
            .question = "What is the second player's name? You can add another in the lobby.",
            .accept = [&app, plan](const std::string& typed) {
              app.party().create(plan, app.answering([&app, name = valid_name(typed)](const Json&) {
                app.party().add_guest(name, app.answering());
              }));
            }});
}

void edit_levels_for_new_room(App& app) { open_level_editor(app, opening_form_with(app, Option::Source::levels)); }

void paste_list_for_new_room(App& app) { open_list_editor(app, opening_form_with(app, Option::Source::vocabularies)); }

}  // namespace ludus::client

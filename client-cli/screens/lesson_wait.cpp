#include <fmt/format.h>

#include "client-cli/screens/dialogs.hpp"
#include "client-cli/screens/screens.hpp"
#include "client-cli/session/lesson.hpp"
#include "client-cli/ui/big_letters.hpp"

namespace ludus::client {
namespace {

// A lesson's code, a few lines and a menu, for a pupil who can only wait.
class LessonWait : public Screen {
 public:
  explicit LessonWait(App& app) : app_(app) {}

  Hints hints() const override { return menu_hints({"?", "help"}); }
  bool press(Key key) override { return menu_.press(key, items()); }

 protected:
  App& app() const { return app_; }
  virtual MenuItems items() const = 0;

  void draw_page(const Area& area, const std::string& code, const std::vector<Span>& paragraphs) const {
    constexpr int menu_width = 30;
    const Area page = area.centred(70, 19);
    write_big(page, code, Style::title);
    int y = big_letter_height + 1;
    for (const Span& paragraph : paragraphs) {
      for (const std::string& line : wrap(paragraph.text, page.width())) page.write_centred(y++, line, paragraph.style);
    }
    menu_.draw(page.part((page.width() - menu_width) / 2, y + 1, menu_width, page.height() - y - 1), items());
  }

 private:
  App& app_;
  Menu menu_;
};

class WaitingRoom : public LessonWait {
 public:
  using LessonWait::LessonWait;

  std::string title() const override { return "Lesson " + room().code; }

  void draw(const Area& area) override {
    draw_page(area, room().code,
              {{.text = fmt::format("{}, with {}", room().lesson->class_name, room().host_name), .style = Style::title},
               {.text = fmt::format("You are in, as {}.", app().party().owner().shown_name()), .style = Style::strong},
               {},
               {.text = next_game_sentence(room()) + " It opens here by itself."}});
  }

 private:
  const Room& room() const { return *app().party().room(); }

  MenuItems items() const override {
    MenuItems items{{'h', "How to play", [this] { ask_which_rules(); }}};
    if (!room().hides_standings()) {
      items.emplace_back('t', "Top tens of the class", [this] { app().open(make_top_tens(app(), "")); });
    }
    items.emplace_back('l', "Leave the lesson", [this] { leave_room(app()); });
    items.emplace_back('q', "Quit, and keep my place", [this] { app().quit(); });
    return items;
  }

  void ask_which_rules() const {
    app().open(make_choice(app(), "How to play", "", [&app = app()] {
      MenuItems items;
      for (const Game& game : all_games()) {
        items.emplace_back(static_cast<char>('1' + items.size()), game.title, [&app, &game] {
          app.choose_game(game);
          app.open(make_help(app));
        });
      }
      return items;
    }));
  }
};

class OutsideLesson : public LessonWait {
 public:
  using LessonWait::LessonWait;

  std::string title() const override { return "Outside lesson " + doorstep().code; }

  void draw(const Area& area) override {
    draw_page(area, doorstep().code,
              {{.text = doorstep().refusal.message, .style = Style::strong}, {}, {.text = prospect_of(doorstep())}});
  }

 private:
  const Doorstep& doorstep() const { return *app().party().doorstep(); }

  MenuItems items() const override {
    const Task knock = [&app = app(), code = doorstep().code] { app.join({.code = code}); };
    MenuItems items{{'t', "Try again", [&app = app(), knock] {
                       app.messages().say("You have asked again.");
                       knock();
                     }}};
    if (is_about_name(doorstep().refusal)) {
      items.emplace_back('n', "Try another name",
                         [&app = app(), knock] { ask_for_name(app, "What does your teacher call you?", knock); });
    }
    items.emplace_back('s', "Stop waiting", [this] { app().party().owner().leave_doorstep(); });
    items.emplace_back('q', "Quit", [this] { app().quit(); });
    return items;
  }
};

}  // namespace

std::unique_ptr<Screen> make_waiting_room(App& app) { return std::make_unique<WaitingRoom>(app); }
std::unique_ptr<Screen> make_outside_lesson(App& app) { return std::make_unique<OutsideLesson>(app); }

}  // namespace ludus::client

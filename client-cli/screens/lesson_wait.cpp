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
  bool press(Key key) override { return menu_.press(key, app_.menu_items()); }

 protected:
  App& app() const { return app_; }

  void draw_page(const Area& area, const std::string& code, const std::vector<Span>& paragraphs) const {
    constexpr int menu_width = 30;
    const Area page = area.centred(70, 19);
    write_big(page, code, Style::title);
    int y = big_letter_height + 1;
    for (const Span& paragraph : paragraphs) {
      for (const std::string& line : wrap(paragraph.text, page.width())) page.write_centred(y++, line, paragraph.style);
    }
    menu_.draw(page.part((page.width() - menu_width) / 2, y + 1, menu_width, page.height() - y - 1), app_.menu_items());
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
              {{.text = fmt::format("{}, with {}", room().lesson->name, room().host_name), .style = Style::title},
               {.text = fmt::format("You are in, as {}.", app().party().owner().shown_name()), .style = Style::strong},
               {.text = team_sentence(room()), .style = Style::good},
               {.text = next_game_sentence(room()) + " It opens here by itself."}});
  }

 private:
  const Room& room() const { return *app().party().room(); }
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
};

}  // namespace

std::unique_ptr<Screen> make_waiting_room(App& app) { return std::make_unique<WaitingRoom>(app); }
std::unique_ptr<Screen> make_outside_lesson(App& app) { return std::make_unique<OutsideLesson>(app); }

void ask_which_rules(App& app) {
  app.open(make_choice(app, "How to play", "", [&app] {
    MenuItems items;
    for (const Description& game : app.session().games()) {
      items.emplace_back(static_cast<char>('1' + items.size()), game.title, [&app, &game] {
        app.choose_game(game.id);
        open_help(app);
      });
    }
    return items;
  }));
}

}  // namespace ludus::client

#include "client-cli/screens/dialogs.hpp"

#include "client-cli/screens/screens.hpp"
#include "client-cli/text/phrases.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client {
namespace {

class Dialog : public Screen {
 public:
  Dialog(std::string title, std::string question) : title_(std::move(title)), question_(std::move(question)) {}

  std::string title() const override { return title_; }
  bool is_dialog() const override { return true; }

 protected:
  // Draws the box and the question, and returns the rows for the answer.
  Area draw_box(const Area& area, int answer_rows) const {
    constexpr int inner_width = 52;
    const int question_rows = question_.empty() ? 0 : static_cast<int>(wrap(question_, inner_width).size()) + 1;
    const Area inside = area.centred(inner_width + 6, question_rows + answer_rows + 4).box(title_);
    inside.write_paragraph(0, question_);
    return inside.below(question_rows);
  }

 private:
  std::string title_;
  std::string question_;
};

class ChoiceDialog : public Dialog {
 public:
  ChoiceDialog(App& app, std::string title, std::string question, std::function<MenuItems()> items)
      : Dialog(std::move(title), std::move(question)), app_(app), items_(std::move(items)) {}

  Hints hints() const override {
    return menu_hints({"Esc", "back"}, items_().front().shortcut == '1' ? "Number" : "Letter");
  }

  void draw(const Area& area) override {
    const MenuItems items = items_();
    menu_.draw(draw_box(area, static_cast<int>(items.size())), items);
  }

  bool press(Key key) override {
    MenuItems items = items_();
    for (MenuItem& item : items) {
      item.action = [this, action = item.action] {
        app_.close_top();
        if (action) action();
      };
    }
    return menu_.press(key, items);
  }

 private:
  App& app_;
  std::function<MenuItems()> items_;
  Menu menu_;
};

class TextDialog : public Dialog {
 public:
  TextDialog(App& app, TextQuestion question)
      : Dialog(std::move(question.title), std::move(question.question)),
        app_(app),
        field_(question.longest, question.suggestion),
        accept_(std::move(question.accept)) {}

  Hints hints() const override { return {{"Enter", "done"}, {"Esc", "back"}}; }
  void draw(const Area& area) override { field_.draw(draw_box(area, 1), true); }

  bool press(Key key) override {
    if (key.code != Key::enter) return field_.press(key);
    const std::string answer = trim(field_.text());
    try {
      if (answer.empty()) throw std::invalid_argument("Type an answer, or press Esc to go back.");
      accept_(answer);
      app_.close_top();
    } catch (const std::exception& problem) {
      app_.messages().complain(problem.what());
    }
    return true;
  }

 private:
  App& app_;
  TextField field_;
  std::function<void(const std::string&)> accept_;
};

}  // namespace

std::unique_ptr<Screen> make_choice(App& app, std::string title, std::string question,
                                    std::function<MenuItems()> items) {
  return std::make_unique<ChoiceDialog>(app, std::move(title), std::move(question), std::move(items));
}

void ask(App& app, TextQuestion question) { app.open(std::make_unique<TextDialog>(app, std::move(question))); }

void ask_for_name(App& app, std::string question, Task then) {
  ask(app, {.title = "Your name",
            .question = std::move(question),
            .accept = [&app, then = std::move(then)](const std::string& typed) {
              app.party().rename(valid_name(typed));
              if (then) then();
            }});
}

void ask_for_new_name(App& app) {
  const Doorstep* doorstep = app.party().doorstep();
  if (doorstep == nullptr) return ask_for_name(app, "What should you be called? Your scores stay yours.", nullptr);
  ask_for_name(app, "What does your teacher call you?", [&app, code = doorstep->code] { app.join({.code = code}); });
}

void ask_for_strength(App& app, const Command::Action& then) {
  app.open(make_choice(app, "Computer player", "How well should it play?", [&app, then] {
    MenuItems items;
    for (const std::string& strength : app.description().computer_strengths) {
      items.emplace_back(strength.front(), capitalise(strength), [&app, strength, then] { then(app, strength); });
    }
    return items;
  }));
}

}  // namespace ludus::client

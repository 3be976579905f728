#include "client-cli/screens/screens.hpp"
#include "client-cli/session/homework_text.hpp"
#include "client-cli/ui/big_letters.hpp"

namespace ludus::client {
namespace {

// Asks for a card's code, and then whether to stay signed in.
class CardEntry : public Screen {
 public:
  CardEntry(App& app, const std::string& code)
      : app_(app), code_(longest_card_link, code), step_(code.empty() ? Step::code : Step::account) {}

  std::string title() const override { return "Sign in"; }

  Hints hints() const override {
    if (step_ == Step::account) return menu_hints({"Esc", "back"});
    return {{"Enter", "go on"}, {"Esc", app_.party().needs_card() ? "quit" : "back"}};
  }

  void draw(const Area& area) override {
    const Area page = area.centred(area.width(), 16);
    write_big(page, "LUDUS", Style::title);
    if (step_ == Step::waiting) return page.write_centred(9, "Signing in…");
    if (step_ == Step::account) {
      const Area question = page.below(8).centred(56, page.height() - 8);
      return answers_.draw(question.below(question.write_paragraph(0, own_account_question, Style::strong) + 1),
                           answer_items());
    }
    page.write_centred(8, "Type the code on your card, or paste its link.", Style::strong);
    code_.draw(page.row(10).centred(30, 1), true);
    page.write_centred(12, "A code looks like K7M2-PQ9X-RT4B.", Style::faint);
    if (app_.party().needs_card()) page.write_centred(14, card_is_needed);
  }

  bool press(Key key) override {
    if (step_ == Step::code) {
      press_at_code(key);
    } else if (step_ == Step::account && key.code == Key::escape) {
      step_ = Step::code;
    } else if (step_ == Step::account) {
      answers_.press(key, answer_items());
    }
    return true;
  }

 private:
  enum class Step : uint8_t { code, account, waiting };

  void press_at_code(Key key) {
    if (key.code == Key::escape) {
      app_.party().needs_card() ? app_.quit() : app_.close_top();
    } else if (key.code != Key::enter) {
      code_.press(key);
    } else if (card_code_in(code_.text()).empty()) {
      app_.messages().complain("Type the code first. If you have no card, ask your teacher for one.");
    } else {
      step_ = Step::account;
    }
  }

  // Enter alone answers no.
  MenuItems answer_items() {
    return {{'n', "No, other people use it too", [this] { enter(false); }},
            {'y', "Yes, keep me signed in", [this] { enter(true); }}};
  }

  void enter(bool is_own) {
    step_ = Step::waiting;
    app_.session().enter_card(code_.text(), is_own, while_open([this](const Reply& reply) {
                                if (reply.ok()) return;
                                app_.messages().complain(reply.message);
                                step_ = Step::code;
                                answers_ = {};
                              }));
  }

  App& app_;
  TextField code_;
  Step step_;
  Menu answers_;
};

}  // namespace

std::unique_ptr<Screen> make_card_entry(App& app, const std::string& code) {
  return std::make_unique<CardEntry>(app, code);
}

}  // namespace ludus::client

#include "client-cli/screens/screens.hpp"
#include "client-cli/ui/big_letters.hpp"
#include "client-cli/ui/widgets.hpp"
#include "common/text/name.hpp"

namespace ludus::client {
namespace {

// Asks a new player for a name, or a pupil for a card.
class Welcome : public Screen {
 public:
  explicit Welcome(App& app) : app_(app) {}

  std::string title() const override { return "Welcome"; }
  Hints hints() const override { return {{"Enter", "go on"}, {"Tab", "sign in with a card"}, {"Esc", "quit"}}; }

  void draw(const Area& area) override {
    const Area page = area.centred(area.width(), 16);
    write_big(page, "LUDUS", Style::title);
    page.write_centred(8, "What is your name?", Style::strong);
    name_.draw(page.row(10).centred(30, 1), true);
    page.write_centred(12, "Other players will see it, and so will the top tens.", Style::faint);
    page.write_centred(14, "If you have a card for homework, type its code instead, or press Tab.");
  }

  bool press(Key key) override {
    if (key.code == Key::escape) app_.quit();
    if (key.code == Key::tab || (key.code == Key::enter && looks_like_card(name_.text()))) {
      app_.open(make_card_entry(app_, key.code == Key::tab ? "" : card_code_in(name_.text())));
      name_.clear();
      return true;
    }
    if (key.code != Key::enter) return name_.press(key);
    const CheckedName checked = check_name(name_.text());
    checked.problem.empty() ? app_.party().sign_in(checked.name) : app_.messages().complain(checked.problem);
    return true;
  }

 private:
  App& app_;
  TextField name_{longest_card_link};
};

}  // namespace

std::unique_ptr<Screen> make_welcome(App& app) { return std::make_unique<Welcome>(app); }

}  // namespace ludus::client

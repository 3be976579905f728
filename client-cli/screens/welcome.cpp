#include "client-cli/screens/screens.hpp"
#include "client-cli/ui/big_letters.hpp"
#include "client-cli/ui/widgets.hpp"
#include "common/text/name.hpp"

namespace ludus::client {
namespace {

// Asks a new player for a name.
class Welcome : public Screen {
 public:
  explicit Welcome(App& app) : app_(app) {}

  std::string title() const override { return "Welcome"; }
  Hints hints() const override { return {{"Enter", "go on"}, {"Esc", "quit"}}; }

  void draw(const Area& area) override {
    const Area page = area.centred(area.width(), 14);
    write_big(page, "LUDUS", Style::title);
    page.write_centred(8, "What is your name?", Style::strong);
    name_.draw(page.row(10).centred(30, 1), true);
    page.write_centred(12, "Other players will see it, and so will the top tens.", Style::faint);
  }

  bool press(Key key) override {
    if (key.code == Key::escape) app_.quit();
    if (key.code != Key::enter) return name_.press(key);
    const CheckedName checked = check_name(name_.text());
    checked.problem.empty() ? app_.party().sign_in(checked.name) : app_.messages().complain(checked.problem);
    return true;
  }

 private:
  App& app_;
  TextField name_{2 * max_name_characters};  // accents may be typed apart from their letters
};

}  // namespace

std::unique_ptr<Screen> make_welcome(App& app) { return std::make_unique<Welcome>(app); }

}  // namespace ludus::client

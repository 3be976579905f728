#include "client-cli/screens/screens.hpp"

namespace ludus::client {
namespace {

// Stands in for the menu until the server has described its games, and any game that the command line asked for has
// started.
class Starting : public Screen {
 public:
  explicit Starting(App& app) : app_(app) {}

  std::string title() const override { return "Starting"; }
  Hints hints() const override { return {{"Esc", "quit"}}; }
  void draw(const Area& area) override {
    area.write_centred(area.height() / 2, app_.session().quick_start ? "Starting the game…" : "Connecting…");
  }

  bool press(Key key) override {
    if (key.code == Key::escape) app_.quit();
    return true;
  }

 private:
  App& app_;
};

}  // namespace

std::unique_ptr<Screen> make_starting(App& app) { return std::make_unique<Starting>(app); }

}  // namespace ludus::client

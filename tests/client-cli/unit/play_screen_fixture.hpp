#pragma once

#include <gmock/gmock.h>

#include "client-cli/games/game.hpp"
#include "tests/client-cli/unit/picture.hpp"
#include "tests/client-cli/unit/recording_link.hpp"
#include "tests/client-cli/unit/sample_descriptions.hpp"

namespace ludus::client {

// A play screen in the smallest window, with the test as its server.
class PlayScreenFixture : public testing::Test {
 protected:
  // The screen is the game's own, unless another is given.
  void show(const Json& view, const std::function<std::unique_ptr<Screen>(Party&, MessageBar&)>& make = nullptr) {
    if (!screen) {
      party.learn(sample_descriptions());
      party.sign_in("P0");
      link.opened();
    }
    link.received(to_text({{"type", "view"}, {"view", view}}));
    if (!screen) {
      answer({{"token", "secret"}, {"room", "HRMC"}});
      screen = make ? make(party, messages) : game_of(*party.room()).play_screen(party, messages);
    }
    screen->update();
  }

  void answer(Json fields) const {
    fields.update({{"type", "ok"}, {"id", sent.back().at("id")}});
    link.received(to_text(fields));
  }

  std::string picture() {
    canvas = Canvas(80, 20);
    screen->draw(Area(canvas));
    return text_on(canvas);
  }

  void type(std::u32string_view keys) const {
    for (const char32_t character : keys) screen->press({.character = character});
  }

  void press(std::initializer_list<Key::Code> codes) const {
    for (const Key::Code code : codes) screen->press({.code = code});
  }

  const Json& last_action() const { return sent.back().at("action"); }

  std::vector<Json> sent;
  LinkEvents link;
  Party party{[this](std::chrono::milliseconds, LinkEvents events) {
                link = std::move(events);
                return std::make_unique<RecordingLink>(sent);
              },
              {"target-word", "dracones", "parimpar", "verba"},
              ProfileStore("")};
  MessageBar messages;
  Canvas canvas{80, 20};
  std::unique_ptr<Screen> screen;
};

}  // namespace ludus::client

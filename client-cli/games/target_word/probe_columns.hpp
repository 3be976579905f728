#pragma once

#include "client-cli/games/target_word/state.hpp"
#include "client-cli/ui/canvas.hpp"
#include "client-cli/ui/key.hpp"
#include "client-cli/ui/widgets.hpp"

namespace ludus::client::target_word {

// Every player's probes, side by side, under EVEN and ODD. A long column goes on beside itself while
// there is room, and then shows its newest probes.
class ProbeColumns {
 public:
  bool press(Key key);
  void show_newest() { scroll_ = {}; }

  // Three players with six letters need 47 columns.
  void draw(const Area& area, const Room& room, const State& state);

 private:
  Scroll scroll_;  // counts back from the newest
};

}  // namespace ludus::client::target_word

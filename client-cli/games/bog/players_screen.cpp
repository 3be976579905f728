#include "client-cli/games/bog/parts.hpp"
#include "client-cli/games/bog/scores.hpp"
#include "client-cli/ui/lists.hpp"

namespace ludus::client::bog {
namespace {

class PlayersScreen : public Screen {
 public:
  PlayersScreen(Room room, OpenScreen open)
      : room_(std::move(room)), open_(std::move(open)), table_(standings_table(room_, table_width)) {}

  std::string title() const override { return "Players of " + room_.label(); }
  Hints hints() const override {
    return {{"↑↓", "choose"}, {"PgUp PgDn", "page"}, {"Enter", "this player's words"}, {"Esc", "back"}};
  }

  void draw(const Area& area) override {
    const Area page = area.centred(table_width + 2, area.height()).below(1);
    page.write(2, 0, table_.front(), Style::title);
    list_.draw(page.below(1), {.count = room_.results.size(), .draw = [this](const Area& row, size_t place) {
                                 row.write(0, 0, table_[place + 1],
                                           room_.you == room_.results[place].seat ? Style::good : Style::plain);
                               }});
  }

  bool press(Key key) override {
    const size_t count = room_.results.size();
    if (key.code != Key::enter || count == 0) return list_.press(key, count);
    open_(make_words_screen(room_, room_.results[list_.index(count)].seat));
    return true;
  }

 private:
  static constexpr int table_width = 64;

  Room room_;
  OpenScreen open_;
  Texts table_;
  PickList list_;
};

}  // namespace

std::unique_ptr<Screen> make_players_screen(const Room& room, const OpenScreen& open) {
  return std::make_unique<PlayersScreen>(room, open);
}

}  // namespace ludus::client::bog

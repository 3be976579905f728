// The play screen of a game that has none of its own: the position in words, above a line on which to type a move.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <stdexcept>

#include "client-cli/games/game.hpp"
#include "client-cli/games/pause.hpp"
#include "client-cli/games/status_line.hpp"
#include "client-cli/session/room_news.hpp"
#include "client-cli/ui/widgets.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client {
namespace {

class TypedScreen : public Screen {
 public:
  TypedScreen(Party& party, MessageBar& messages) : party_(party), messages_(messages) {}

  Hints hints() const override {
    return {{"Enter", "play"}, {"↑↓", "scroll"}, {"Esc", line_.empty() ? "menu" : "clear"}, {"?", "help"}};
  }

  void draw(const Area& area) override {
    draw_status_line(area.row(0), party_);
    area.rule(1);
    const Area middle = area.part(0, 2, area.width(), area.height() - 5);
    room().paused ? draw_pause(middle.centred(36, 9), room())
                  : draw_scrolled(middle, typeset(game_of(room()).describe_position(room()), middle.width()), scroll_);
    area.rule(area.height() - 3);
    const Area foot = area.below(area.height() - 2);
    if (room().still_playing()) {
      foot.write(0, 0, game_of(room()).how_to_move, Style::faint);
      line_.draw(foot.row(1).right_of(foot.write(0, 1, "Your move: ", Style::good)), true);
    } else {
      const Result* result = room().own_result();
      foot.write_paragraph(0, result != nullptr ? finish_sentence(party_, *result) : watching_sentence(room()));
    }
  }

  bool press(Key key) override {
    // A move may hold the characters that are commands by themselves.
    const bool is_command = std::string_view("?*=!").find(key.shortcut()) != std::string_view::npos;
    if (!room().still_playing() || (line_.empty() && (is_command || key.code == Key::escape)))
      return scroll_.press(key);
    if (key.code == Key::enter && !line_.empty()) play(trim(line_.text()));
    if (key.code == Key::enter || key.code == Key::escape) {
      line_.clear();
      return true;
    }
    return line_.press(key) || scroll_.press(key);
  }

 private:
  const Room& room() const { return *party_.room(); }

  void play(const std::string& typed) {
    try {
      const Json action = game_of(room()).move(room(), typed);
      party_.active().act(action, while_open([this, action, answer = game_of(room()).answer](const Reply& reply) {
                            const Texts lines =
                                lines_of(answer != nullptr ? answer(action, reply).sentence : reply.message);
                            const std::string sentences = fmt::format("{}", fmt::join(lines, " "));
                            reply.ok() ? messages_.say(sentences) : messages_.complain(sentences);
                          }));
    } catch (const std::invalid_argument& problem) {
      messages_.complain(problem.what());
    }
  }

  static constexpr size_t longest_move = 200;

  Party& party_;
  MessageBar& messages_;
  TextField line_{longest_move};
  Scroll scroll_;
};

}  // namespace

std::unique_ptr<Screen> make_typed_screen(Party& party, MessageBar& messages) {
  return std::make_unique<TypedScreen>(party, messages);
}

}  // namespace ludus::client

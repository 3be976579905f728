#include <fmt/format.h>

#include "client-cli/games/bog/answers.hpp"
#include "client-cli/games/bog/cubes.hpp"
#include "client-cli/games/bog/panels.hpp"
#include "client-cli/games/bog/parts.hpp"
#include "client-cli/games/bog/trace.hpp"
#include "client-cli/games/pause.hpp"
#include "client-cli/games/status_line.hpp"
#include "client-cli/session/room_news.hpp"
#include "common/latin/spelling.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client::bog {
namespace {

// A long vowel is typed as the capital on its cube.
Key without_macron(Key key) {
  const std::string letter = latin::skeleton_of_typed(to_utf8(std::u32string(1, key.character)));
  if (letter.size() == 1 && is_lower_letters(letter)) key.character = U'A' + (letter.front() - 'a');
  return key;
}

class PlayScreen : public Screen {
 public:
  explicit PlayScreen(Party& party) : party_(party), seen_(room()) {}

  Hints hints() const override {
    Hints hints;
    if (room().still_playing()) hints = {{"Enter", "play"}, {"!", "finish"}};
    if (has_pause_key(room())) hints.emplace_back("=", room().paused ? "resume" : "pause");
    hints.emplace_back("↑↓", "scroll");
    if (room().you && lists_crowd()) hints.emplace_back("PgUp PgDn", "players");
    hints.emplace_back("Esc", word_.empty() || !room().still_playing() ? "menu" : "clear");
    hints.emplace_back("?", "help");
    return hints;
  }

  void draw(const Area& whole) override {
    constexpr int rows_around = 5;
    constexpr int tallest_lists = 24;
    const Cubes cubes(room().options.value("size", 4), whole.below(rows_around));
    const Area area =
        whole.centred(whole.width(), std::min(whole.height(), std::max(cubes.height(), tallest_lists) + rows_around));
    const Area middle = area.part(0, 2, area.width(), area.height() - rows_around);
    const std::optional<Board> board = read_board(room());
    const Trace trace = board && room().still_playing() ? trace_typing(*board, word_.text()) : Trace();

    draw_clock(area.row(0), room(), Clock::now());
    area.rule(1);
    const Area tray = middle.part(0, 0, cubes.width(), middle.height()).centred(cubes.width(), cubes.height());
    board ? cubes.draw(tray, *board, trace.path) : draw_pause(tray, room());
    draw_lists(middle.right_of(cubes.width() + 2));
    area.rule(area.height() - 3);
    const Area foot = area.below(area.height() - 2);
    room().still_playing() ? draw_entry(foot, board ? trace.letters : std::string::npos) : draw_waiting(foot);
  }

  bool press(Key key) override {
    if (key.shortcut() == '=' && has_pause_key(room())) return false;
    const bool turns_page = key.code == Key::page_up || key.code == Key::page_down;
    if (turns_page || key.code == Key::up || key.code == Key::down) {
      return (!room().you || (turns_page && lists_crowd()) ? counts_scroll_ : sheet_scroll_).press(key);
    }
    return room().still_playing() && press_in_word(key);
  }

  void update() override {
    if (seen_.state != room().state) {
      for (const std::string& sentence : news_of_proposals(seen_, room())) submissions_.tell_of_proposal(sentence);
      seen_ = room();
    }
    if (room().paused) return;
    for (const Json& action : submissions_.take_unsent()) {
      party_.active().act(action,
                          while_open([this, action](const Reply& reply) { submissions_.receive(action, reply); }));
    }
  }

  Texts unsent_words() const override { return submissions_.unsent(); }

 private:
  static constexpr size_t longest_typed = 1000;

  const Room& room() const { return *party_.room(); }
  bool lists_crowd() const { return room().is_crowded() && room().shows_rivals(); }

  bool press_in_word(Key key) {
    const char character = key.shortcut();
    if (character == '?' || character == '*' || character == '!') return false;
    if (key.code == Key::enter || character == ' ' || character == ',') {
      if (!word_.empty()) submissions_.enter(word_.text());
      word_.clear();
      sheet_scroll_ = {};
    } else if (key.code == Key::tab) {
      submissions_.say_yes();
    } else if (key.code == Key::escape) {
      if (word_.empty()) return false;
      word_.clear();
    } else {
      if (key.is_letter()) key.character = U'A' + (character - 'a');
      if (key.code == Key::text && key.character > U'z' && is_in_latin(room().options)) key = without_macron(key);
      word_.press(key);
    }
    return true;
  }

  void draw_lists(const Area& area) {
    if (!room().you) return draw_counts(area, room(), counts_scroll_);
    const int sheet_width = room().shows_rivals() ? area.width() / 2 : area.width();
    draw_sheet(area.part(0, 0, sheet_width, area.height()), read_sheet(room()), submissions_, sheet_scroll_);
    if (!room().shows_rivals()) return;
    area.part(sheet_width + 1, 0, 1, area.height()).fill("│", Style::faint);
    draw_counts(area.right_of(sheet_width + 3), room(), counts_scroll_);
  }

  void draw_entry(const Area& area, size_t formable) const {
    constexpr int field_width = 30;
    const int x = area.write(0, 0, "Your word: ", Style::good);
    word_.draw(area.part(x, 0, field_width, 1), true, formable);
    if (const std::string typed = word_.text(); formable < typed.size()) {
      const std::string start = formable == 0 ? "" : " after " + typed.substr(0, formable);
      area.right_of(x + field_width + 2).write_ends({.text = "No path" + start, .style = Style::bad}, {});
    }
    draw_verdict(area.row(1));
  }

  void draw_verdict(const Area& row) const {
    const auto waiting = std::ssize(submissions_.unanswered());
    if (waiting > 0 && (room().paused || !party_.active().online())) {
      row.write(0, 0,
                fmt::format("{} will be sent once {}.", count_of(waiting, "word"),
                            room().paused ? "the round goes on" : "you are connected"),
                Style::title);
    } else {
      row.write_ends(submissions_.verdict(),
                     {.text = submissions_.is_asking() ? "Tab: yes. No: type on." : "", .style = Style::title});
    }
  }

  void draw_waiting(const Area& area) const {
    const Result* result = room().own_result();
    area.write_ends({.text = result != nullptr ? finish_sentence(party_, *result) : watching_sentence(room()),
                     .style = Style::strong},
                    {});
    int playing = 0;
    int away = 0;
    const std::vector<size_t> seats = room().listed_seats();
    for (const size_t seat : seats) {
      if (read_progress(room(), seat).status == "playing") ++(room().seats[seat].is_away() ? away : playing);
    }
    area.write(0, 1,
               fmt::format("Still playing: {} of {}{}. The words are shown after the round.", playing, seats.size(),
                           away == 0 ? "" : fmt::format(", and {} away", away)),
               Style::faint);
  }

  Party& party_;
  Room seen_;  // at the last change of the state
  TextField word_{longest_typed};
  Submissions submissions_;
  Scroll sheet_scroll_;
  Scroll counts_scroll_;
};

}  // namespace

std::unique_ptr<Screen> make_play_screen(Party& party, MessageBar&) { return std::make_unique<PlayScreen>(party); }

}  // namespace ludus::client::bog

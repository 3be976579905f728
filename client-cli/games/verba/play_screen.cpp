#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "client-cli/games/pause.hpp"
#include "client-cli/games/status_line.hpp"
#include "client-cli/games/verba/choices.hpp"
#include "client-cli/games/verba/double_press.hpp"
#include "client-cli/games/verba/panels.hpp"
#include "client-cli/games/verba/parts.hpp"
#include "client-cli/games/verba/wording.hpp"
#include "client-cli/session/room_news.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client::verba {
namespace {

class QuestionScreen : public Screen {
 public:
  QuestionScreen(Party& party, MessageBar& messages, std::function<Clock::time_point()> now)
      : party_(party), messages_(messages), now_(std::move(now)) {
    follow_view();
    if (room().still_playing() && !state_.adjustments.empty())
      messages_.say(fmt::format("{}", fmt::join(state_.adjustments, " ")));
  }

  Hints hints() const override {
    Hints hints;
    if (shown() == Shown::question && state_.is_open()) {
      if (!is_typed()) hints = {{choices_.keys() + " or click", "answer"}, {"↑↓←→", "move"}};
      if (is_typed()) hints = {{"Enter", "answer"}, {"Tab", "don't know"}};
    }
    if (shown() == Shown::correction) hints.emplace_back("Enter", "go on");
    if (shown() == Shown::ending) hints.emplace_back("↑↓", "scroll");
    if (has_pause_key(room())) hints.emplace_back("=", room().paused ? "resume" : "pause");
    hints.emplace_back("Esc", is_typing() ? "clear" : "menu");
    hints.emplace_back("?", "help");
    return hints;
  }

  void update() override { follow_view(); }

  void draw(const Area& window) override {
    constexpr int page_width = 78;
    constexpr int tallest_page = 28;
    const Area page = window.centred(page_width, std::min(window.height(), tallest_page));
    const Area area = page.below(draw_figures(page, room(), state_, now_()));
    switch (shown()) {
      case Shown::pause:
        return draw_pause(area.centred(36, 9), room(), question_is_hidden);
      case Shown::race:
        area.write_paragraph(0, seating_sentence(room()), Style::title);
        return draw_race(area.below(1), room(), state_);
      case Shown::correction:
        return draw_verdict(area, correction_.value(), "Press Enter to go on.");
      case Shown::reveal:
        return draw_verdict(area, state_.last.value(), teacher_goes_on);
      case Shown::ending:
        return draw_ending(area);
      case Shown::question:
        return draw_question(area);
    }
  }

  bool press(Key key) override {
    // An answer that has been begun may hold these.
    const bool is_command =
        key.code == Key::escape || std::string_view("?*=").find(key.shortcut()) != std::string_view::npos;
    if (is_command && !is_typing()) return false;
    if (key.code == Key::up || key.code == Key::down || key.code == Key::left || key.code == Key::right)
      double_press_.end();
    if (shown() == Shown::correction) return press_in_correction(key);
    if (shown() != Shown::question) return scroll_.press(as_reading_key(key));
    if (!is_sending_ && state_.is_open()) press_in_question(key);
    return true;
  }

 private:
  enum class Shown : uint8_t { pause, race, correction, reveal, ending, question };

  const Room& room() const { return *party_.room(); }
  bool is_typed() const { return question_.choices.empty(); }
  bool is_typing() const { return shown() == Shown::question && state_.is_open() && !is_sending_ && !typed_.empty(); }

  Shown shown() const {
    if (!room().you) return Shown::race;
    if (room().paused && room().still_playing()) return Shown::pause;
    if (correction_) return Shown::correction;
    if (!room().still_playing() && !is_sending_) return Shown::ending;
    return state_.led && state_.led->revealed && state_.last ? Shown::reveal : Shown::question;
  }

  // A view comes before the reply that says whether to show its question or a correction, so it waits for that.
  void follow_view() {
    if (is_sending_ || std::exchange(followed_, room().state) == room().state) return;
    const bool was_closed = state_.question && !state_.is_open();
    state_ = read_state(room());
    // In a led game the same question can be put twice running.
    if (!state_.question || (*state_.question == question_ && !(was_closed && state_.is_open()))) return;
    // The first question follows no key of this screen.
    if (question_ != Question()) double_press_.begin(now_());
    put_question(*state_.question);
  }

  void put_question(Question question) {
    question_ = std::move(question);
    choices_ = Choices(question_.choices);
    typed_.clear();
    scroll_ = {};
  }

  void draw_question(const Area& area) {
    constexpr int lowest_card = 5;
    constexpr int typing_height = 3;
    if (!state_.question) return;
    const Area rows = area.part(0, 0, area.width(), area.height() - 1);
    const std::string title = question_title(state_) + (question_.again ? ", for no points" : "");
    const int answer_height = is_typed() ? typing_height : choices_.height(area.width());
    const int room_for_card = std::max(lowest_card, rows.height() - answer_height);
    const Area answer = rows.below(draw_card(rows.part(0, 0, rows.width(), room_for_card), title, question_));
    is_typed() ? draw_typing(answer) : choices_.draw(answer, held_choice());
    const Area foot = area.row(std::min(rows.height() - answer.height() + answer_height, area.height() - 1));
    if (!state_.is_open()) {
      foot.write(0, 0, state_.led->revealed ? teacher_goes_on : answer_is_held, Style::title);
    } else if (state_.last && state_.last->is_right()) {
      const Line praise = praise_of(*state_.last);
      foot.right_of(foot.write(0, 0, praise.front().text, praise.front().style)).write_ends(praise.back(), {});
    }
  }

  std::optional<size_t> held_choice() const {
    if (!state_.led || !state_.led->given) return std::nullopt;
    return std::ranges::find(question_.choices, *state_.led->given) - question_.choices.begin();
  }

  void draw_typing(const Area& area) const {
    const Area field = area.row(1).right_of(area.write(0, 1, "Your answer: ", Style::good));
    if (state_.is_open()) return typed_.draw(field, true);
    field.write_ends({.text = state_.led->given.value_or(""), .style = Style::strong}, {});
  }

  void draw_verdict(const Area& area, const Verdict& verdict, const std::string& what_next) {
    area.rule(0);
    area.write_right(0, " " + what_next, Style::title);
    area.on_click({.code = Key::enter});
    draw_scrolled(area.below(1), verdict_lines(verdict, area.width()), scroll_);
  }

  void draw_ending(const Area& area) {
    int y = 0;
    if (const Result* result = room().own_result())
      y = area.write_paragraph(y, finish_sentence(party_, *result), Style::good);
    area.rule(y);
    draw_scrolled(area.below(y + 1), typeset(words_page(room()), area.width()), scroll_);
  }

  bool press_in_correction(Key key) {
    if (key.code != Key::enter && key.character != U' ') return scroll_.press(key);
    if (double_press_.takes(now_())) return true;
    correction_.reset();
    scroll_ = {};
    double_press_.begin(now_());
    return true;
  }

  void press_in_question(Key key) {
    if (is_typed()) {
      press_in_typing(key);
    } else if (key.code == Key::tab) {
      messages_.say(must_choose);
    } else if (const auto choice = choices_.point_at(key)) {
      if (!double_press_.takes(now_())) send(choice_action(question_, *choice));
    } else {
      choices_.move_cursor(key);
    }
  }

  // An Enter too many finds the line empty.
  void press_in_typing(Key key) {
    const std::string text = trim(typed_.text());
    if (key.code == Key::escape) {
      typed_.clear();
    } else if (key.code == Key::tab) {
      if (!double_press_.takes(now_())) send(text_action(question_, ""));
    } else if (key.code == Key::enter && !text.empty()) {
      send(text_action(question_, text));
    } else if (key.code == Key::enter && !double_press_.takes(now_())) {
      messages_.say("Type your answer, or press Tab if you do not know.");
    } else if (key.character != U' ' || !typed_.empty()) {
      typed_.press(key);
    }
  }

  void send(const Json& action) {
    is_sending_ = true;
    party_.active().act(action, while_open([this](const Reply& reply) { take_reply(reply); }));
  }

  // After a refusal, what was typed stays to be mended.
  void take_reply(const Reply& reply) {
    is_sending_ = false;
    if (!reply.ok()) return messages_.complain(reply.message);
    if (auto verdict = read_as<Verdict>(reply.fields); verdict.result == "wrong") correction_ = std::move(verdict);
    put_question(question_);
    double_press_.begin(now_());
  }

  static constexpr size_t longest_answer = 200;

  Party& party_;
  MessageBar& messages_;
  std::function<Clock::time_point()> now_;
  std::shared_ptr<const Json> followed_;  // what `state_` was read from
  State state_;
  Question question_;  // the latest, which a pause hides but does not change
  Choices choices_;
  TextField typed_{longest_answer};
  bool is_sending_ = false;
  std::optional<Verdict> correction_;  // until the player has read it
  DoublePress double_press_;
  Scroll scroll_;
};

}  // namespace

std::unique_ptr<Screen> make_play_screen(Party& party, MessageBar& messages, std::function<Clock::time_point()> now) {
  return std::make_unique<QuestionScreen>(party, messages, std::move(now));
}

}  // namespace ludus::client::verba

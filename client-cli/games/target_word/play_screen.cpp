#include <fmt/format.h>
#include <fmt/ranges.h>

#include <deque>
#include <map>

#include "client-cli/games/status_line.hpp"
#include "client-cli/games/target_word/notes_grid.hpp"
#include "client-cli/games/target_word/parts.hpp"
#include "client-cli/games/target_word/probe_columns.hpp"
#include "client-cli/session/room_news.hpp"
#include "common/latin/spelling.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client::target_word {
namespace {

// Writes the entry and meaning of each target that is out at the foot of the area, and gives the rest.
Area above_glosses(const Area& area, const State& state) {
  Texts lines;
  for (const Hunt& hunt : state.hunts) {
    if (!hunt.glosses.empty()) lines.push_back(fmt::format("{}", fmt::join(hunt.glosses, "; ")));
  }
  const int top = area.height() - static_cast<int>(lines.size());
  for (int line = 0; line < std::ssize(lines); ++line)
    area.write(0, top + line, shorten(lines[line], area.width()), Style::good);
  return area.part(0, 0, area.width(), top);
}

class PlayScreen : public Screen {
 public:
  PlayScreen(Party& party, MessageBar& messages)
      : party_(party),
        messages_(messages),
        length_(read_state(room()).length),
        is_latin_(read_state(room()).is_latin),
        word_(2 * length_),
        grid_(is_latin_) {
    const Texts opening = opening_sentences(read_state(room()));
    if (!opening.empty()) messages_.say(fmt::format("{}", fmt::join(opening, " ")));
  }

  Hints hints() const override {
    if (!room().still_playing()) return {{"↑↓", "scroll"}, {"Esc", "menu"}, {"?", "help"}};
    if (in_notes_) {
      return {{fmt::format("1-{}", length_), "position"},
              {"a-z", "cross out"},
              {"Shift+a-z", "pin"},
              {"Backspace", "clear"},
              {"Tab", "back"}};
    }
    return {{"Enter", "play"}, {"Tab", "notes"}, {"↑↓", "scroll"}, {"*", "give up"}, {"Esc", "menu"}, {"?", "help"}};
  }

  void draw(const Area& area) override {
    const State state = read_state(room());
    draw_status_line(area.row(0), party_);
    area.rule(1);
    Area table = area.part(0, 2, area.width(), area.height() - 4);
    if (!state.notes.empty()) {
      const int divider = table.width() - NotesGrid::width - 1;
      table.part(divider, 0, 1, table.height()).fill("│", Style::faint);
      grid_.draw(table.part(divider + 1, 0, NotesGrid::width, table.height()), notes(), in_notes_);
      table = table.part(0, 0, divider, table.height());
    }
    columns_.draw(above_glosses(table, state), room(), state);
    area.rule(area.height() - 2);
    draw_entry(area.row(area.height() - 1));
  }

  bool press(Key key) override {
    if (!room().still_playing()) return columns_.press(key);
    if (key.shortcut() == '?' || key.shortcut() == '*') return false;
    if (key.code == Key::tab || key.code == Key::back_tab) {
      in_notes_ = !in_notes_;
      return true;
    }
    return in_notes_ ? press_in_notes(key) : columns_.press(key) || press_in_word(key);
  }

  void update() override {
    if (room().you != seat_) {
      // Another person has the keyboard now.
      word_.clear();
      seat_ = room().you;
      in_notes_ = false;
    }
    tell_passes();
    if (!party_.busy()) sent_.clear();
    if (!party_.active().busy()) unsaved_notes_.erase(seat_);
    if (!waiting_.empty() && room().may_move() && !party_.busy()) send_probe();
  }

 private:
  const Room& room() const { return *party_.room(); }

  void tell_passes() {
    const State state = read_state(room());
    for (size_t seat = 0; seat < state.hunts.size(); ++seat) {
      const auto known = passes_.try_emplace(seat, state.hunts[seat].passes).first;
      if (state.hunts[seat].passes <= known->second) continue;
      known->second = state.hunts[seat].passes;
      const std::string sentence = pass_sentence(room(), state, seat);
      // The turns of somebody who is away pass every round, and must not hide the answer that has just come.
      const bool follows_answer = !last_answer_.empty() && messages_.message().text.starts_with(last_answer_);
      messages_.say(follows_answer ? last_answer_ + " " + sentence : sentence);
    }
  }

  std::vector<Note> notes() const {
    const auto unsaved = unsaved_notes_.find(room().you);
    return unsaved != unsaved_notes_.end() ? unsaved->second : read_state(room()).notes;
  }

  bool press_in_notes(Key key) {
    if (key.code == Key::escape || key.code == Key::enter) {
      in_notes_ = false;
    } else if (const auto note = grid_.press(key, notes())) {
      std::vector<Note> changed = notes();
      changed[grid_.position()] = *note;
      unsaved_notes_[room().you] = std::move(changed);
      party_.active().act(notes_action(grid_.position(), *note), while_open([this](const Reply& reply) {
                            if (!reply.ok()) messages_.complain(reply.message);
                          }));
    }
    return true;
  }

  bool press_in_word(Key key) {
    if (key.code == Key::enter) {
      enter_word();
    } else if (key.code == Key::escape) {
      if (word_.empty() && waiting_.empty()) return false;
      word_.empty() ? waiting_.pop_back() : word_.clear();
    } else if (key.code == Key::text && !key.is_letter()) {
      type_other_character(key.character);
    } else {
      word_.press(key);
    }
    return true;
  }

  // A vowel with a macron stands for the plain one.
  void type_other_character(char32_t character) {
    const std::string plain = latin::skeleton_of_typed(to_utf8(std::u32string(1, character)));
    if (is_latin_ && is_lower_letters(plain)) {
      for (const char letter : plain) word_.press({.character = static_cast<char32_t>(letter)});
    } else if (character != U' ') {
      messages_.complain("A probe has only the letters A to Z.");
    }
  }

  void enter_word() {
    const std::string word = ascii_upper(word_.text());
    if (word.size() == length_) {
      // With others at the table one probe waits for the turn, since its answer may change the next.
      if (!waiting_.empty() && !room().is_lone()) {
        messages_.say(fmt::format("{} takes the place of {}.", word, waiting_.back()));
        waiting_.clear();
      }
      waiting_.push_back(word);
      columns_.show_newest();
    } else {
      messages_.complain(word.empty() ? fmt::format("Type a word of {} letters first.", length_)
                                      : fmt::format("{} has {}, and a probe needs {}.", word,
                                                    count_of(std::ssize(word), "letter"), length_));
    }
    word_.clear();
  }

  void send_probe() {
    sent_ = waiting_.front();
    waiting_.pop_front();
    const std::string player = party_.size() > 1 ? party_.active().name() + ": " : "";
    party_.active().act(probe_action(sent_), while_open([this, player, typed = sent_](const Reply& reply) {
                          if (!reply.ok()) return messages_.complain(reply.message);
                          tell_answer(player + ascii_upper(reply.fields.value("word", typed)),
                                      reply.fields.at("result"));
                        }));
  }

  void tell_answer(const std::string& subject, const std::string& result) {
    last_answer_ =
        result == "found" ? subject + " is the target!" : fmt::format("{} is {}.", subject, ascii_upper(result));
    messages_.say(last_answer_);
  }

  std::string pending_text() const {
    if (!sent_.empty() && !party_.active().online()) return sent_ + " will be sent once you are connected.";
    if (!sent_.empty()) return fmt::format("Sending {}…", sent_);
    if (waiting_.empty()) return "";
    const std::string more = waiting_.size() > 1 ? fmt::format(" (+{})", waiting_.size() - 1) : "";
    return fmt::format("{}{} waits for your turn; Esc takes it back.", waiting_.front(), more);
  }

  void draw_entry(const Area& area) const {
    if (!room().you) {
      area.write(0, 0, watching_sentence(room()), Style::faint);
    } else if (const Result* result = room().result_of(*room().you)) {
      area.write(0, 0, finish_sentence(party_, *result), Style::strong);
    } else {
      const int left = area.write(
          0, 0, room().may_move() ? "Your probe: " : "Next probe: ", room().may_move() ? Style::good : Style::faint);
      std::string letters = ascii_upper(word_.text());
      letters.resize(std::max(letters.size(), length_), '_');
      const int right = area.write(left, 0, fmt::format("{}", fmt::join(letters, " ")), Style::strong);
      area.write(right + 2, 0, pending_text(), Style::title);
      if (!in_notes_) area.place_cursor(left + (2 * static_cast<int>(word_.caret())), 0);
    }
  }

  Party& party_;
  MessageBar& messages_;
  size_t length_;
  bool is_latin_;
  std::optional<size_t> seat_;
  TextField word_;  // takes too many letters, so that a word which is too long is refused and not played cut short
  std::deque<std::string> waiting_;  // entered, and not yet sent
  std::string sent_;                 // sent, and not yet answered
  std::string last_answer_;
  std::map<size_t, int64_t> passes_;  // by seat, as last told
  ProbeColumns columns_;
  NotesGrid grid_;
  bool in_notes_ = false;
  // By seat. Keys can come faster than the server confirms them, and each must build on the one before.
  std::map<std::optional<size_t>, std::vector<Note>> unsaved_notes_;
};

}  // namespace

std::unique_ptr<Screen> make_play_screen(Party& party, MessageBar& messages) {
  return std::make_unique<PlayScreen>(party, messages);
}

}  // namespace ludus::client::target_word

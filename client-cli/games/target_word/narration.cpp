#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "client-cli/games/target_word/parts.hpp"
#include "client-cli/games/target_word/state.hpp"
#include "common/text/ascii.hpp"

namespace ludus::client::target_word {
namespace {

std::string describe_answers(const Hunt& hunt, const std::string& result) {
  Texts words;
  for (const Probe& probe : hunt.probes) {
    if (probe.result == result) words.push_back(probe.word);
  }
  if (words.empty()) return "";
  return fmt::format(" {} {} {}.", list_of(words), words.size() == 1 ? "is" : "are", result);
}

std::string name_of_letter(char letter, const State& state) {
  if (state.is_latin && (letter == 'i' || letter == 'u')) return letter == 'i' ? "I/J" : "U/V";
  return ascii_upper({&letter, 1});
}

std::string describe_note(size_t position, const State& state) {
  const Note& note = state.notes[position];
  Texts crossed;
  for (const char letter : note.crossed) crossed.push_back(name_of_letter(letter, state));
  Texts parts;
  if (note.pinned) parts.push_back(fmt::format("{} is pinned", name_of_letter(*note.pinned, state)));
  if (!crossed.empty()) {
    parts.push_back(fmt::format("{} {} crossed out", list_of(crossed), crossed.size() == 1 ? "is" : "are"));
  }
  return fmt::format("At position {}, {}.", position + 1, fmt::join(parts, "; "));
}

Texts describe_notes(const Room& room, const Texts&) {
  const State state = read_state(room);
  Texts sentences;
  for (size_t position = 0; position < state.notes.size(); ++position) {
    const Note& note = state.notes[position];
    if (note.pinned || !note.crossed.empty()) sentences.push_back(describe_note(position, state));
  }
  if (sentences.empty()) sentences.emplace_back("You have no notes.");
  return sentences;
}

// The arguments of a command about notes: a position, counted from 1, and some letters.
struct Marking {
  size_t position = 0;
  Note note;
  std::string letters;
};

Marking read_marking(const Room& room, const Texts& arguments) {
  const State state = read_state(room);
  if (state.notes.empty()) throw std::invalid_argument("Only players have notes.");
  const int64_t number = arguments.empty() ? 0 : parse_integer(arguments.front()).value_or(0);
  if (number < 1 || number > std::ssize(state.notes)) {
    throw std::invalid_argument(fmt::format("Give a position from 1 to {} first.", state.notes.size()));
  }
  const auto position = static_cast<size_t>(number - 1);
  std::string letters = ascii_lower(fmt::format("{}", fmt::join(arguments.begin() + 1, arguments.end(), "")));
  if (!letters.empty() && !is_lower_letters(letters)) throw std::invalid_argument("Notes take the letters A to Z.");
  if (state.is_latin) std::ranges::transform(letters, letters.begin(), latin_note_letter);
  return {.position = position, .note = state.notes[position], .letters = letters};
}

Json cross_action(const Room& room, const Texts& arguments) {
  auto [position, note, letters] = read_marking(room, arguments);
  if (letters.empty()) throw std::invalid_argument("Give the letters to cross out, after the position.");
  for (const char letter : letters) note.cross(letter);
  return notes_action(position, note);
}

Json pin_action(const Room& room, const Texts& arguments) {
  auto [position, note, letters] = read_marking(room, arguments);
  if (letters.size() != 1) throw std::invalid_argument("Give one letter to pin, after the position.");
  note.pin(letters.front());
  return notes_action(position, note);
}

Json clear_action(const Room& room, const Texts& arguments) {
  auto [position, note, letters] = read_marking(room, arguments);
  for (const char letter : letters) note.unmark(letter);
  return notes_action(position, letters.empty() ? Note() : note);
}

}  // namespace

Texts describe_position(const Room& room) {
  const State state = read_state(room);
  Texts sentences = room.phase == Phase::playing ? opening_sentences(state) : Texts();
  for (size_t seat = 0; seat < state.hunts.size(); ++seat) {
    const Hunt& hunt = state.hunts[seat];
    if (hunt.probes.empty()) continue;
    sentences.push_back(fmt::format("{} has played {}.{}{}", room.seats.at(seat).name,
                                    count_of(std::ssize(hunt.probes), "probe"), describe_answers(hunt, "even"),
                                    describe_answers(hunt, "odd")));
  }
  return sentences;
}

Texts narrate(const Room& before, const Room& after) {
  State old_state = read_state(before);
  const State state = read_state(after);
  old_state.hunts.resize(state.hunts.size());  // a latecomer may have sat down
  Texts sentences;
  // Several moves can come at once, and they began with the player whose turn it was.
  for (size_t step = 0; step < state.hunts.size(); ++step) {
    const size_t seat = (before.turn.value_or(0) + step) % state.hunts.size();
    const std::string& name = after.seats.at(seat).name;
    const Hunt& old_hunt = old_state.hunts.at(seat);
    const Hunt& hunt = state.hunts[seat];
    if (hunt.passes > old_hunt.passes) sentences.push_back(pass_sentence(after, state, seat));
    for (size_t i = old_hunt.probes.size(); i < hunt.probes.size(); ++i) {
      const Probe& probe = hunt.probes[i];
      sentences.push_back(fmt::format("{} played {}, which is {}.", name, probe.word,
                                      probe.result == "found" ? "the target" : probe.result));
    }
    // The results of a finished game have the meanings.
    if (old_hunt.glosses.empty() && after.phase == Phase::playing) append(sentences, hunt.glosses);
  }
  return sentences;
}

std::vector<GameCommand> note_commands() {
  return {{.usage = "notes", .about = "reads out your notes", .report = describe_notes},
          {.usage = "cross POSITION LETTERS",
           .about = "crosses out letters in your notes",
           .action = cross_action,
           .report = describe_notes},
          {.usage = "pin POSITION LETTER",
           .about = "pins a letter in your notes",
           .action = pin_action,
           .report = describe_notes},
          {.usage = "clear POSITION [LETTERS]",
           .about = "takes those marks, or all, off a position",
           .action = clear_action,
           .report = describe_notes}};
}

}  // namespace ludus::client::target_word

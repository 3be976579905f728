#include "client-cli/games/target_word/state.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/text/ascii.hpp"

namespace ludus::client::target_word {
namespace {

Hunt read_hunt(const Json& player) {
  Hunt hunt{.passes = player.at("passes"),
            .status = player.at("status"),
            .target = ascii_upper(optional_field<std::string>(player, "target").value_or("")),
            .glosses = glosses_of(player)};
  for (const Json& probe : player.at("probes")) {
    hunt.probes.push_back({.word = ascii_upper(probe.at("word").get<std::string>()), .result = probe.at("result")});
  }
  return hunt;
}

Note read_note(const Json& stored) {
  Note note{.crossed = stored.at("crossed")};
  const std::string pinned = optional_field<std::string>(stored, "pinned").value_or("");
  if (!pinned.empty()) note.pinned = pinned.front();
  return note;
}

}  // namespace

void Note::cross(char letter) {
  unmark(letter);
  crossed += letter;
  std::ranges::sort(crossed);
}

void Note::pin(char letter) {
  unmark(letter);
  pinned = letter;
}

void Note::unmark(char letter) {
  std::erase(crossed, letter);
  if (pinned == letter) pinned.reset();
}

State read_state(const Room& room) {
  State state{.length = room.state->at("length"),
              .list_restarted = room.state->value("list_restarted", false),
              .is_latin = room.state->value("language", "") == "latin",
              .takes_any_letters = room.state->value("any_letters", false)};
  if (const Json passed = room.state->value("passed", Json()); !passed.is_null()) {
    state.passed = Pass{.seat = passed.at("seat"), .was_away = passed.at("reason") == "away"};
  }
  for (const Json& player : room.state->at("players")) state.hunts.push_back(read_hunt(player));
  for (const Json& note : room.state->value("notes", Json())) state.notes.push_back(read_note(note));
  return state;
}

Texts glosses_of(const Json& player) {
  Texts glosses;
  for (const Json& gloss : player.value("glosses", Json())) {
    const std::string meaning = gloss.at("meaning");
    glosses.push_back(gloss.at("entry").get<std::string>() + (meaning.empty() ? "" : ": " + meaning));
  }
  return glosses;
}

char latin_note_letter(char letter) {
  if (letter == 'j') return 'i';
  return letter == 'v' ? 'u' : letter;
}

Texts opening_sentences(const State& state) {
  Texts sentences;
  if (state.takes_any_letters) {
    sentences.emplace_back("The target is a word that your class has met. Any letters make a probe.");
  }
  if (state.list_restarted) {
    sentences.emplace_back("Every target of this length has been used, so the list starts again.");
  }
  return sentences;
}

std::string pass_sentence(const Room& room, const State& state, size_t seat) {
  // Several turns can pass between two views, and the state has the reason for the last only.
  const bool was_away =
      state.passed && state.passed->seat == seat ? state.passed->was_away : room.seats.at(seat).is_away();
  return fmt::format("{} {}, so the turn passes. That costs no probe.", room.seats.at(seat).name,
                     was_away ? "is away" : "ran out of time");
}

Json probe_action(const std::string& word) { return {{"type", "probe"}, {"word", ascii_lower(word)}}; }

Json notes_action(size_t position, const Note& note) {
  return {{"type", "notes"},
          {"position", position},
          {"crossed", note.crossed},
          {"pinned", note.pinned ? Json(std::string(1, *note.pinned)) : Json()}};
}

}  // namespace ludus::client::target_word

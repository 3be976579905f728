#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client-cli/session/room.hpp"

namespace ludus::client::target_word {

// Words are in capitals here, as they are shown.
struct Probe {
  std::string word;
  std::string result;  // even, odd or found
};

// One player's search.
struct Hunt {
  std::vector<Probe> probes;
  int64_t passes = 0;
  std::string status;  // playing, found or quit
  std::string target;  // empty while it is secret
  Texts glosses;       // of a Latin target: "via, viae, f.: road"
};

// What a player has worked out about one position, in small letters.
struct Note {
  std::string crossed;
  std::optional<char> pinned;

  bool is_crossed(char letter) const { return crossed.find(letter) != std::string::npos; }

  // A letter is never both crossed out and pinned.
  void cross(char letter);
  void pin(char letter);
  void unmark(char letter);
};

struct Pass {
  size_t seat = 0;
  bool was_away = false;  // or else ran out of time
};

struct State {
  size_t length = 0;
  std::vector<Hunt> hunts;     // by seat
  std::vector<Note> notes;     // by position; empty for a spectator
  std::optional<Pass> passed;  // the turn that has just been passed
  bool list_restarted = false;
  bool is_latin = false;
  bool takes_any_letters = false;  // because the class knows few words
};

State read_state(const Room& room);

// Those of a player in the state or in the review.
Texts glosses_of(const Json& player);

// The small letter under which Latin notes keep that one: u for v, and i for j.
char latin_note_letter(char letter);

// What a player should know before the first probe.
Texts opening_sentences(const State& state);

// Tells that this seat's turn has passed, and why.
std::string pass_sentence(const Room& room, const State& state, size_t seat);

Json probe_action(const std::string& word);
Json notes_action(size_t position, const Note& note);

}  // namespace ludus::client::target_word

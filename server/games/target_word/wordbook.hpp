#pragma once

#include <memory>

#include "server/games/target_word/messages.hpp"
#include "server/games/target_word/solver.hpp"

namespace ludus::games::target_word {

// What the language decides in one game. It never changes, so copies of the game share it.
//
// Words are compared and solved by their letters, and shown in their spelling. The two differ only in Latin.
class Wordbook {
 public:
  virtual ~Wordbook() = default;

  virtual Language language() const = 0;

  // Characters that are no letters stay as they are.
  virtual std::string letters_of(std::string_view typed) const = 0;
  virtual std::string spelling_of(std::string_view letters) const = 0;

  // Gives the spelling of a typed word of the right length, or throws an `unknown_word` Refusal.
  virtual std::string accept(std::string_view typed, bool strict, const Library& library) const = 0;

  // Whether the word must stay off the others' screens.
  virtual bool is_unfit(std::string_view word) const = 0;

  // These are letters: of the words that can be drawn, of those that the server may suggest, and of all that a computer
  // can try when its target is none of those. The last is slow.
  virtual const WordList& targets(const Library& library) const = 0;
  virtual const WordList& suggestions(const Library& library) const = 0;
  virtual WordList last_resorts(const Library& library) const = 0;

  // The probes with their letters in place of their spelling.
  std::vector<Probe> as_compared(std::span<const Probe> probes) const {
    std::vector<Probe> compared(probes.begin(), probes.end());
    for (Probe& probe : compared) probe.word = letters_of(probe.word);
    return compared;
  }
};

std::shared_ptr<const Wordbook> english_wordbook(size_t length);
std::shared_ptr<const Wordbook> latin_wordbook(size_t length, LatinStock stock);

}  // namespace ludus::games::target_word

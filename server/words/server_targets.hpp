#pragma once

#include <functional>
#include <string>
#include <vector>

#include "common/text/decode.hpp"
#include "common/words/target_file.hpp"
#include "server/games/game.hpp"
#include "server/store/stored.hpp"

namespace ludus::words {

inline constexpr size_t max_targets_per_length = 50'000;
inline constexpr size_t max_target_file_lines = 250'000;

// The targets of games that name no list, by length, and their marks. A change holds at once, so that two rooms never
// draw the same word, and is undone if its commit fails.
class ServerTargets {
 public:
  struct Import {
    size_t added = 0;
    std::vector<SkippedLine> skipped;
    std::vector<tables::Column> columns;
  };

  ServerTargets(Runtime& runtime, store::Store& store, store::Stored<games::Library>& library);

  const games::UsedWords& used() const { return *used_; }
  size_t count_used(size_t length) const;
  size_t count_used_in_latin(size_t length) const;

  void mark(const games::WordReport& deal);
  void clear_marks(size_t length);  // of both languages
  void erase(size_t length);        // the English list, with its marks
  void restore_built_in(size_t length);

  // Reads a word file on the pool. Calls back with a function that adds its words, or throws a Refusal.
  void import(size_t length, std::shared_ptr<const EncodedText> file, std::vector<tables::Role> roles,
              std::function<void(const std::function<Import()>&)> done);

 private:
  void unmark(std::vector<std::string> words);
  void replace(size_t length, WordList words, store::Store::Write write);

  Runtime& runtime_;
  store::Stored<games::Library>& library_;
  store::Stored<games::UsedWords> used_;
};

}  // namespace ludus::words

#pragma once

#include "server/games/vocabulary.hpp"
#include "server/rooms/current_library.hpp"

namespace ludus::rooms {

inline constexpr size_t max_vocabularies = 1000;
inline constexpr size_t max_vocabulary_name = 40;

// Every form of every entry is kept in memory.
inline constexpr size_t max_entries_in_all_vocabularies = 30'000;
inline constexpr size_t max_bytes_in_all_vocabularies = size_t{32} * 1024 * 1024;

using VocabularyPtr = std::shared_ptr<const games::Vocabulary>;

// Teachers' Latin word lists. A change holds at once, and is undone if its commit fails.
class Vocabularies {
 public:
  Vocabularies(store::Store& store, CurrentLibrary& library);

  // These throw a Refusal.
  VocabularyPtr named(std::string_view name) const;
  void put(const VocabularyPtr& vocabulary);
  void remove(std::string_view name);

 private:
  CurrentLibrary& library_;
};

}  // namespace ludus::rooms

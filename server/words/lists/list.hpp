#pragma once

#include <array>
#include <functional>

#include "common/latin/lists/vocabulary.hpp"
#include "protocol/json.hpp"
#include "server/games/library.hpp"

namespace ludus::words {

inline constexpr size_t max_list_name = 40;

// A target list uses part of a vocabulary's fields: it has no corrections, and a word's `entry` is the target.
using ListSource = latin::VocabularySource;
using ListReading = latin::VocabularyReading;

// What a teacher gave, and what it was read as.
struct List {
  std::string name;  // empty in a preview
  ListSource source;
  ListReading reading;
};

// All that differs between vocabularies and target lists. The functions are slow, and belong on a pool.
struct ListKind {
  const char* id;  // also the option that chooses such a list
  const char* noun;
  const char* example;  // of a line
  int reader_version;

  // Throws std::invalid_argument with a sentence.
  ListReading (*read)(const ListSource& source);

  // The counts and the chapters.
  Json (*summary_of)(const ListReading& reading);
  Json (*report_on)(const List& list);

  // Gives a quick function that adds the list to a library, where a game finds it by its name.
  using Addition = std::function<games::Library(const games::Library&)>;
  Addition (*ready_to_play)(const List& list);
};

extern const ListKind vocabularies;  // vocabularies.cpp
extern const ListKind target_lists;  // target_lists.cpp
inline constexpr std::array list_kinds{&vocabularies, &target_lists};

}  // namespace ludus::words

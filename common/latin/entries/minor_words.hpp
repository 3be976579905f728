#pragma once

#include "common/latin/entries/candidate.hpp"
#include "common/latin/entries/known_words.hpp"
#include "common/latin/forms/minor_parts.hpp"

namespace ludus::latin {

// The pronoun or other word with a table that an entry with this head names, as "hic" and "suī" do; or null.
const TabledWord* tabled_word_headed(std::string_view head);

// Whether what was typed is one of its forms, or the end of one.
bool is_form_of(const Token& typed, const TabledWord& tabled);

// What the reader of entries has found out about one that is no noun, adjective or verb.
struct MinorEntry {
  Part part = Part::other;
  bool is_part_given = false;  // if not, the meaning may show that it is of another
  size_t end = 0;              // the place of the first token after its Latin
  std::string_view meaning;
};

// Its word, unless it is a phrase or only part of a word. A known word brings its macrons and its meaning.
std::optional<Word> minor_word_of(const Candidate& candidate, const MinorEntry& entry, const KnownWords& known);

}  // namespace ludus::latin

#pragma once

#include <string>
#include <vector>

#include "common/latin/word.hpp"

namespace ludus::latin {

// data/latin/vocabulary.txt, read at the first call.
const std::vector<Word>& built_in_words();

// data/latin/senses.txt: for each of those words, the senses that are right beside its meaning, with commas between.
const std::vector<std::string_view>& further_senses();

struct BuiltInChapter {
  std::string name;
  std::vector<size_t> words;  // their places
};

// They are in course order.
const std::vector<BuiltInChapter>& built_in_chapters();

// The places of the words that ranked games deal. Their order decides what a seed deals.
const std::vector<size_t>& ranked_places();

}  // namespace ludus::latin

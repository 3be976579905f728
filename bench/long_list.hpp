#pragma once

#include <fmt/format.h>

#include "common/latin/built_in.hpp"

namespace ludus::bench {

// A spreadsheet of the built-in words. After the first round each gets a new first syllable, so that none is known.
inline std::string list_of_rows(size_t rows, bool has_only_verbs) {
  std::vector<latin::Word> words = latin::built_in_words();
  std::erase_if(words, [&](const latin::Word& word) { return has_only_verbs && word.part != latin::Part::verb; });
  std::string text = "Latin,English,Part of speech,Chapter\n";
  for (size_t row = 0; row + 1 < rows; ++row) {
    latin::Word word = words[row % words.size()];
    const size_t round = row / words.size();
    for (std::string& part : word.parts) {
      if (round > 0 && !part.empty()) part.insert(0, {"bcdfglmnprst"[round % 12], "aou"[round / 12], 'l'});
    }
    text += fmt::format("\"{}\",\"{}\",{},{}\n", latin::entry_of(word), word.meaning, latin::name_of(word.part),
                        1 + row / 50);
  }
  return text;
}

}  // namespace ludus::bench

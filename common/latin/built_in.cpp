#include "common/latin/built_in.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "common/files/embedded.hpp"
#include "common/latin/entries/known_words.hpp"
#include "common/latin/entry.hpp"
#include "common/text/ascii.hpp"

namespace ludus::embedded {
EmbeddedFiles latin_data();
}  // namespace ludus::embedded

namespace ludus::latin {

const std::vector<Word>& built_in_words() {
  static const std::vector<Word> words = [] {
    const KnownWords none({});
    std::vector<Word> all;
    for (const std::string_view line : split(embedded::latin_data().front().content, '\n')) {
      if (line.empty() || line.starts_with('#')) continue;
      ReadEntry entry = read_entries({.text = std::string(line), .may_have_meaning = true}, none).front();
      if (!entry.word || !entry.problem.empty()) {
        throw std::logic_error(fmt::format("the built-in word \"{}\": {}", line, entry.problem));
      }
      all.push_back(std::move(*entry.word));
    }
    return all;
  }();
  return words;
}

}  // namespace ludus::latin

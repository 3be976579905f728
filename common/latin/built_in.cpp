#include "common/latin/built_in.hpp"

#include <fmt/format.h>

#include <numeric>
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

const std::vector<BuiltInChapter>& built_in_chapters() {
  static const std::vector<BuiltInChapter> chapters;
  return chapters;
}

const std::vector<size_t>& ranked_places() {
  static const std::vector<size_t> places = [] {
    std::vector<size_t> all(built_in_words().size());
    std::iota(all.begin(), all.end(), 0);
    return all;
  }();
  return places;
}

}  // namespace ludus::latin

#include "common/latin/lexicon.hpp"

#include <algorithm>

#include "common/latin/built_in.hpp"
#include "common/latin/spelling.hpp"

namespace ludus::latin {
namespace {

uint32_t hash_of_letters(std::string_view text) {
  return static_cast<uint32_t>(std::hash<std::string>()(without_macrons(text)));
}

}  // namespace

Lexicon::Lexicon(std::vector<Word> words) : words_(std::move(words)) {
  std::vector<size_t> ends;
  for (const Word& word : words_) {
    for (const Form& form : inflect(word)) {
      index_.emplace_back(hash_of_letters(form.text), readings_.size());
      readings_.push_back({.word = &word, .slot = form.slot, .use = form.use});
      ends.push_back((texts_ += form.text).size());
    }
  }
  texts_.shrink_to_fit();
  readings_.shrink_to_fit();
  index_.shrink_to_fit();
  std::ranges::sort(index_);

  // The texts have stopped moving only now.
  for (size_t number = 0, start = 0; number < ends.size(); start = ends[number++]) {
    readings_[number].text = std::string_view(texts_).substr(start, ends[number] - start);
  }
}

const Lexicon& Lexicon::built_in() {
  static const Lexicon lexicon(built_in_words());
  return lexicon;
}

bool Lexicon::shows_lengths() const { return std::ranges::all_of(words_, &Word::shows_lengths); }

std::vector<const Reading*> Lexicon::readings_of(std::string_view spelling, bool macrons) const {
  std::vector<const Reading*> found;
  const uint32_t hash = hash_of_letters(spelling);
  for (auto entry = std::ranges::lower_bound(index_, std::pair(hash, uint32_t{0}));
       entry != index_.end() && entry->first == hash; ++entry) {
    const Reading& reading = readings_[entry->second];
    if (macrons ? reading.text == spelling : without_macrons(reading.text) == spelling) found.push_back(&reading);
  }
  return found;
}

}  // namespace ludus::latin

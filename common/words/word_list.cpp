#include "common/words/word_list.hpp"

#include <algorithm>
#include <ranges>

namespace ludus {

WordList::WordList(std::vector<std::string_view> words) {
  if (!std::ranges::is_sorted(words)) std::ranges::sort(words);
  words.erase(std::unique(words.begin(), words.end()), words.end());
  starts_.reserve(words.size() + 1);
  for (const std::string_view word : words) {
    letters_ += word;
    starts_.push_back(static_cast<uint32_t>(letters_.size()));
  }
  letters_.shrink_to_fit();
}

bool WordList::contains(std::string_view word) const {
  const auto indices = std::views::iota(size_t{0}, size());
  return std::ranges::binary_search(indices, word, {}, [this](size_t index) { return (*this)[index]; });
}

std::vector<std::string_view> WordList::words() const {
  std::vector<std::string_view> all;
  all.reserve(size());
  for (size_t index = 0; index < size(); ++index) all.push_back((*this)[index]);
  return all;
}

}  // namespace ludus

#include "server/games/dictionary.hpp"

#include <algorithm>

#include "common/text/ascii.hpp"
#include "common/words/word_list.hpp"
#include "server/games/compiled_lists.hpp"

namespace ludus::games {
namespace {

const WordList& common_words() {
  static const WordList words(split_terminated(compiled_list("common.txt"), '\n'));
  return words;
}

Dictionary::Index index_of(std::string_view lines) {
  Dictionary::Index index{.trie = WordTrie(split_terminated(lines, '\n'))};
  index.is_common.resize(index.trie.nodes().size());
  for (const std::string_view word : common_words().words()) {
    if (const auto node = index.trie.find(word)) index.is_common[*node] = true;
  }
  for (const char letter : lines) {
    if (letter != '\n') ++index.letter_counts.at(static_cast<size_t>(letter - 'a'));
  }
  return index;
}

}  // namespace

const Dictionary& Dictionary::built_in() {
  static const Dictionary dictionary("", compiled_list("dictionary.txt"));
  return dictionary;
}

Dictionary::Dictionary(std::string owned, std::string_view compiled_in)
    : owned_(std::move(owned)),
      lines_(owned_.empty() ? compiled_in : owned_),
      size_(static_cast<size_t>(std::ranges::count(lines_, '\n'))) {}

const Dictionary::Index& Dictionary::index() const {
  std::call_once(indexed_, [this] { index_ = std::make_unique<Index>(index_of(lines_)); });
  return *index_;
}

bool is_common_word(std::string_view word) { return common_words().contains(word); }

}  // namespace ludus::games

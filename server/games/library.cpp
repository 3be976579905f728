#include "server/games/library.hpp"

#include <algorithm>

#include "common/names/rude.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"
#include "server/games/compiled_lists.hpp"
#include "server/games/vocabulary.hpp"

namespace ludus::games {
namespace {

using ListsByLength = std::array<WordList, longest_target + 1>;

ListsByLength group_by_length(std::string_view lines) {
  std::array<std::vector<std::string_view>, longest_target + 1> groups;
  for (size_t end = 0; (end = lines.find('\n')) != std::string_view::npos; lines.remove_prefix(end + 1)) {
    if (end < groups.size()) groups[end].push_back(lines.substr(0, end));
  }
  ListsByLength lists;
  for (size_t length = 0; length < groups.size(); ++length) lists[length] = WordList(std::move(groups[length]));
  return lists;
}

template <class Test>
WordList list_without(const WordList& list, const Test& is_left_out) {
  std::vector<std::string_view> words = list.words();
  std::erase_if(words, is_left_out);
  return WordList(std::move(words));
}

}  // namespace

const Library& Library::built_in() {
  static const Library library = [] {
    Library made;
    ListsByLength lists = group_by_length(compiled_list("targets.txt"));
    for (size_t length = 0; length < lists.size(); ++length) {
      made.set_targets(length, std::make_shared<WordList>(std::move(lists[length])));
    }
    return made;
  }();
  return library;
}

const WordList& Library::dictionary(size_t length) {
  static const ListsByLength lists = group_by_length(compiled_list("dictionary.txt"));
  return lists.at(length);
}

const WordList& Library::polite_words(size_t length) {
  static const ListsByLength lists = [] {
    ListsByLength made;
    for (size_t letters = 0; letters < made.size(); ++letters) {
      made[letters] = list_without(dictionary(letters), is_unfit);
    }
    return made;
  }();
  return lists.at(length);
}

const WordList& Library::suggestions(size_t length) const {
  return suggestions_.at(length) ? *suggestions_[length] : polite_words(length);
}

bool Library::is_unfit(std::string_view word) {
  static const WordList unfit(split_terminated(compiled_list("unfit.txt"), '\n'));
  return unfit.contains(word) || is_offensive(word);
}

bool Library::is_offensive(std::string_view word) {
  static const WordList offensive(split_terminated(compiled_list("offensive.txt"), '\n'));
  return offensive.contains(word);
}

void Library::set_targets(size_t length, std::shared_ptr<const WordList> listed) {
  const auto is_refused = [this](std::string_view word) { return refuses(word); };
  const bool needs_sifting = std::ranges::any_of(listed->words(), is_refused);
  targets_.at(length) = needs_sifting ? std::make_shared<WordList>(list_without(*listed, is_refused)) : listed;
  listed_targets_.at(length) = std::move(listed);
}

Library Library::with_targets(size_t length, WordList targets) const {
  Library changed = *this;
  changed.set_targets(length, std::make_shared<WordList>(std::move(targets)));
  return changed;
}

Library Library::with_target_list(const std::shared_ptr<const TargetList>& list) const {
  Library changed = with(&Library::target_list_, list);
  ListsByLength lists = group_by_length(join_terminated(list->words.words(), '\n'));
  for (size_t length = 0; length < lists.size(); ++length) {
    changed.set_targets(length, std::make_shared<WordList>(std::move(lists[length])));
  }
  return changed;
}

const TargetList* Library::target_list(std::string_view name) const {
  return target_list_ && fold(target_list_->name) == fold(name) ? target_list_.get() : nullptr;
}

bool Library::knows(std::string_view word) const {
  if (refuses(word)) return false;
  return dictionary(word.size()).contains(word) || targets(word.size()).contains(word) || added_words_->contains(word);
}

bool Library::keeps_from_table(std::string_view letters) const {
  return refuses(letters) || (!knows(letters) && is_rude_name(letters));
}

const Dictionary& Library::bog_dictionary() const {
  const auto own = dictionaries_->find(admins_dictionary);
  return own == dictionaries_->end() ? Dictionary::built_in() : *own->second;
}

std::optional<bool> Library::ruling_on(std::string_view word) const {
  if (rejected_words_->contains(word)) return false;
  if (approved_words_->contains(word) && !added_words_->contains(word)) return true;
  return std::nullopt;
}

Library Library::with_banned_words(WordList words) const {
  Library changed = with_shared(&Library::banned_words_, std::move(words));
  changed.suggestions_ = {};
  const auto is_banned = [&changed](std::string_view word) { return changed.banned_words_->contains(word); };
  for (size_t length = shortest_target; length <= longest_target; ++length) {
    changed.set_targets(length, listed_targets_[length]);
    if (changed.banned_words_->size() == 0) continue;
    changed.suggestions_[length] = std::make_shared<WordList>(list_without(polite_words(length), is_banned));
  }
  return changed;
}

std::shared_ptr<const Vocabulary> Library::vocabulary(std::string_view name) const {
  return vocabulary_ && fold(vocabulary_->name) == fold(name) ? vocabulary_ : nullptr;
}

}  // namespace ludus::games

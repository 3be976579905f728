#include "server/games/library.hpp"

#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"
#include "server/games/compiled_lists.hpp"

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

}  // namespace

const Library& Library::built_in() {
  static const Library library = [] {
    Library made;
    ListsByLength lists = group_by_length(compiled_list("targets.txt"));
    for (size_t length = 0; length < lists.size(); ++length) {
      made.targets_[length] = std::make_shared<WordList>(std::move(lists[length]));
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
    const WordList unfit(split_terminated(compiled_list("unfit.txt"), '\n'));
    ListsByLength made;
    for (size_t letters = 0; letters < made.size(); ++letters) {
      std::vector<std::string_view> words = dictionary(letters).words();
      std::erase_if(words, [&unfit](std::string_view word) { return unfit.contains(word); });
      made[letters] = WordList(std::move(words));
    }
    return made;
  }();
  return lists.at(length);
}

bool Library::is_offensive(std::string_view word) {
  static const WordList offensive(split_terminated(compiled_list("offensive.txt"), '\n'));
  return offensive.contains(word);
}

Library Library::with_targets(size_t length, WordList targets) const {
  Library changed = *this;
  changed.targets_.at(length) = std::make_shared<WordList>(std::move(targets));
  return changed;
}

Library Library::with_target_list(const TargetList& list) const {
  Library changed = *this;
  ListsByLength lists = group_by_length(join_terminated(list.words.words(), '\n'));
  for (size_t length = 0; length < lists.size(); ++length) {
    changed.targets_[length] = std::make_shared<WordList>(std::move(lists[length]));
  }
  changed.target_list_ = std::make_shared<std::string>(fold(list.name));
  return changed;
}

bool Library::has_target_list(std::string_view name) const { return target_list_ && *target_list_ == fold(name); }

bool Library::knows(std::string_view word) const {
  return dictionary(word.size()).contains(word) || targets(word.size()).contains(word);
}

Library Library::with_dictionaries(Dictionaries dictionaries) const {
  Library changed = *this;
  changed.dictionaries_ = std::make_shared<Dictionaries>(std::move(dictionaries));
  return changed;
}

const Dictionary& Library::bog_dictionary() const {
  const auto own = dictionaries_->find(admins_dictionary);
  return own == dictionaries_->end() ? Dictionary::built_in() : *own->second;
}

Library Library::with_approved_words(WordList words) const {
  Library changed = *this;
  changed.approved_words_ = std::make_shared<WordList>(std::move(words));
  return changed;
}

Library Library::with_vocabularies(Vocabularies vocabularies) const {
  Library changed = *this;
  changed.vocabularies_ = std::make_shared<Vocabularies>(std::move(vocabularies));
  return changed;
}

std::shared_ptr<const Vocabulary> Library::vocabulary(std::string_view name) const {
  const auto found = vocabularies_->find(fold(trim(name)));
  return found == vocabularies_->end() ? nullptr : found->second;
}

Library Library::trusting_players() const {
  Library changed = *this;
  changed.trusts_players_ = true;
  return changed;
}

}  // namespace ludus::games

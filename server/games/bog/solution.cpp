#include "server/games/bog/solution.hpp"

#include <algorithm>

#include "common/text/ascii.hpp"
#include "common/words/cubes.hpp"

namespace ludus::games::bog {
namespace {

// The common words that nobody found are the ones to learn from, so they come first.
int section_of(const ListedWord& entry) {
  if (!entry.found_by.empty()) return 1;
  return entry.common ? 0 : 2;
}

}  // namespace

Solution::DealtWords Solution::english_words_of(const Dealt& dealt) {
  std::vector<std::string_view> unfit;
  const auto fit_words_in = [&](std::string_view text) {
    std::vector<std::string_view> fit;
    for (const std::string_view word : split_terminated(text, ' '))
      (Library::is_unfit(word) ? unfit : fit).push_back(word);
    return WordList(std::move(fit));
  };
  DealtWords words{.common = fit_words_in(dealt.common), .rare = fit_words_in(dealt.rare)};
  words.unfit = WordList(std::move(unfit));
  return words;
}

Solution::DealtWords Solution::latin_words_of(const Dealt& dealt, const LatinDealt& latin_words) {
  const auto words_in = [](std::string_view text) { return WordList(split_terminated(text, ' ')); };
  DealtWords words;
  words.common = words_in(dealt.common);
  words.rare = words_in(dealt.rare);
  words.unfit = words_in(latin_words.unfit);
  words.unoffered = words_in(latin_words.unoffered);
  words.glossary.emplace(latin_words);
  words.keeps_to_syllabus = latin_words.keeps_to_syllabus;
  return words;
}

Solution::Solution(const Dealt& dealt) {
  DealtWords words = dealt.latin ? latin_words_of(dealt, *dealt.latin) : english_words_of(dealt);
  for (const WordList* list : {&words.common, &words.rare}) {
    for (const std::string_view word : list->words()) words.points += points_for(word.size());
  }
  dealt_ = std::make_shared<DealtWords>(std::move(words));
}

bool Solution::has(const std::string& word) const {
  return dealt_->common.contains(word) || dealt_->rare.contains(word) || dealt_->unfit.contains(word) ||
         dealt_->unoffered.contains(word) || added_.contains(word);
}

bool Solution::is_unfit(std::string_view word) const {
  return glossary() ? dealt_->unfit.contains(word) : Library::is_unfit(word);
}

std::span<const Seat> Solution::finders_of(std::string_view word) const {
  const auto found = finders_.find(word);
  return found == finders_.end() ? std::span<const Seat>() : found->second;
}

void Solution::add_finder(const std::string& word, Seat seat) {
  std::vector<Seat>& finders = finders_[word];
  finders.insert(std::ranges::upper_bound(finders, seat), seat);
  if (!dealt_->keeps_to_syllabus && dealt_->unoffered.contains(word)) add_word(word);
}

ListedWord Solution::listed(std::string_view word, bool is_common) const {
  const auto finders = finders_of(word);
  ListedWord entry{word, points_for(word.size()), is_common, {finders.begin(), finders.end()}};
  if (const Glossary* latin_words = glossary()) entry.senses = latin_words->senses_of(word);
  return entry;
}

// What a reader is shown beside the deal's common and rare words.
std::vector<std::string_view> Solution::further_words_for(std::span<const Found> finds) const {
  std::vector<std::string_view> words;
  std::ranges::remove_copy_if(added_, std::back_inserter(words), [this](const auto& word) { return is_unfit(word); });
  for (const Found& find : finds) {
    const bool is_own = dealt_->keeps_to_syllabus ? !dealt_->common.contains(find.word) : is_unfit(find.word);
    if (is_own) words.emplace_back(find.word);
  }
  return words;
}

std::vector<ListedWord> Solution::beyond_syllabus_in(std::span<const Found> finds) const {
  std::vector<ListedWord> list;
  if (!dealt_->keeps_to_syllabus) return list;
  for (const std::string_view word : further_words_for(finds)) list.push_back(listed(word, false));
  return list;
}

std::vector<ListedWord> Solution::list_for(std::span<const Found> finds) const {
  std::vector<ListedWord> list;
  const auto add = [&](std::span<const std::string_view> words, bool is_common) {
    for (const std::string_view word : words) list.push_back(listed(word, is_common));
  };
  add(dealt_->common.words(), true);
  add(dealt_->rare.words(), false);
  if (!dealt_->keeps_to_syllabus) add(further_words_for(finds), false);
  std::ranges::sort(list, {}, [](const ListedWord& entry) {
    return std::tuple(section_of(entry), -std::ssize(entry.word), entry.word);
  });
  return list;
}

Solution::Worth Solution::worth_for(std::span<const Found> finds) const {
  const std::vector<std::string_view> further = further_words_for(finds);
  Worth worth{std::ssize(dealt_->common) + std::ssize(dealt_->rare) + std::ssize(further), dealt_->points};
  for (const std::string_view word : further) worth.points += points_for(word.size());
  return worth;
}

}  // namespace ludus::games::bog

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

Solution::Solution(const Dealt& dealt) {
  std::vector<std::string_view> unfit;
  int64_t points = 0;
  const auto fit_words_in = [&](std::string_view text) {
    std::vector<std::string_view> fit;
    for (const std::string_view word : split_terminated(text, ' '))
      (Library::is_unfit(word) ? unfit : fit).push_back(word);
    for (const std::string_view word : fit) points += points_for(word.size());
    return WordList(std::move(fit));
  };
  WordList common = fit_words_in(dealt.common);
  WordList rare = fit_words_in(dealt.rare);
  dealt_ =
      std::make_shared<DealtWords>(DealtWords{std::move(common), std::move(rare), WordList(std::move(unfit)), points});
}

bool Solution::has(const std::string& word) const {
  return dealt_->common.contains(word) || dealt_->rare.contains(word) || dealt_->unfit.contains(word) ||
         approved_.contains(word);
}

std::span<const Seat> Solution::finders_of(std::string_view word) const {
  const auto found = finders_.find(word);
  return found == finders_.end() ? std::span<const Seat>() : found->second;
}

void Solution::add_finder(const std::string& word, Seat seat) {
  std::vector<Seat>& finders = finders_[word];
  finders.insert(std::ranges::upper_bound(finders, seat), seat);
}

// What a reader is shown beside the deal's common and rare words.
std::vector<std::string_view> Solution::further_words_for(std::span<const Found> finds) const {
  std::vector<std::string_view> words;
  std::ranges::remove_copy_if(approved_, std::back_inserter(words), Library::is_unfit);
  for (const Found& find : finds) {
    if (find.is_private()) words.emplace_back(find.word);
  }
  return words;
}

std::vector<ListedWord> Solution::list_for(std::span<const Found> finds) const {
  std::vector<ListedWord> list;
  const auto add = [&](std::span<const std::string_view> words, bool is_common) {
    for (const std::string_view word : words) {
      const auto finders = finders_of(word);
      list.push_back({word, points_for(word.size()), is_common, {finders.begin(), finders.end()}});
    }
  };
  add(dealt_->common.words(), true);
  add(dealt_->rare.words(), false);
  add(further_words_for(finds), false);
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

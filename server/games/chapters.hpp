#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "server/games/option_table.hpp"

namespace ludus::games {

inline constexpr size_t max_chosen_chapters = 500;

// The part of a list that a game is dealt from.
struct ChosenChapters {
  std::vector<std::string> names;  // in course order; none for the whole list
  std::vector<bool> by_word;

  bool have(size_t word) const { return names.empty() || by_word[word]; }
};

// Which words of a list are in which chapter. A word is known by its place in the list.
class Chapters {
 public:
  Chapters() = default;
  Chapters(std::vector<std::string> names, size_t word_count);

  // It does nothing for a name that is no chapter's.
  void add(const std::string& chapter, size_t word);

  // They are in course order, and a chapter is known by its place among them.
  const std::vector<std::string>& names() const { return names_; }
  const std::vector<size_t>& words_of(size_t chapter) const { return words_.at(chapter); }

  // Takes the items of the option `chapters`: names, and ranges such as "1-8" or "1 to 8". Throws a `bad_option`
  // Refusal that starts with the list's title, in which the place {list} stands for its name.
  ChosenChapters choose(std::span<const std::string> items, const std::string& title,
                        const std::string& name = "") const;

 private:
  std::optional<size_t> place_named(const std::string& name) const;
  std::optional<std::pair<size_t, size_t>> places_in(const std::string& item) const;

  std::vector<std::string> names_;
  std::map<std::string, size_t> places_;    // by name, and by folded name
  std::vector<std::vector<size_t>> words_;  // of each chapter
  size_t word_count_ = 0;
};

// The items of the option `chapters`. Throws a `bad_option` Refusal.
std::optional<std::vector<std::string>> read_chapters(const Fields& options, const std::string& name);

// "chapter 3", or "chapters 1 to 8 and 11". Past `most` names or runs of numbers, it only counts the rest.
std::string describe_chapters(std::span<const std::string> names, size_t most = 4);

// The option that goes with a game's list.
template <class Chosen>
Option<Chosen> chapters_option(std::vector<std::string> Chosen::* member, Json form) {
  form["source"] = "chapters";
  return option::custom(member, OptionKind::names,
                        {.name = "chapters",
                         .label = "Chapters",
                         .about = "The part of the list to play with: names, or ranges such as 1-8.",
                         .when_empty = "All",
                         .unranked = "The game keeps to chosen chapters.",
                         .form = std::move(form)},
                        read_chapters)
      .said(
          [member](const Chosen& chosen) { return (chosen.*member).empty() ? "" : describe_chapters(chosen.*member); });
}

}  // namespace ludus::games

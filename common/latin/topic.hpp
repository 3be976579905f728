#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/latin/word.hpp"

namespace ludus::latin {

// The regular conjugations in the order of Conjugation, and then all other verbs.
inline constexpr auto conjugation_names = std::to_array<std::string_view>({"1", "2", "3", "3io", "4", "irregular"});
size_t conjugation_of(const Word& verb);  // its place there

struct Heading {
  std::string id;
  std::string name;
};

// Forms by what a class learns at one time: case by declension, or tense and voice by conjugation.
struct TopicGrid {
  std::vector<Heading> rows;
  std::vector<Heading> columns;
};

const TopicGrid& noun_grid();  // adjectives have two columns of their own
const TopicGrid& verb_grid();

// A place in one of them, by the ids of its row and column.
struct Topic {
  std::string row;
  std::string column;

  // "gen/3" or "perf.pass/3io", and the reverse.
  std::string id() const { return row + '/' + column; }
  static std::optional<Topic> parse(std::string_view id);

  // The topic's name among all skills is "noun:gen/3" or "verb:perf.pass/3io". A skill of another family is no topic.
  std::string skill() const { return (is_verb() ? "verb:" : "noun:") + id(); }
  static std::optional<Topic> of_skill(std::string_view skill);

  bool is_verb() const { return row.find('.') != std::string::npos; }

  // "genitive, 3rd declension".
  std::string name() const;

  auto operator<=>(const Topic&) const = default;
};

std::vector<Topic> topics_among(std::span<const std::string> skills);

std::string row_of(const Slot& slot);
std::string column_of(const Word& word);

}  // namespace ludus::latin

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
  bool is_advanced = false;  // a report leaves it out until the class has tried it
};

// Forms by what a class learns at one time: case by declension, or tense and voice by conjugation.
struct TopicGrid {
  std::vector<Heading> rows;
  std::vector<Heading> columns;
};

// Whatever agrees with a noun has columns here too.
const TopicGrid& noun_grid(CaseOrder order = CaseOrder::american);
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

// The column of one of the word's forms. Participles, gerundives and degrees have their own, and a gerund or a supine
// has none.
std::string column_of(const Slot& slot, std::string_view column_of_word);

}  // namespace ludus::latin

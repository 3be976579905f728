#include "common/latin/topic.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ludus::latin {
namespace {

const Heading* heading_called(const std::vector<Heading>& headings, std::string_view id) {
  const auto found = std::ranges::find(headings, id, &Heading::id);
  return found == headings.end() ? nullptr : &*found;
}

const TopicGrid& grid_with(const Topic& topic) { return topic.is_verb() ? verb_grid() : noun_grid(); }

TopicGrid grid_of_cases(CaseOrder order) {
  TopicGrid grid{.columns = {{"1", "1st declension"},
                             {"2", "2nd declension"},
                             {"3", "3rd declension"},
                             {"4", "4th declension"},
                             {"5", "5th declension"},
                             {"adj12", "1st/2nd adjectives"},
                             {"adj3", "3rd adjectives"},
                             {"comp", "comparatives", true},
                             {"superl", "superlatives", true},
                             {"ptc", "participles", true},
                             {"gdv", "gerundives", true},
                             {"pron", "pronouns", true}}};
  for (const Case one : cases_in(order)) {
    grid.rows.push_back({row_of({.grammatical_case = one}), std::string(name_of(one)), one == Case::locative});
  }
  return grid;
}

}  // namespace

size_t conjugation_of(const Word& verb) {
  return std::min(static_cast<size_t>(verb.conjugation), conjugation_names.size() - 1);
}

const TopicGrid& noun_grid(CaseOrder order) {
  static const std::array grids{grid_of_cases(CaseOrder::american), grid_of_cases(CaseOrder::british)};
  return grids.at(static_cast<size_t>(order));
}

const TopicGrid& verb_grid() {
  static const TopicGrid grid = [] {
    TopicGrid made{.columns = {{"1", "1st conjugation"},
                               {"2", "2nd conjugation"},
                               {"3", "3rd conjugation"},
                               {"3io", "mixed conjugation"},
                               {"4", "4th conjugation"},
                               {"irregular", "irregular verbs"}}};
    for (const Voice voice : {Voice::active, Voice::passive}) {
      for (size_t place = 0; place < tense_tags.size(); ++place) {
        const Slot slot{.voice = voice, .tense = static_cast<Tense>(place), .person = 1};
        made.rows.push_back({row_of(slot), fmt::format("{} {}", name_of(*slot.tense), name_of(voice))});
      }
    }
    return made;
  }();
  return grid;
}

std::optional<Topic> Topic::parse(std::string_view id) {
  const size_t slash = id.find('/');
  if (slash == std::string_view::npos) return std::nullopt;
  Topic topic{std::string(id.substr(0, slash)), std::string(id.substr(slash + 1))};
  const TopicGrid& grid = grid_with(topic);
  if (!heading_called(grid.rows, topic.row) || !heading_called(grid.columns, topic.column)) return std::nullopt;
  return topic;
}

std::optional<Topic> Topic::of_skill(std::string_view skill) {
  const std::optional<Topic> topic = parse(skill.substr(skill.find(':') + 1));
  return topic && topic->skill() == skill ? topic : std::nullopt;
}

std::string Topic::name() const {
  const TopicGrid& grid = grid_with(*this);
  return fmt::format("{}, {}", heading_called(grid.rows, row)->name, heading_called(grid.columns, column)->name);
}

std::vector<Topic> topics_among(std::span<const std::string> skills) {
  std::vector<Topic> topics;
  for (const std::string& skill : skills) {
    if (auto topic = Topic::of_skill(skill)) topics.push_back(std::move(*topic));
  }
  return topics;
}

std::string row_of(const Slot& slot) {
  if (slot.grammatical_case) return tags_of({.grammatical_case = slot.grammatical_case});
  return tags_of({.voice = slot.voice, .tense = slot.tense});
}

std::string column_of(const Word& word) {
  if (word.part == Part::noun) return std::to_string(word.declension);
  if (word.part == Part::adjective) return word.declension == 3 ? "adj3" : "adj12";
  return word.part == Part::verb ? std::string(conjugation_names.at(conjugation_of(word))) : "pron";
}

std::string column_of(const Slot& slot, std::string_view column_of_word) {
  if (slot.degree) return tags_of({.degree = slot.degree});
  if (!slot.mood || !slot.grammatical_case) return std::string(column_of_word);
  return slot.gender ? tags_of({.mood = slot.mood}) : "";
}

}  // namespace ludus::latin

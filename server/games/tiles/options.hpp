#pragma once

#include "server/games/game.hpp"
#include "server/games/seed.hpp"
#include "server/games/tiles/focus.hpp"
#include "server/games/tiles/words.hpp"

namespace ludus::games::tiles {

// The options that both games have.
struct CommonOptions {
  LatinOptions latin;
  bool macrons = true;
  int64_t seconds = 0;
  std::optional<int64_t> seed;
  Focus focus;

  // Throws a `bad_option` Refusal if the vocabulary or a chapter is not there.
  Words words_in(const Library& library) const;
  Random random() const { return random_from(seed); }
};

// The rows of those options, which follow the game's own.
std::vector<Option<CommonOptions>> common_rows(TopicKind kind);

// The option `tiles`, whose example is JSON text.
OptionDescription fixed_deal_description(std::string_view example_tile);

// Once the syllabus has been read, `Chosen::keep_to` fits the game's own options to it.
template <class Chosen>
OptionTable<Chosen> with_common_rows(std::vector<Option<Chosen>> rows, TopicKind kind, Option<Chosen> fixed_deal) {
  for (Option<CommonOptions>& row : common_rows(kind)) rows.push_back(option::within(&Chosen::common, std::move(row)));
  auto& read =
      std::ranges::find(rows, "syllabus", [](const Option<Chosen>& row) { return row.description.name; })->read;
  read = [read_syllabus = read](const Fields& fields, Chosen& chosen) {
    read_syllabus(fields, chosen);
    if (chosen.common.latin.syllabus) chosen.keep_to(*chosen.common.latin.syllabus, fields);
  };
  rows.push_back(std::move(fixed_deal));
  return OptionTable<Chosen>(std::move(rows));
}

// What those options change in the rules, after the paragraphs.
std::vector<std::string> with_common_rules(std::vector<std::string> paragraphs, const CommonOptions& common);

// The objects in the option `tiles`, or nothing without it.
std::vector<Fields> fixed_tiles(const Fields& options, size_t most);

// The text of one of them, in standard spelling.
std::string fixed_text(const Fields& tile);

template <class Value>
bool is_among(const Value& value, const std::vector<Value>& values) {
  return std::find(values.begin(), values.end(), value) != values.end();
}

// The full names of values of grammar.
template <class Enum>
std::vector<std::string> names_of(const std::vector<Enum>& values) {
  std::vector<std::string> names;
  names.reserve(values.size());
  for (const Enum value : values) names.emplace_back(latin::name_of(value));
  return names;
}

// Keeps the values that the class has met. Throws a `bad_option` Refusal if that is none of them.
template <class Value>
void keep_met(std::vector<Value>& values, const std::vector<Value>& met, std::string_view kind) {
  std::erase_if(values, [&met](const Value& value) { return !is_among(value, met); });
  if (!values.empty()) return;
  throw Refusal("bad_option",
                "The class has met none of the {kind} that were chosen. Choose others, or leave them open.",
                {{"kind", kind}});
}

}  // namespace ludus::games::tiles

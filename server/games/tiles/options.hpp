#pragma once

#include "protocol/fields.hpp"
#include "server/games/game.hpp"
#include "server/games/tiles/focus.hpp"
#include "server/games/tiles/words.hpp"

namespace ludus::games::tiles {

// The options that both games have.
struct CommonOptions {
  std::string vocabulary;  // empty for the built-in one
  std::vector<std::string> chapters;
  bool macrons = true;
  int64_t seconds = 0;
  std::optional<int64_t> seed;
  Focus focus;

  static CommonOptions read(const Fields& fields, TopicKind kind);
  Json to_json() const;

  // Throws a `bad_option` Refusal if the vocabulary or a chapter is not there.
  Words words_in(const Library& library) const;
  Random random() const;

  // What both games' first events start with.
  Event start_of_deal(const Words& words) const;
};

// These take options that have been checked.
std::optional<std::string> why_common_options_unrank(const Json& options);

// The objects in the option `tiles`, or nothing without it.
std::vector<Fields> fixed_tiles(const Fields& options, size_t most);

// The text of one of them, in standard spelling.
std::string fixed_text(const Fields& tile);

template <class Enum>
std::vector<Enum> as_enums(const std::vector<size_t>& choices) {
  std::vector<Enum> values;
  values.reserve(choices.size());
  for (const size_t choice : choices) values.push_back(static_cast<Enum>(choice));
  return values;
}

template <class Enum>
Json as_names(const std::vector<Enum>& values, std::span<const std::string_view> names) {
  Json list = Json::array();
  for (const Enum value : values) list.push_back(names[static_cast<size_t>(value)]);
  return list;
}

template <class Value>
bool is_among(const Value& value, const std::vector<Value>& values) {
  return std::find(values.begin(), values.end(), value) != values.end();
}

}  // namespace ludus::games::tiles

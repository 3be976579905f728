#include "server/games/tiles/options.hpp"

#include <fmt/format.h>

#include "common/latin/spelling.hpp"
#include "common/text/unicode.hpp"
#include "protocol/refusal.hpp"

namespace ludus::games::tiles {

CommonOptions CommonOptions::read(const Fields& fields, TopicKind kind) {
  return {.vocabulary = trim(fields.text("vocabulary").value_or("")),
          .chapters = read_chapters(fields),
          .macrons = fields.flag("macrons").value_or(true),
          .seconds = fields.integer("seconds", 0, 3600).value_or(0),
          .seed = fields.integer("seed", INT64_MIN, INT64_MAX),
          .focus = read_focus(fields, kind)};
}

Json CommonOptions::to_json() const {
  Json json = {{"macrons", macrons}, {"seconds", seconds}};
  if (!vocabulary.empty()) json["vocabulary"] = vocabulary;
  if (!chapters.empty()) json["chapters"] = chapters;
  if (seed) json["seed"] = *seed;
  if (!focus.empty()) json["focus"] = ids_of(focus);
  return json;
}

Words CommonOptions::words_in(const Library& library) const {
  std::shared_ptr<const Vocabulary> chosen = library.vocabulary(vocabulary);
  if (!chosen && !vocabulary.empty()) {
    throw Refusal("bad_option",
                  fmt::format("There is no vocabulary \"{}\". Choose another, or add it.", excerpt(vocabulary)));
  }
  return {std::move(chosen), macrons, chapters};
}

Random CommonOptions::random() const {
  return seed ? Random::seeded(static_cast<uint64_t>(*seed)) : Random::unpredictable();
}

Event CommonOptions::start_of_deal(const Words& words) const {
  return {{"type", "deal"}, {"seconds", seconds}, {"macrons", words.has_macrons()}, {"tiles", Json::array()}};
}

std::optional<std::string> why_common_options_unrank(const Json& options) {
  if (options.contains("tiles")) return "The host chose the tiles.";
  if (options.contains("seed")) return "The deal comes from a seed.";
  if (options.contains("focus")) return "The deal is aimed at certain forms.";
  if (options.contains("vocabulary")) return "The room has a vocabulary of its own.";
  if (options.at("macrons") == false) return "The macrons are hidden.";
  if (options.at("seconds") != 0) return "The game has a time limit.";
  return std::nullopt;
}

std::vector<Fields> fixed_tiles(const Fields& options, size_t most) {
  std::vector<Fields> tiles;
  const Json* list = options.list("tiles", 1, most);
  if (!list) return tiles;
  for (const Json& tile : *list) {
    if (!tile.is_object()) options.refuse("tiles", "must be a list of objects");
    tiles.push_back(Fields::of_options(tile));
  }
  return tiles;
}

std::string fixed_text(const Fields& tile) { return latin::standard_spelling(trim(tile.required_text("text"))); }

}  // namespace ludus::games::tiles

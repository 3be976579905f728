#include "server/games/tiles/parimpar/parimpar.hpp"

#include <fmt/format.h>

#include "protocol/refusal.hpp"
#include "server/games/tiles/parimpar/dealer.hpp"
#include "server/games/tiles/parimpar/hand.hpp"
#include "server/games/tiles/tile_game_type.hpp"

namespace ludus::games::parimpar {
namespace {

constexpr size_t most_fixed_tiles = 72;
constexpr auto table_names = std::to_array<std::string_view>({"own", "shared"});

struct Options {
  tiles::CommonOptions common;
  int64_t slot = 1;
  std::optional<Level> own_level;
  bool is_shared = false;
  std::vector<Coloured> fixed;

  static Options read(const Json& options) {
    const Fields fields = Fields::of_options(options);
    fields.allow_only(
        {"level", "own_level", "table", "vocabulary", "chapters", "macrons", "seconds", "seed", "focus", "tiles"});
    Options chosen{.common = tiles::CommonOptions::read(fields, tiles::TopicKind::verbs),
                   .slot = fields.integer("level", 1, level_slots).value_or(1),
                   .is_shared = fields.choice("table", table_names) == 1};
    if (const Json* rules = fields.object("own_level")) chosen.own_level = Level::read(*rules);
    if (!chosen.own_level && chosen.slot > std::ssize(built_in_levels())) {
      throw Refusal("bad_option", fmt::format("Level {} is for one of your own. Save one there first.", chosen.slot));
    }
    for (const Fields& tile : tiles::fixed_tiles(fields, most_fixed_tiles)) {
      tile.allow_only({"text", "colour"});
      const auto colour = tile.choice("colour", colour_names);
      if (!colour) tile.refuse("colour", "is missing from a tile");
      chosen.fixed.push_back({tiles::fixed_text(tile), static_cast<Colour>(*colour)});
    }
    return chosen;
  }

  Json to_json() const {
    Json json = common.to_json();
    json.update({{"level", slot}, {"table", table_names.at(is_shared ? 1 : 0)}});
    if (own_level) json["own_level"] = own_level->to_json();
    for (const auto& [text, colour] : fixed) {
      json["tiles"].push_back({{"text", text}, {"colour", colour_names.at(static_cast<size_t>(colour))}});
    }
    return json;
  }

  const Level& level() const { return own_level ? *own_level : built_in_levels()[static_cast<size_t>(slot - 1)]; }

  tiles::Words words_in(const Library& library) const {
    std::vector<tiles::Words::Chosen> chosen;
    chosen.reserve(fixed.size());
    for (const Coloured& tile : fixed) chosen.push_back({tile.text, latin::Part::verb});
    return common.words_in(library).for_fixed_deal(chosen);
  }
};

Event deal_tiles(const Options& options, const Library& library) {
  const tiles::Words words = options.words_in(library);
  const Level& level = options.level();
  Random random = options.common.random();
  const auto is_inside = [&level](const latin::Reading& reading) { return level.has(reading.slot); };
  Event deal = options.common.start_of_deal(words);
  deal.update({{"level", level.to_json()}, {"shared", options.is_shared}});
  for (const auto& [text, colour] :
       options.fixed.empty() ? Dealer(level, words, options.common.focus).deal(random) : options.fixed) {
    deal["tiles"].emplace_back(words.face_of(words.shown(text), latin::Part::verb, is_inside).stored())["colour"] =
        colour_names.at(static_cast<size_t>(colour));
  }
  return deal;
}

// The options for a level with the grammar of all those games: one of theirs if that will do, or else a new one.
Json level_of_all(std::span<const Json> played) {
  Level all = Options::read(played.front()).level();
  for (const Json& earlier : played) all.include(Options::read(earlier).level());
  for (const Json& earlier : played) {
    const Level level = Options::read(earlier).level();
    all.name = level.name;
    if (all.to_json() == level.to_json()) {
      return tiles::continuing(Json::object(), std::span(&earlier, 1), {"level", "own_level"});
    }
  }
  all.name = "Weak forms";
  return {{"level", level_slots}, {"own_level", all.to_json()}};
}

// One for each built-in level, and last the one across them.
std::vector<Board> all_boards() {
  std::vector<Board> boards;
  for (size_t level = 1; level <= built_in_levels().size(); ++level) {
    boards.push_back({.id = fmt::format("parimpar-{}", level),
                      .title = fmt::format("Parimpar, level {}", level),
                      .unit = "points",
                      .overall = "parimpar"});
  }
  boards.push_back({.id = "parimpar", .title = "Parimpar, all levels", .unit = "points", .is_overall = true});
  return boards;
}

class Parimpar final : public tiles::TileGameType {
 public:
  Parimpar() : TileGameType("parimpar", "Parimpar", all_boards()) {}

  Json with_saved_levels(const Json& options, const SavedLevels& levels) const override {
    Json resolved = options;
    resolved.erase("own_level");
    const auto saved = levels.find(Fields::of_options(options).integer("level", 1, level_slots).value_or(1));
    if (saved != levels.end()) resolved["own_level"] = saved->second;
    return resolved;
  }

  Json aimed_at(const Json& options, std::span<const std::string> skills, std::span<const Json> played) const override {
    const std::vector<latin::Topic> weak = latin::topics_among(skills);
    Json aimed = tiles::with_words_played(options, played);
    if (!Fields::of_options(options).integer("level", 1, level_slots)) {
      aimed.erase("own_level");
      aimed.update(played.empty() ? Json{{"level", level_covering(weak)}} : level_of_all(played));
    }
    const Options chosen = Options::read(aimed);
    aimed["focus"] = tiles::ids_of(tiles::focus_on(weak, tiles::TopicKind::verbs, chosen.level().topics()));
    return aimed;
  }

  Json check_options(const Json& options, const Library& library) const override {
    Options chosen = Options::read(options);
    const tiles::Words words = chosen.words_in(library);
    chosen.common.chapters = words.chapters();
    if (chosen.fixed.empty()) std::ignore = Dealer(chosen.level(), words);
    return chosen.to_json();
  }

  const Board& board(const Json& options) const override {
    return options.contains("own_level") ? info().boards.back()
                                         : info().boards.at(options.at("level").get<size_t>() - 1);
  }

  std::optional<std::string> why_unranked(const Json& options) const override {
    if (auto reason = tiles::why_common_options_unrank(options)) return reason;
    if (options.contains("own_level")) return "The level is one of the host's own.";
    if (options.at("table") != "own") return "All play at one table.";
    return std::nullopt;
  }

  std::function<Json()> preparation(const Json& options, const Library& library) const override {
    return [chosen = Options::read(options), library] { return tiles::within_limit(deal_tiles(chosen, library)); };
  }

  std::unique_ptr<Game> start(const Event& deal) const override { return std::make_unique<Hand>(deal); }
};

}  // namespace

const GameType& game_type() {
  static const Parimpar type;
  return type;
}

}  // namespace ludus::games::parimpar

#include "server/games/tiles/dracones/dracones.hpp"

#include <set>

#include "server/games/tiles/dracones/dealer.hpp"
#include "server/games/tiles/dracones/solitaire.hpp"
#include "server/games/tiles/tile_game_type.hpp"

namespace ludus::games::dracones {
namespace {

tiles::Words words_for(const Options& options, const Library& library) {
  std::vector<tiles::Words::Chosen> chosen;
  for (const Placed& tile : options.fixed) {
    if (tile.kind != Kind::praemium) chosen.push_back({tile.text, tile.part()});
  }
  return options.common.words_in(library).for_fixed_deal(chosen);
}

Event deal_tiles(const Options& options, const Library& library) {
  const tiles::Words words = words_for(options, library);
  Random random = options.common.random();
  const auto is_inside = [&options](const latin::Reading& reading) { return options.is_inside_level(reading); };
  Event deal = options.common.start_of_deal(words);
  for (const Placed& tile : options.fixed.empty() ? Dealer(options, words).deal(random) : options.fixed) {
    const tiles::Face face = tile.kind == Kind::praemium
                                 ? tiles::Face{.text = tile.text}
                                 : words.face_of(words.shown(tile.text), tile.part(), is_inside);
    deal["tiles"]
        .emplace_back(face.stored())
        .update({{"kind", kind_names.at(static_cast<size_t>(tile.kind))},
                 {"x", tile.position.x},
                 {"y", tile.position.y},
                 {"z", tile.position.z}});
  }
  return deal;
}

// The class has met the cases and declensions of all those games.
Json within_what_was_played(const Json& given, std::span<const Json> played) {
  Json options = tiles::continuing(tiles::with_words_played(given, played), played, {"layout"});
  for (const char* name : {"cases", "declensions"}) {
    std::set<Json> met;
    for (const Json& earlier : played) met.insert(earlier.at(name).begin(), earlier.at(name).end());
    if (!met.empty() && !options.contains(name)) options[name] = met;
  }
  return options;
}

class Dracones final : public tiles::TileGameType {
 public:
  Dracones() : TileGameType("dracones", "Dracones", {{.id = "dracones", .title = "Dracones", .unit = "points"}}) {}

  Json aimed_at(const Json& given, std::span<const std::string> skills, std::span<const Json> played) const override {
    const std::vector<latin::Topic> weak = latin::topics_among(skills);
    const Json options = within_what_was_played(given, played);
    Options chosen = Options::read(options);
    const bool has_usual_cases = !Fields::of_options(options).choices("cases", latin::case_tags);
    if (has_usual_cases) chosen.cases.push_back(latin::Case::vocative);
    const tiles::Focus focus = tiles::focus_on(weak, tiles::TopicKind::nouns, chosen.topics());
    Json aimed = options;
    aimed["focus"] = tiles::ids_of(focus);
    const std::string vocative = latin::row_of({.grammatical_case = latin::Case::vocative});
    if (has_usual_cases && std::ranges::count(focus, vocative, &latin::Topic::row) > 0) {
      aimed["cases"] = tiles::as_names(chosen.cases, latin::case_tags);
    }
    return aimed;
  }

  Json check_options(const Json& options, const Library& library) const override {
    Options chosen = Options::read(options);
    const tiles::Words words = words_for(chosen, library);
    chosen.common.chapters = words.chapters();
    if (chosen.fixed.empty()) std::ignore = Dealer(chosen, words);
    return chosen.to_json();
  }

  const Board& board(const Json& /*options*/) const override { return info().boards.front(); }

  std::optional<std::string> why_unranked(const Json& options) const override {
    static const Json usual = Options().to_json();
    if (auto reason = tiles::why_common_options_unrank(options)) return reason;
    if (options.at("layout") != usual.at("layout")) return "The layout is not the standard one.";
    if (options.at("cases") != usual.at("cases")) return "The host chose the cases.";
    if (options.at("declensions") != usual.at("declensions")) return "The host chose the declensions.";
    return std::nullopt;
  }

  std::function<Json()> preparation(const Json& options, const Library& library) const override {
    return [chosen = Options::read(options), library] { return tiles::within_limit(deal_tiles(chosen, library)); };
  }

  std::unique_ptr<Game> start(const Event& deal) const override { return std::make_unique<Solitaire>(deal); }
};

}  // namespace

const GameType& game_type() {
  static const Dracones type;
  return type;
}

}  // namespace ludus::games::dracones

#include <fmt/format.h>

#include <set>

#include "common/text/ascii.hpp"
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

Dealt deal_tiles(const Options& options, const Library& library) {
  const tiles::Words words = words_for(options, library);
  Random random = options.common.random();
  const auto is_inside = [&options](const latin::Reading& reading) { return options.is_inside_level(reading); };
  Dealt dealt{{options.common.seconds, words.has_macrons()}};
  for (const Placed& tile : options.fixed.empty() ? Dealer(options, words).deal(random) : options.fixed) {
    const tiles::Face face = tile.kind == Kind::praemium
                                 ? tiles::Face{.text = tile.text}
                                 : words.face_of(words.shown(tile.text), tile.part(), is_inside);
    dealt.tiles.push_back({face, tile.position, tile.kind});
  }
  return dealt;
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

class Dracones final : public tiles::TileGameType<Options, Solitaire> {
 public:
  Dracones()
      : TileGameType({.id = "dracones",
                      .title = "Dracones",
                      .summary = "Mahjong in Latin: pair each noun with an adjective that agrees.",
                      .boards = {{.id = "dracones", .title = "Dracones"}},
                      .practises = "nouns",
                      .figures = {{"praemium_points", points_for_praemium}}}) {}

  Json aimed_at(const Json& given, std::span<const std::string> skills, std::span<const Json> played) const override {
    const std::vector<latin::Topic> weak = latin::topics_among(skills);
    const Json options = within_what_was_played(given, played);
    Options chosen = Options::table().read(options);
    const bool has_usual_cases = !Fields::of_options(options).choices("cases", latin::usual_case_tags);
    if (has_usual_cases) chosen.cases.push_back(latin::Case::vocative);
    const tiles::Focus focus = tiles::focus_on(weak, tiles::TopicKind::nouns, chosen.topics());
    Json aimed = options;
    aimed["focus"] = tiles::ids_of(focus);
    const std::string vocative = latin::row_of({.grammatical_case = latin::Case::vocative});
    if (has_usual_cases && std::ranges::count(focus, vocative, &latin::Topic::row) > 0) {
      aimed["cases"] = Options::table().write(chosen).at("cases");
    }
    return aimed;
  }

  std::function<Event()> preparation(const games::Options& options, const Library& library) const override {
    return [options, library] { return tiles::within_limit(deal_tiles(options.as<Options>(), library)); };
  }

 protected:
  void check(Options& chosen, const Library& library) const override {
    const tiles::Words words = words_for(chosen, library);
    chosen.common.latin.chapters = words.chapters();
    if (chosen.fixed.empty()) std::ignore = Dealer(chosen, words);
  }

  RulesText rules_text(const Options& chosen) const override {
    std::vector<std::string> cases;
    cases.reserve(chosen.cases.size());
    for (const latin::Case one : chosen.cases) cases.emplace_back(latin::name_of(one));
    const std::string pairs = fmt::format(
        "Declension and meaning do not matter, and a pair is right if any reading of the two words agrees. The two "
        "PRAEMIUM tiles match only each other. The deal is made of the {}.",
        list_of(cases));
    const char* free_tiles =
        "You can take only free tiles. A tile is free when nothing lies on it, and its top or its bottom edge is open. "
        "A tile of the same height in the next row closes that edge, even if it overlaps only by half. Left and right "
        "do not matter.";
    const char* way_out =
        "Careless choices can leave no way out. If no two free tiles match, claim \"no more matches\" to end the game. "
        "Then each of your mistakes is explained. In a race, everybody has a copy of one deal.";
    return {{.paragraphs = tiles::with_common_rules(
                 {"Clear the table in pairs of a noun and an adjective that agree in case, number and gender.", pairs,
                  free_tiles},
                 chosen.common)},
            {"The end", {way_out}},
            {"Points",
             {fmt::format("A pair scores {}, and the PRAEMIUM pair {}. A wrong pair costs {}, a wrong \"no more "
                          "matches\" {}, a hint {}, and every {} seconds 1.{}",
                          points_for_a_pair, points_for_praemium, tiles::cost_of_wrong_match,
                          tiles::cost_of_wrong_claim, tiles::cost_of_hint, tiles::time_that_costs_a_point.count(),
                          chosen.layout == standard_layout ? " The best score on the standard layout is 2740." : "")}}};
  }
};

}  // namespace

const GameType& game_type() {
  static const Dracones type;
  return type;
}

}  // namespace ludus::games::dracones

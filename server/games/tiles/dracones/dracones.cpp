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

// A tile that is of none of the chosen kinds is in the level as what it is: a fixed one, or a borrowed adjective.
tiles::Face face_of(const Placed& tile, const Options& options, const tiles::Words& words) {
  if (tile.kind == Kind::praemium) return {.text = tile.text};
  const auto face_in = [&](const Options& level) {
    return words.face_of(words.shown(tile.text), tile.part(),
                         [&level](const latin::Reading& reading) { return level.is_inside_level(reading); });
  };
  tiles::Face face = face_in(options);
  if (!face.inside.empty() || tile.kind == Kind::noun) return face;
  Options wider{.cases = options.cases, .declensions = options.declensions, .modifiers = {}};
  for (size_t kind = 0; kind < modifier_names.size(); ++kind) wider.modifiers.push_back(static_cast<Modifier>(kind));
  return face_in(wider);
}

Dealt with_faces(const std::vector<Placed>& placed, const Options& options, const tiles::Words& words,
                 std::vector<std::string> adjustments) {
  Dealt dealt{tiles::race_with(options.common, words, std::move(adjustments))};
  dealt.tiles.reserve(placed.size());
  for (const Placed& tile : placed) dealt.tiles.push_back({face_of(tile, options, words), tile.position, tile.kind});
  return dealt;
}

Dealt deal_tiles(const Options& options, const Library& library) {
  const tiles::Words words = words_for(options, library);
  if (!options.fixed.empty()) return with_faces(options.fixed, options, words, {});
  const Dealer dealer(options, words);
  Random random = options.common.random();
  return with_faces(dealer.deal(random), options, dealer.words(), dealer.adjustments());
}

// Without a syllabus, the class has met the grammar of all those games.
Json within_what_was_played(const Json& given, std::span<const Json> played) {
  Json options = continuing(with_words_played(given, played), played, {"layout"});
  if (has_syllabus(options)) return options;
  for (const char* name : {"cases", "declensions", "modifiers"}) {
    std::set<Json> met;
    for (const Json& earlier : played) {
      const Json all = Options::table().write(Options::table().read(earlier));
      met.insert(all.at(name).begin(), all.at(name).end());
    }
    if (!met.empty() && !options.contains(name)) options[name] = met;
  }
  return options;
}

// "The deal is made of the nominative and accusative singular."
std::string what_is_dealt(const Options& chosen) {
  std::vector<latin::Case> cases;
  std::ranges::copy_if(latin::cases_in(chosen.common.latin.case_order), std::back_inserter(cases),
                       [&chosen](latin::Case one) { return tiles::is_among(one, chosen.cases); });
  std::string text = "The deal is made of the " + list_of(tiles::names_of(cases));
  const std::optional<latin::Syllabus>& syllabus = chosen.common.latin.syllabus;
  if (syllabus && syllabus->numbers.size() == 1) text += fmt::format(" {}", latin::name_of(syllabus->numbers.front()));
  std::vector<std::string> others;
  for (const Modifier kind : chosen.modifiers) {
    if (kind != Modifier::adjective) others.emplace_back(modifier_names.at(static_cast<size_t>(kind)));
  }
  return others.empty() ? text + "." : fmt::format("{}. Here {} count as adjectives.", text, list_of(others));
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
    const bool has_usual_cases =
        !has_syllabus(options) && !Fields::of_options(options).choices("cases", latin::usual_case_tags);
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

  std::vector<std::string> adjustments(const games::Options& options, const Library& library) const override {
    const auto& chosen = options.as<Options>();
    return chosen.fixed.empty() ? Dealer(chosen, words_for(chosen, library)).adjustments() : std::vector<std::string>();
  }

  std::function<Event()> preparation(const games::Options& options, const Library& library) const override {
    return [options, library] { return tiles::within_limit(deal_tiles(options.as<Options>(), library)); };
  }

 protected:
  void check(Options& chosen, const Library& library) const override {
    const tiles::Words words = words_for(chosen, library);
    chosen.common.latin.chapters = words.chapters();
    if (chosen.fixed.empty()) words.check([&chosen](const tiles::Words& some) { std::ignore = Dealer(chosen, some); });
  }

  RulesText rules_text(const Options& chosen) const override {
    const std::string pairs = fmt::format(
        "Declension and meaning do not matter, and a pair is right if any reading of the two words agrees. The two "
        "PRAEMIUM tiles match only each other. {}",
        what_is_dealt(chosen));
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

#include <fmt/format.h>

#include "server/games/tiles/parimpar/hand.hpp"
#include "server/games/tiles/parimpar/options.hpp"
#include "server/games/tiles/tile_game_type.hpp"

namespace ludus::games::parimpar {
namespace {

Dealt deal_tiles(const Options& options, const Library& library) {
  const tiles::Words words = options.words_in(library);
  std::optional<Dealer> dealer;
  if (options.fixed.empty()) dealer.emplace(options.level(), words, options.common.focus);
  const Level level = dealer ? dealer->level() : options.level();
  Random random = options.common.random();
  const auto is_inside = [&level](const latin::Reading& reading) { return level.has(reading.slot); };
  Dealt dealt{tiles::race_with(options.common, words, dealer ? dealer->adjustments() : std::vector<std::string>()),
              level.dealt(), options.tables == Tables::shared};
  for (const auto& [text, colour] : dealer ? dealer->deal(random) : options.fixed) {
    dealt.tiles.push_back({words.face_of(words.shown(text), latin::Part::verb, is_inside), colour});
  }
  return dealt;
}

// The options for a level with the grammar of all those games: one of theirs if that will do, or else a new one.
Json level_of_all(std::span<const Json> played) {
  Level all = Options::table().read(played.front()).level();
  for (const Json& earlier : played) all.include(Options::table().read(earlier).level());
  for (const Json& earlier : played) {
    const Level level = Options::table().read(earlier).level();
    all.name = level.name;
    if (all.to_json() == level.to_json() && !has_syllabus(earlier)) {
      return continuing(Json::object(), std::span(&earlier, 1), {"level", "own_level"});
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
                      .overall = "parimpar"});
  }
  boards.push_back({.id = "parimpar", .title = "Parimpar, all levels", .is_overall = true});
  return boards;
}

class Parimpar final : public tiles::TileGameType<Options, Hand> {
 public:
  Parimpar()
      : TileGameType({.id = "parimpar",
                      .title = "Parimpar",
                      .summary = "Find three verb forms that are all alike, or all different.",
                      .boards = all_boards(),
                      .practises = "verbs"}) {}

  Json aimed_at(const Json& options, std::span<const std::string> skills, std::span<const Json> played) const override {
    const std::vector<latin::Topic> weak = latin::topics_among(skills);
    Json aimed = with_words_played(options, played);
    if (!has_syllabus(options) && !Fields::of_options(options).integer("level", 1, level_slots)) {
      aimed.erase("own_level");
      aimed.update(played.empty() ? Json{{"level", level_covering(weak)}} : level_of_all(played));
    }
    const Options chosen = Options::table().read(aimed);
    aimed["focus"] = tiles::ids_of(tiles::focus_on(weak, tiles::TopicKind::verbs, chosen.level().topics()));
    return aimed;
  }

  std::vector<std::string> adjustments(const games::Options& options, const Library& library) const override {
    const auto& chosen = options.as<Options>();
    if (!chosen.fixed.empty()) return {};
    return Dealer(chosen.level(), chosen.words_in(library)).adjustments();
  }

  std::function<Event()> preparation(const games::Options& options, const Library& library) const override {
    return [options, library] { return tiles::within_limit(deal_tiles(options.as<Options>(), library)); };
  }

 protected:
  void check(Options& chosen, const Library& library) const override {
    const tiles::Words words = chosen.words_in(library);
    chosen.common.latin.chapters = words.chapters();
    const Level level = chosen.level();
    if (chosen.fixed.empty()) words.check([&level](const tiles::Words& some) { std::ignore = Dealer(level, some); });
  }

  size_t place_of_board(const Options& chosen) const override {
    return chosen.own_level || !chosen.has_slot ? built_in_levels().size() : static_cast<size_t>(chosen.slot - 1);
  }

  RulesText rules_text(const Options& chosen) const override {
    const char* properties =
        "A tile has six properties: colour, person, number, mood, tense and voice. In each of them, the three tiles "
        "must be all alike or all different. Which verbs they are does not matter, and any reading of a spelling "
        "counts. Red tiles have a circle, green a triangle and blue a square.";
    const char* claims =
        "A group leaves the table, and three tiles come from the stack. Try to clear both. If you see no group, claim "
        "\"no more matches\". If that is right, three more tiles come, or the game ends when the stack is empty. If it "
        "is wrong, each further claim shows one tile of a group, and your next group pays nothing.";
    const char* tables =
        chosen.tables == Tables::shared
            ? "Everybody grabs from one table. A tile that somebody else has just taken costs you nothing."
            : "In a race, everybody has a copy of one deal.";
    const std::string dealt = fmt::format("This level deals: {}.", chosen.level().grammar());
    return {
        {.paragraphs =
             tiles::with_common_rules({"Find groups of three verb forms.", properties, dealt}, chosen.common)},
        {"The table", {claims, tables}},
        {"Points",
         {fmt::format("At this level a group pays {}, and {} more if its tenses differ. A cleared table adds {}, and "
                      "a right \"no more matches\" {} for each tile on the table. A wrong group costs {}, a wrong "
                      "claim {}, each tile shown {}, a hint {}, and every {} seconds 1.",
                      chosen.level().value(), bonus_for_tenses, bonus_for_clearing, bonus_for_each_open_tile,
                      tiles::cost_of_wrong_match, tiles::cost_of_wrong_claim, cost_of_help, tiles::cost_of_hint,
                      tiles::time_that_costs_a_point.count())}}};
  }
};

}  // namespace

const GameType& game_type() {
  static const Parimpar type;
  return type;
}

}  // namespace ludus::games::parimpar

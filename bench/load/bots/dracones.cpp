#include <algorithm>

#include "bench/load/bots/tile_bot.hpp"

namespace ludus::load {
namespace {

Json match_of(const Json& one, const Json& other) {
  return {{"type", "match"}, {"tiles", Json::array({one.at("id"), other.at("id")})}};
}

// Takes the first free pair that agrees, and claims when there is none.
class DraconesBot : public TileBot {
 public:
  Json choose(const Json& view, Random& random) const override {
    const auto nouns = free_tiles(view, "noun");
    const auto adjectives = free_tiles(view, "adjective");
    if (const auto prizes = free_tiles(view, "praemium"); prizes.size() == 2) return match_of(*prizes[0], *prizes[1]);
    if (nouns.empty() || adjectives.empty()) return {{"type", "no_more"}};
    if (one_in(moves_to_a_slip, random)) return {{"type", "hint"}, {"tile", any_of(nouns, random)->at("id")}};
    if (one_in(moves_to_a_slip, random)) return match_of(*any_of(nouns, random), *any_of(adjectives, random));

    for (const Json* noun : nouns) {
      const auto slots = readings_of(*noun, latin::Part::noun);
      for (const Json* adjective : adjectives) {
        const auto others = readings_of(*adjective, latin::Part::adjective);
        if (std::ranges::find_first_of(slots, others) != slots.end()) return match_of(*noun, *adjective);
      }
    }
    return {{"type", "no_more"}};
  }

  // A right claim brings no points, so it is tallied apart.
  void add_to_tally(Json& tally, const Json& action, const Json& reply) const override {
    TileBot::add_to_tally(tally, action, reply);
    if (action.at("type") == "no_more" && reply.at("result") == "right") tally["claimed"] = true;
  }

  Json tally_in(const Json& view) const override {
    Json tally = TileBot::tally_in(view);
    if (own_standing(view).at("status") == "no_more") tally["claimed"] = true;
    return tally;
  }

 private:
  static std::vector<const Json*> free_tiles(const Json& view, const std::string& kind) {
    std::vector<const Json*> tiles;
    for (const Json& tile : view.at("state").at("tiles")) {
      if (tile.at("free").get<bool>() && tile.at("kind").get_ref<const std::string&>() == kind) tiles.push_back(&tile);
    }
    return tiles;
  }
};

}  // namespace

std::unique_ptr<Bot> dracones_bot() { return std::make_unique<DraconesBot>(); }

}  // namespace ludus::load

#include "server/api/levels.hpp"

#include "protocol/refusal.hpp"
#include "server/games/tiles/parimpar/dealer.hpp"

namespace ludus::api {

namespace parimpar = games::parimpar;

Json shown_levels(const OwnLevels& own) {
  const auto built_in = parimpar::built_in_levels();
  Json levels = Json::array();
  for (int64_t slot = 1; slot <= parimpar::level_slots; ++slot) {
    const auto saved = own.find(slot);
    const bool is_own = saved != own.end();
    std::optional<parimpar::Level> level;
    if (slot <= std::ssize(built_in)) level = built_in[static_cast<size_t>(slot - 1)];
    if (is_own) level = parimpar::Level::read(Json::parse(saved->second.rules));
    levels.push_back({{"level", slot},
                      {"own", is_own},
                      {"locked", is_own && saved->second.locked},
                      {"rules", level ? level->to_json() : Json()},
                      {"about", level ? Json(level->grammar()) : Json()}});
  }
  return levels;
}

int64_t slot_in(const Fields& request) { return request.required_integer("level", 1, parimpar::level_slots); }

void require_unlocked(const OwnLevels& own, int64_t slot) {
  if (own.contains(slot) && own.at(slot).locked) {
    throw Refusal("locked", "Level {level} is locked. Unlock it first, or use another slot.", {{"level", slot}});
  }
}

const store::SavedLevel& saved_level(const OwnLevels& own, int64_t slot) {
  if (!own.contains(slot)) {
    throw Refusal("no_such_level", "Only a level that you have saved can be locked, and level {level} is none.",
                  {{"level", slot}});
  }
  return own.at(slot);
}

store::SavedLevel checked_level(const Json& rules) {
  const parimpar::Level level = parimpar::Level::read_new(rules);
  const parimpar::Dealer dealer(level, games::tiles::Words(games::LatinWords(nullptr, {}), true));
  if (!dealer.left_out().empty()) {
    throw Refusal("bad_option", "No verb of these conjugations has a {lack} at this level. Change one of them.",
                  {{"lack", dealer.left_out().front()}});
  }
  return {.rules = to_text(level.to_json())};
}

}  // namespace ludus::api

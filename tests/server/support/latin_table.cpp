#include "tests/server/support/latin_table.hpp"

#include "tests/server/support/tile_solvers.hpp"

namespace ludus::test {

void LatinTable::clear(Client& client) {
  const Json deal = Json::parse([this] {
    store::Rows rows = database().query("SELECT events FROM journal ORDER BY game DESC, id LIMIT 1");
    return rows.next() ? rows.text(0) : "[]";
  }());
  std::vector<StackedTile> stacked;
  std::vector<VerbTile> verbs;
  for (const Json& tile : deal.at(0).at("tiles")) {
    std::vector<latin::Slot> readings;
    for (const Json& tags : tile.at("inside")) readings.push_back(latin::slot_of(tags.get<std::string>()));
    if (tile.contains("colour")) {
      verbs.push_back({tile.value("colour", "").front(), readings});
    } else {
      stacked.push_back({tile.at("x"), tile.at("y"), tile.at("z"), tile.at("kind") == "noun", readings});
    }
  }
  for (const std::vector<size_t>& ids : verbs.empty() ? solve_dracones(stacked) : solve_parimpar(verbs)) {
    ASSERT_EQ(act(client, {{"type", verbs.empty() ? "match" : "group"}, {"tiles", ids}}).value("result", ""), "right");
  }
  EXPECT_EQ(client.at("/state/tiles").size(), 0U);
}

}  // namespace ludus::test

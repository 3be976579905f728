#include "tests/server/support/latin_table.hpp"

#include "tests/server/support/tile_solvers.hpp"

namespace ludus::test {

void LatinTable::clear(Client& client) {
  const Json deal = Json::parse([this] {
    store::Rows rows = database().query("SELECT events FROM journal ORDER BY game DESC, id LIMIT 1");
    return rows.next() ? rows.text(0) : "[]";
  }());
  const Json& tiles = deal.at(0).at("tiles");
  const bool has_verbs = tiles.at(0).contains("colour");
  for (const auto& ids : has_verbs ? solve_parimpar(verb_tiles(tiles)) : solve_dracones(stacked_tiles(tiles))) {
    ASSERT_EQ(act(client, {{"type", has_verbs ? "group" : "match"}, {"tiles", ids}}).value("result", ""), "right");
  }
  EXPECT_EQ(client.at("/state/tiles").size(), 0U);
}

}  // namespace ludus::test

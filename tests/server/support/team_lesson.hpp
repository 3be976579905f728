#pragma once

#include "tests/server/support/erasing.hpp"
#include "tests/server/support/verba_player.hpp"

namespace ludus::test {

// A Classroom whose teacher makes teams, and whose pupils can play Verba.
class TeamLesson : public Erasing {
 protected:
  Json change(const Json& fields) { return teach("PATCH", in_lesson(), fields); }

  // The names of each team's pupils.
  void line_up(const std::vector<std::vector<std::string>>& teams) {
    Json team_of = Json::object();
    for (size_t team = 0; team < teams.size(); ++team) {
      for (const std::string& name : teams[team]) team_of[id_of_pupil(name)] = team;
    }
    change({{"teams", teams.size()}, {"team_of", team_of}});
  }

  Json of_teams(const char* field) { return column(lesson().at("teams"), field); }
  Json of_projected_teams(const char* field) { return column(projector().at("teams"), field); }

  // Each letter is the next answer: r for a right one, and w for a wrong one.
  void answer(Client& client, std::string_view marks) {
    const games::verba::Dealt deal = verba_deal(*this);
    for (const char mark : marks) answer_verba(deal, client, mark == 'r');
  }

  // The target is read from the table, since a lesson may have several.
  void find_target(Client& client) {
    const size_t seat = client.at("/you");
    const rooms::Room& table = *tables().at(client.at("/lesson/table").get<size_t>() - 1);
    const std::unique_ptr<games::Game> game = table.working().game->clone();
    rooms::Timing timing = table.working().timing;
    timing.apply(*game, game->withdraw(seat, games::Outcome::gave_up), {});
    EXPECT_EQ(client.probe(game->view({}).at("players").at(seat).at("target")), "found");
  }
};

}  // namespace ludus::test

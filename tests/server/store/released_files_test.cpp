// The files that a release's real server left behind when it was killed, with games running in the log. Beside them
// is what that release answered when it was started again, less whatever depends on the clock.

#include <fstream>

#include "tests/server/support/rig.hpp"

namespace ludus::embedded {
EmbeddedFiles released_files();
}  // namespace ludus::embedded

namespace ludus::test {
namespace {

// A later release may add fields.
void expect_all_of(const Json& recorded, const Json& given) {
  for (const Json& change : Json::diff(recorded, given)) {
    const Json::json_pointer path(change.at("path").get<std::string>());
    EXPECT_TRUE(change.at("op") == "add" && recorded.at(path.parent_pointer()).is_object()) << change;
  }
}

class ReleasedFiles : public Rig, public testing::WithParamInterface<const char*> {
 protected:
  static std::string_view file(const char* ending) {
    return find_embedded(embedded::released_files(), GetParam() + std::string(ending)).value();
  }
};

TEST_P(ReleasedFiles, GiveTheAnswersThatTheirReleaseGave) {
  const Json recorded = Json::parse(file(".json"));
  while_down([&] {
    std::ofstream(database_file(), std::ios::binary) << file(".db");
    std::ofstream(database_file().string() + "-wal", std::ios::binary) << file(".db-wal");
    runtime().set_wall_time(WallTime(Millis(recorded.at("killed_at_ms").get<int64_t>())) + 1min);
  });

  for (const Json& page : recorded.at("pages")) {
    SCOPED_TRACE(page.at("target"));
    const HttpResult result = http({"GET", page.at("target"), "Bearer " + page.value("key", "")});
    Json answer = page.at("answer");
    // The size of the built-in dictionary is the program's, not the files'.
    if (answer.is_object() && answer.value("source", "") == "built_in") answer.erase("words");
    // A list is read anew, and a note says so. What it lacks depends on today's games.
    if (answer.is_object() && answer.erase("lacks") > 0) answer.erase("notes");
    expect_all_of(answer, answer.is_string() ? Json(result.body) : result.json());
  }

  std::vector<Client*> players;
  for (const Json& player : recorded.at("players")) {
    players.push_back(&connect());
    players.back()->token = player.at("token");
    players.back()->reconnect();
  }
  for (size_t i = 0; i < players.size(); ++i) {
    SCOPED_TRACE(i);
    Json view = recorded.at("players").at(i).at("view");
    // That release left a pupil with extra time unranked.
    if (view.is_object() && view.at("clock").contains("pace") &&
        view.at("unranked_reason") == "This game does not count for the top ten.") {
      view.update({{"ranked", true}, {"unranked_reason", nullptr}});
    }
    expect_all_of(view, players[i]->view);
  }

  for (const Json& move : recorded.at("moves")) {
    SCOPED_TRACE(move.at("fields"));
    expect_all_of(move.at("reply"), players.at(move.at("player"))->ok(move.at("type"), move.at("fields")));
  }
}

INSTANTIATE_TEST_SUITE_P(Release, ReleasedFiles, testing::Values("0.1.0"));

}  // namespace
}  // namespace ludus::test

#include "common/files/files.hpp"
#include "tests/client-cli/end_to_end/fixture.hpp"
#include "tests/e2e/wire.hpp"

namespace ludus::test {
namespace {

class Backup : public WithServer {
 protected:
  Command backup(Strings arguments) const {
    arguments.insert(arguments.begin(), {"admin", "--token", ServerProcess::admin_token, "backup"});
    return client(std::move(arguments));
  }

  Strings files() const {
    Strings names;
    for (const auto& entry : std::filesystem::directory_iterator(shelf.path()))
      names.push_back(entry.path().filename());
    return names;
  }

  TempFolder shelf;
  std::string file = shelf.path() / "copy.db";
};

TEST_F(Backup, IsTakenDuringPlayAndTheGameGoesOnFromItElsewhere) {
  WirePlayer ada(server.port(), {{"name", "Ada"}});
  ada.request("room.create", {{"game", "target-word"}, {"options", {{"targets", {"see"}}}}});
  ada.request("room.start");
  ada.request("game.act", probe_of("day", "first"));
  Process taking(backup({file}));
  int probes = 1;
  for (const char* word : {"cat", "dog", "pig", "hen", "cow", "fox", "owl", "bat", "rat", "ant"}) {
    EXPECT_EQ(ada.request("game.act", probe_of(word, word)).at("type"), "ok");
    ++probes;
  }
  ASSERT_EQ(taking.wait(), 0) << taking.errors();
  EXPECT_EQ(std::filesystem::status(file).permissions(), std::filesystem::perms(0600));
  ada.request("game.act", probe_of("elk", "too late for the copy"));

  const TempFolder elsewhere;
  Command other{{program_path("ludus-server"), "--bind", "127.0.0.1", "--port", "0", "--data-dir", elsewhere.path()}};
  Command restore = other;
  restore.arguments.insert(restore.arguments.end(), {"--restore", file});
  ASSERT_EQ(run(restore).status, 0);
  Process restored(other);
  WirePlayer again(port_of(restored), {{"token", ada.token}});
  EXPECT_EQ(again.request("game.act", probe_of("see", "last")).at("result"), "found");
  again.wait_for("/phase", "finished");
  EXPECT_THAT(again.view.at("results").at(0).at("score").get<int>(),
              testing::AllOf(testing::Ge(2), testing::Le(probes + 1)));
}

TEST_F(Backup, GoesToAFolderOrAPipe) {
  EXPECT_THAT(run(backup({shelf.path()})).output, HasSubstr("Saved a backup"));
  EXPECT_THAT(files(), testing::ElementsAre(testing::MatchesRegex("ludus-[0-9-]{17}[.]db")));
  const Finished piped = run(backup({"-"}));
  EXPECT_THAT(piped.output, testing::StartsWith("SQLite format 3"));
  EXPECT_EQ(piped.output.size(), std::filesystem::file_size(shelf.path() / files().at(0)));
}

TEST_F(Backup, AFailureLeavesTheEarlierCopyAlone) {
  write_private_file(file, "earlier");
  EXPECT_THAT(run(backup({file})).errors, HasSubstr("Pass --yes"));
  EXPECT_THAT(run(client({"admin", "--token", "wrong", "backup", "--yes", file})).errors, HasSubstr("token"));
  EXPECT_THAT(run(backup({"--yes", server.folder() / "ludus.db"})).errors, HasSubstr("belongs to a server's database"));
  EXPECT_THAT(run(backup({shelf.path() / "missing" / "copy.db"})).errors, HasSubstr("No such file"));
  EXPECT_EQ(read_file(file), "earlier");
  EXPECT_THAT(files(), testing::ElementsAre("copy.db"));
  EXPECT_EQ(run(backup({"--yes", file})).status, 0);
  EXPECT_THAT(read_file(file).value(), testing::StartsWith("SQLite format 3"));
}

}  // namespace
}  // namespace ludus::test

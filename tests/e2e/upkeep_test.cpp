// An admin's chores with the real server: its health, its log, backups and stopping.

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include <csignal>

#include "common/files/files.hpp"
#include "common/text/ascii.hpp"
#include "protocol/data_folder.hpp"
#include "server/net/event_loop.hpp"
#include "server/store/database.hpp"
#include "tests/e2e/wire.hpp"
#include "tests/support/server_process.hpp"

namespace ludus::test {
namespace {

using testing::HasSubstr;

class Upkeep : public testing::Test {
 protected:
  Command server_with(const std::vector<std::string>& flags) const {
    Command command{{program_path("ludus-server"), "--bind", "127.0.0.1", "--port", "0", "--data-dir", folder.path}};
    command.arguments.insert(command.arguments.end(), flags.begin(), flags.end());
    return command;
  }

  // A backup of another server, on which Ada is in the middle of a game. It is larger than one piece of a download.
  std::string backup_in_mid_game() {
    const ServerProcess server;
    WirePlayer ada(server.port(), {{"name", "Ada"}});
    adas_token = ada.token;
    ada.request("room.create", {{"game", "target-word"}, {"options", {{"targets", {"see"}}}}});
    ada.request("room.start");
    ada.request("game.act", probe_of("day", "1"));
    const std::string response = http_exchange(
        server.port(),
        fmt::format(
            "GET /api/v1/admin/backup HTTP/1.1\r\nHost: test\r\nConnection: close\r\nAuthorization: Bearer {}\r\n\r\n",
            ServerProcess::admin_token));
    std::string body = response.substr(response.find("\r\n\r\n") + 4);
    EXPECT_THAT(response.substr(0, 500), HasSubstr(fmt::format("Content-Length: {}\r\n", body.size())));
    EXPECT_GT(body.size(), 65'536U);
    return body;
  }

  void expect_ada_finishes_her_game() const {
    Process server(server_with({}));
    WirePlayer ada(port_of(server), {{"token", adas_token}});
    EXPECT_EQ(ada.request("game.act", probe_of("see", "2")).at("result"), "found");
    ada.wait_for("/results/0/score", 2);
  }

  TempFolder temp;
  DataFolder folder{temp.path() / "data"};
  std::string adas_token;
};

TEST_F(Upkeep, TheHealthCheckFollowsTheServerAndItsStorage) {
  EXPECT_THAT(run(server_with({"--health-check"})).errors, HasSubstr("No server"));
  Process server(server_with({"--keep-backups", "0"}));
  WirePlayer ada(port_of(server), {{"name", "Ada"}});
  EXPECT_EQ(run(server_with({"--health-check"})).status, 0);
  std::filesystem::remove(folder.database());
  EXPECT_EQ(ada.request("room.create", {{"game", "bog"}}).at("code"), "storage_failed");
  const Finished check = run(server_with({"--health-check"}));
  EXPECT_EQ(check.status, 1);
  EXPECT_THAT(check.errors, HasSubstr("moved or deleted"));
}

TEST_F(Upkeep, ABackupIsRestoredFromAPipeIntoANewFolder) {
  write_private_file(temp.path() / "copy.db", backup_in_mid_game());
  Command piped = server_with({"--restore", "-"});
  piped.arguments.insert(piped.arguments.begin(), {"/bin/sh", "-c", R"(cat "$0" | "$@")", temp.path() / "copy.db"});
  const Finished restored = run(piped);
  EXPECT_EQ(restored.status, 0) << restored.errors;
  expect_ada_finishes_her_game();
}

TEST_F(Upkeep, TheCommandThatADamagedDatabaseAdvisesMendsIt) {
  const auto copy = folder.path / "backups" / "daily-2026-03-11.db";
  const std::string backup = backup_in_mid_game();
  create_private_folder(copy.parent_path());
  write_private_file(copy, backup);
  for (const std::string& damaged : {backup.substr(0, 20'000), backup.substr(0, backup.size() - 1), std::string()}) {
    write_private_file(folder.database(), damaged);
    const Finished refused = run(server_with({}));
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.errors,
                AllOf(HasSubstr("it is damaged"), testing::EndsWith("--restore " + copy.string() + "\n")));
    EXPECT_TRUE(read_file(folder.database()) == damaged);
  }
  EXPECT_THAT(run(server_with({"--restore", copy})).output, HasSubstr("is now in"));
  expect_ada_finishes_her_game();
}

TEST_F(Upkeep, ADamagedRowGetsTheSameAdviceAndItNamesACopyThatWorks) {
  const auto copy = folder.path / "backups" / "daily-2026-03-11.db";
  const auto newer_copy = folder.path / "backups" / "daily-2026-03-12.db";
  const std::string backup = backup_in_mid_game();
  create_private_folder(copy.parent_path());
  for (const auto& file : {copy, newer_copy}) write_private_file(file, backup);
  store::Database(newer_copy, store::Database::Access::write).run_script("UPDATE rooms SET roster = '{x'");
  for (const char* damage : {
           "UPDATE rooms SET roster = '{x'",
           "UPDATE journal SET events = '[7]'",
           "DELETE FROM players",
           "INSERT INTO lessons (id, class, started_at, state) VALUES (1, 'c', 0, '{}')",
           "INSERT INTO dictionaries VALUES ('server', 1); INSERT INTO dictionary_parts VALUES (1, 1, 'z?')",
           "ALTER TABLE proposals RENAME COLUMN word TO wprd",
       }) {
    for (const char* ending : {"-wal", "-shm"}) std::filesystem::remove(folder.database().string() + ending);
    write_private_file(folder.database(), backup);
    store::Database(folder.database(), store::Database::Access::write).run_script(damage);
    EXPECT_THAT(run(server_with({})).errors, testing::EndsWith("--restore " + copy.string() + "\n")) << damage;
  }
}

TEST_F(Upkeep, ARestoreIsUndoneByRestoringTheFolderThatItNames) {
  create_private_folder(folder.path);
  write_private_file(temp.path() / "other.db", backup_in_mid_game());
  write_private_file(folder.database(), backup_in_mid_game());
  const std::string said = run(server_with({"--restore", temp.path() / "other.db"})).output;
  const std::string former = said.substr(said.rfind(' ') + 1);
  EXPECT_EQ(run(server_with({"--restore", former.substr(0, former.rfind('.'))})).status, 0);
  expect_ada_finishes_her_game();
}

TEST_F(Upkeep, RestoringSaysWhyItCannot) {
  const auto expect_refusal = [this](const std::string& file, const char* cause) {
    const Finished finished = run(server_with({"--restore", file}));
    EXPECT_EQ(finished.status, 1);
    EXPECT_THAT(finished.errors, HasSubstr(cause));
  };
  write_private_file(temp.path() / "letter", "Dear parents, the school will be closed on Monday.");
  expect_refusal(temp.path() / "nothing", "No such file");
  EXPECT_FALSE(std::filesystem::exists(folder.path));
  expect_refusal(temp.path() / "letter", "not a database. If it is compressed");
  expect_refusal(temp.path(), "not a file");
  Process server(server_with({}));
  port_of(server);
  expect_refusal(temp.path() / "letter", "Stop it");
}

TEST_F(Upkeep, EveryLineOfAJsonLogIsJsonAndNoneHoldsATokenOrAName) {
  Process server(server_with({"--log-format", "json", "--wrong-token-limit", "1"}));
  const uint16_t port = port_of(server);
  const std::string admin_token = folder.admin_token().value();
  const WirePlayer ada(port, {{"name", "Adalberta"}});
  const std::string key =
      http_json(port, "POST", "/api/v1/admin/teachers", R"({"name":"Magistra"})", admin_token).at("key");
  for (int guess = 0; guess < 2; ++guess) http_json(port, "GET", "/api/v1/teacher?key=" + key, "", key + "x");
  server.signal(SIGTERM);
  EXPECT_EQ(server.wait(), 0);

  const std::string all = server.output() + server.errors();
  std::vector<std::string> entries;
  for (const std::string_view line : split_terminated(all, '\n')) {
    const Json entry = Json::parse(line);
    EXPECT_THAT(entry.value("time", ""), testing::MatchesRegex("[0-9-]{10}T[0-9:]{8}[.][0-9]{3}Z"));
    entries.push_back(entry.value("level", "") + ": " + entry.value("message", ""));
  }
  EXPECT_THAT(entries,
              testing::IsSupersetOf({"info: The admin called POST /api/v1/admin/teachers.",
                                     "warning: Too many wrong tokens have come from 127.0.0.1.", "info: Stopping."}));
  for (const std::string& secret :
       {admin_token, key, ada.token, folder.teacher_key().value(), std::string("Adalberta"), std::string("Magistra")}) {
    EXPECT_THAT(all, Not(HasSubstr(secret)));
  }
}

TEST_F(Upkeep, AFailedStartIsJsonToo) {
  const Finished finished = run(server_with({"--log-format", "json", "--data-dir", "/dev/null/\"\n"}));
  EXPECT_EQ(Json::parse(finished.errors).at("level"), "error");
}

void stop_while_work_hangs() {
  net::EventLoop loop;
  loop.on_stop_signal([&loop] { loop.stop(); });
  loop.on_pool(Pool::backups, [] {
    ::kill(::getpid(), SIGTERM);
    while (true) ::pause();
  });
  loop.every(std::chrono::hours(1), [] {});  // or the loop would end for want of work
  ::alarm(patience.count());
  loop.run();
}

TEST(StoppingDeathTest, WorkThatNeverEndsDoesNotHoldUpAStop) {
  EXPECT_EXIT(stop_while_work_hangs(), testing::ExitedWithCode(0), "");
}

}  // namespace
}  // namespace ludus::test

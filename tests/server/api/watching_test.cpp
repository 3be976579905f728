// What an admin sees of a running server: its metrics and its health.

#include "common/text/ascii.hpp"
#include "tests/server/support/table.hpp"

namespace ludus::test {
namespace {

class Watching : public Table {
 protected:
  double metric(const std::string& series) {
    const std::string text = get("/metrics").body;
    for (const std::string_view line : split(text, '\n')) {
      if (line.starts_with(series + ' ')) return std::stod(std::string(line.substr(series.size())));
    }
    throw std::out_of_range("no series " + series + " in " + text);
  }

  std::string health() { return get("/healthz").json().value("message", "ok"); }
};

TEST_F(Watching, MetricsCountRoomsActionsAndCommits) {
  game({&ada}, known_targets(1));
  const double commits = metric("ludus_commit_seconds_count");
  ada.probe("day");
  EXPECT_EQ(ada.probe("x"), "wrong_length");
  ada.probe("see");
  EXPECT_EQ(metric("ludus_rooms"), 1);
  EXPECT_EQ(metric(R"(ludus_actions_total{game="target-word"})"), 2);
  EXPECT_EQ(metric(R"(ludus_actions_total{game="bog"})"), 0);
  EXPECT_EQ(metric(R"(ludus_action_seconds_bucket{le="+Inf"})"), 2);
  EXPECT_GT(metric("ludus_action_seconds_sum"), 0);
  EXPECT_EQ(metric("ludus_commit_seconds_count"), commits + 2);
  EXPECT_GT(metric("process_resident_memory_bytes"), 1e6);
}

TEST_F(Watching, MetricsCountRefusalsOfBothKindsByCode) {
  ada.raw("{");
  get("/api/v1/leaderboards/target-word-3?limit=0");
  get("/api/v1/admin/backup");
  ada.request("room.join", {{"room", "AAAA"}});
  EXPECT_EQ(metric(R"(ludus_refusals_total{code="bad_request"})"), 2);
  EXPECT_EQ(metric(R"(ludus_refusals_total{code="bad_token"})"), 1);
  EXPECT_EQ(metric(R"(ludus_refusals_total{code="no_such_room"})"), 1);
}

TEST_F(Watching, AnActionThatCouldNotBeStoredCountsAsARefusalOnly) {
  game({&ada}, known_targets(1));
  break_storage();
  ada.probe("day");
  EXPECT_EQ(metric(R"(ludus_actions_total{game="target-word"})"), 0);
  EXPECT_EQ(metric(R"(ludus_refusals_total{code="storage_failed"})"), 1);
  EXPECT_EQ(metric("ludus_failed_commits_total"), 1);
  EXPECT_EQ(metric("ludus_storage_healthy"), 0);
}

TEST_F(Watching, MetricsNameNobodyAndNoOtherSiteCanReadThem) {
  const std::string code = game({&ada});
  const HttpResult metrics = get("/metrics");
  for (const std::string& secret : {code, ada.token, std::string("Ada")}) {
    EXPECT_THAT(metrics.body, Not(HasSubstr(secret)));
  }
  EXPECT_EQ(metrics.header("Access-Control-Allow-Origin"), "");
}

TEST_F(Watching, HealthFindsOutThoughNobodyIsPlaying) {
  break_storage();
  wait(5s);
  EXPECT_THAT(health(), HasSubstr("readonly"));
}

TEST_F(Watching, AskingForHealthWritesOnceInFiveSecondsAtMost) {
  wait(5s);
  const double commits = metric("ludus_commit_seconds_count");
  for (int question = 0; question < 10; ++question) EXPECT_EQ(health(), "ok");
  EXPECT_EQ(metric("ludus_commit_seconds_count"), commits + 1);
}

TEST_F(Watching, HealthFailsWhileTheDiskHangs) {
  runtime().hold_writer(true);
  ada.begin("room.create", {{"game", "bog"}});
  wait(0s);
  wait(10s);
  EXPECT_EQ(health(), "ok");
  wait(1s);
  EXPECT_THAT(health(), HasSubstr("does not answer"));
  runtime().hold_writer(false);
  wait(0s);
  EXPECT_EQ(health(), "ok");
}

TEST_F(Watching, NothingIsAcknowledgedIntoAFileThatIsGone) {
  const auto elsewhere = database_file().string() + ".moved";
  std::filesystem::rename(database_file(), elsewhere);
  EXPECT_EQ(ada.outcome("room.create", {{"game", "bog"}}), "storage_failed");
  EXPECT_THAT(health(), HasSubstr("moved or deleted"));
  std::filesystem::rename(elsewhere, database_file());
  EXPECT_EQ(ada.outcome("room.create", {{"game", "bog"}}), "ok");
}

}  // namespace
}  // namespace ludus::test

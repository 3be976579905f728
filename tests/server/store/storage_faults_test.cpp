// Each step of a game is tried with the disk failing at its first write, then at its second, and so on until it passes.

#include <fmt/format.h>

#include "tests/server/support/classroom.hpp"
#include "tests/server/support/failing_disk.hpp"

namespace ludus::test {
namespace {

// The parameter says whether the server is also killed after each failure.
class StorageFaults : protected FailingDisk, public Classroom, public testing::WithParamInterface<bool> {
 protected:
  // Gives "ok" or an error's code, or nothing if it is the clock's doing and has no reply.
  using Step = std::function<std::optional<std::string>()>;

  void TearDown() override {
    fail_each_write_of_a_checkpoint();
    EXPECT_EQ(database().query("PRAGMA integrity_check").texts(), std::vector<std::string>{"ok"});
    fmt::print("Faults: {} in {} steps, and {} in a checkpoint\n", faults_, steps_, checkpoint_faults_);
  }

  void despite_faults(const Step& step) {
    SCOPED_TRACE(fmt::format("step {}", ++steps_));
    size_t passing = 0;
    for (; !HasFailure() && !takes_effect(step, passing); ++passing) ++faults_;
    EXPECT_GT(passing, 1U) << "the step writes nothing";
    const Json acknowledged = views();
    restart();
    EXPECT_EQ(views(), acknowledged);
  }

  void send(Client& client, const std::string& type, const Json& fields = Json::object()) {
    despite_faults([&] { return client.outcome(type, fields); });
  }

  // Sent once more afterwards, the move must not count again.
  void move(Client& client, const Json& action) {
    const Json fields{{"action", action}, {"key", steps_}};
    send(client, "game.act", fields);
    const Json once = views();
    EXPECT_EQ(client.outcome("game.act", fields), "ok");
    EXPECT_EQ(views(), once);
  }

  void pick(Client& client, const char* type, std::string_view texts) {
    Json ids = Json::array();
    for (const std::string_view text : split(texts, ',')) ids.push_back(id_of(client, text));
    move(client, {{"type", type}, {"tiles", ids}});
  }

  void let_time_run_out() {
    despite_faults([this] {
      wait(10min);
      return std::nullopt;
    });
  }

  void start_for_two(const char* game, const Json& options) {
    send(ada, "room.create", {{"game", game}, {"options", options}});
    send(ben, "room.join", {{"room", ada.at("/code")}});
    send(ada, "room.start");
  }

  void teacher_sends(const std::string& method, const std::string& target, const Json& body = nullptr) {
    despite_faults([&] { return attempt(method, target, body); });
  }

  std::vector<std::string> stored_scores() {
    return database().query("SELECT name || ' ' || score FROM results ORDER BY game, seat").texts();
  }

  // These games are unranked, so only their records hold their scores.
  std::vector<std::string> scores_after_restart() {
    crash();
    for (Client* client : {&ada, &ben}) client->reconnect();
    std::vector<std::string> scores(2);
    for (const Json& result : ada.at("/results")) {
      const size_t seat = result.at("seat");
      scores.at(seat) = ada.at("/seats").at(seat).value("name", "") + " " + to_text(result.at("score"));
    }
    return scores;
  }

 private:
  bool takes_effect(const Step& step, size_t passing) {
    const Json views_before = views();
    const std::string rows_before = rows();
    fail_after(passing);
    const std::optional<std::string> outcome = step();
    if (!has_failed()) {
      mend();
      EXPECT_EQ(outcome.value_or("ok"), "ok");
      return true;
    }
    EXPECT_EQ(outcome.value_or("storage_failed"), "storage_failed") << "after " << passing << " writes";
    EXPECT_EQ(views(), views_before);
    EXPECT_EQ(get("/healthz").status, 503);
    GetParam() ? restart() : recover();
    if (rows() == rows_before) {
      EXPECT_EQ(views(), views_before);
      return false;
    }
    // All was written, and only the sync failed. That commit is found after a crash, whole, as if its reply were lost.
    EXPECT_TRUE(GetParam() && failed_first_at_a_sync()) << "after " << passing << " writes";
    ++faults_;
    return true;
  }

  void recover() {
    wait(0s);
    mend();
    wait(2s);
    EXPECT_EQ(get("/healthz").status, 200);
    if (!ada.view.is_null() && ada.at("/phase") == "playing") ada.reconnect();
  }

  // The dying server cannot tidy its files.
  void restart() {
    if (!has_failed()) fail_after(0);
    while_down([this] { mend(); });
    for (Client* client : {&ada, &ben}) client->reconnect();
  }

  void fail_each_write_of_a_checkpoint() {
    const std::string acknowledged = rows();
    for (bool has_passed = false; !has_passed && !HasFailure(); checkpoint_faults_ += has_passed ? 0 : 1) {
      fail_after(checkpoint_faults_);
      try {
        database().run_script("PRAGMA wal_checkpoint(TRUNCATE)");
      } catch (const store::StorageError&) {
        EXPECT_TRUE(has_failed());
      }
      has_passed = !has_failed();
      GetParam() ? restart() : mend();
      EXPECT_EQ(rows(), acknowledged);
    }
  }

  // Clocks stop during a failure, so they are left out.
  Json views() const {
    Json both{ada.view, ben.view};
    for (Json& view : both) {
      if (view.is_object()) view.erase("clock");
    }
    return both;
  }

  // All that is stored, but for the clocks.
  std::string rows() {
    std::string all;
    for (const std::string& query :
         database()
             .query("SELECT 'SELECT quote(' || c.name || ') FROM ' || t.name FROM sqlite_schema t, "
                    "pragma_table_info(t.name) c WHERE t.type = 'table' AND t.name != 'room_clocks'")
             .texts()) {
      for (const std::string& value : database().query(queries.insert(query).first->c_str()).texts())
        all += value + '\n';
    }
    return all;
  }

  static inline std::set<std::string> queries;  // the database knows a statement by its address
  size_t steps_ = 0;
  size_t faults_ = 0;
  size_t checkpoint_faults_ = 0;
};

Json probe_with(const std::string& word) { return {{"type", "probe"}, {"word", word}}; }

TEST_P(StorageFaults, TargetWord) {
  set_targets("see\ncat\n");
  start_for_two("target-word", {{"turn_seconds", 0}});
  const std::string adas = target_of(0);
  const std::string bens = target_of(1);
  move(ada, probe_with("day"));
  move(ben, {{"type", "notes"}, {"position", 1}, {"crossed", "qx"}});
  move(ben, probe_with(bens));
  move(ada, probe_with(adas));
  send(ben, "room.leave");
  EXPECT_THAT(stored_scores(), ElementsAre("Ada 2", "Ben 1"));
  EXPECT_EQ(top("?per=game").size(), 2U);
  EXPECT_EQ(admin("GET", "3").json().at("used"), 2);
}

TEST_P(StorageFaults, Bog) {
  start_for_two("bog", {{"board", "acdtcreovbioatwl"}});
  move(ada, {{"type", "word"}, {"word", "vat"}});
  move(ben, {{"type", "word"}, {"word", "debit"}});
  move(ben, {{"type", "propose"}, {"word", "vbio"}});
  move(ada, {{"type", "done"}});
  let_time_run_out();
  EXPECT_THAT(scores_after_restart(), ElementsAre("Ada 1", "Ben 2"));
  send(ada, "room.again");
}

TEST_P(StorageFaults, Dracones) {
  Json tiles = Json::array();
  for (const char* text : {"rēgis", "fortis", "puellam", "bonam"}) {
    const size_t place = tiles.size();
    tiles.push_back({{"text", text}, {"kind", place % 2 ? "adjective" : "noun"}, {"x", 0}, {"y", place * 2}, {"z", 0}});
  }
  start_for_two("dracones", {{"tiles", tiles}, {"seconds", 0}});
  pick(ada, "match", "rēgis,bonam");
  move(ada, {{"type", "hint"}, {"tile", id_of(ada, "fortis")}});
  pick(ada, "match", "rēgis,fortis");
  pick(ada, "match", "puellam,bonam");
  move(ben, {{"type", "quit"}});
  EXPECT_EQ(ada.at("/state/mistake_count"), 1);
  const std::string adas = to_text(ada.at("/results/0/score"));
  EXPECT_THAT(scores_after_restart(), ElementsAre("Ada " + adas, "Ben 0"));
}

TEST_P(StorageFaults, Parimpar) {
  Json tiles = Json::array();
  for (const char* text : {"amō", "amās", "amat", "sumus"}) tiles.push_back({{"text", text}, {"colour", "red"}});
  start_for_two("parimpar", {{"tiles", tiles}, {"table", "shared"}});
  pick(ben, "group", "amō,amās,sumus");
  send(ada, "room.pause");
  send(ada, "room.resume");
  pick(ada, "group", "amō,amās,amat");
  move(ada, {{"type", "no_more"}});
  EXPECT_EQ(ben.at("/state/mistake_count"), 1);
  EXPECT_THAT(scores_after_restart(), ElementsAre("Ada 22", "Ben -20"));
}

TEST_P(StorageFaults, ALesson) {
  for (Client* pupil : {&ada, &ben}) send(*pupil, "room.join", {{"room", code}});
  teacher_sends("POST", in_lesson("/activity"), {{"game", "bog"}, {"options", {{"board", "acdtcreovbioatwl"}}}});
  move(ada, {{"type", "word"}, {"word", "debit"}});
  teacher_sends("POST", in_lesson("/time"), {{"seconds", 60}});
  teacher_sends("DELETE", in_lesson("/activity"));
  teacher_sends("DELETE", in_lesson());
  EXPECT_THAT(stored_scores(), ElementsAre("Ada 2", "Ben 0"));
}

INSTANTIATE_TEST_SUITE_P(AtEachWrite, StorageFaults, testing::Bool(),
                         [](const auto& tested) { return tested.param ? "ThenKilled" : "ThenMended"; });

}  // namespace
}  // namespace ludus::test

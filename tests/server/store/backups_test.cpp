#include <fstream>
#include <sstream>

#include "common/files/files.hpp"
#include "server/store/copies.hpp"
#include "server/store/migrate.hpp"
#include "tests/server/support/table.hpp"

namespace ludus::test {
namespace {

namespace fs = std::filesystem;

class Copies : public Table {
 protected:
  fs::path folder() const { return store::backups_folder(database_file()); }

  std::vector<std::string> names() const {
    std::set<std::string> sorted;
    for (const auto& entry : fs::directory_iterator(folder())) sorted.insert(entry.path().filename());
    return {sorted.begin(), sorted.end()};
  }

  std::string today() { return store::date_for_names(runtime().wall_time()); }

  void look_after(Millis time) {
    runtime().pass(time);
    backups().tick();
    runtime().run_until_idle();
  }

  fs::path download() {
    std::ostringstream bytes;
    bytes << as_admin("GET", "backup").file->rdbuf();
    write_private_file(elsewhere.path() / "copy.db", bytes.str());
    return elsewhere.path() / "copy.db";
  }

  std::optional<fs::path> restore(const fs::path& copy) {
    std::optional<fs::path> former;
    while_down([&] { former = store::restore_database(copy, database_file(), runtime().wall_time()); });
    return former;
  }

  static int64_t ask(const fs::path& file, const char* sql) {
    return store::Database(file, store::Database::Access::read).number(sql);
  }

  // Overwrites the first page of a table that starting up does not read.
  static void spoil(const fs::path& file) {
    const int64_t start = ask(file,
                              "SELECT (rootpage - 1) * page_size FROM sqlite_schema, pragma_page_size "
                              "WHERE name = 'attempts'");
    std::fstream(file, std::ios::in | std::ios::out | std::ios::binary).seekp(start) << std::string(100, 'x');
  }

  void spoil_while_running() {
    database().run_script("PRAGMA wal_checkpoint(TRUNCATE)");
    spoil(database_file());
  }

  TempFolder elsewhere;
};

TEST_F(Copies, ARestoredBackupGoesOnFromTheMomentItWasTaken) {
  game({&ada}, known_targets(1));
  const std::string result = ada.probe("day", "k1");
  const Json then = ada.at("/state");
  const fs::path copy = download();
  ada.probe("see");
  EXPECT_THAT(names(), testing::IsEmpty());

  const fs::path former = restore(copy).value();
  ada.reconnect();
  EXPECT_EQ(ada.at("/state"), then);
  EXPECT_EQ(ada.probe("day", "k1"), result);
  EXPECT_EQ(ada.at("/state"), then);
  EXPECT_EQ(ask(former / "test.db", "SELECT count(record) FROM games"), 1) << "the later win is kept aside";
  EXPECT_NE(restore(copy), former);
}

TEST_F(Copies, ABackupHoldsNoMoveThatWasNotStored) {
  game({&ada}, known_targets(1));
  runtime().hold_writer(true);
  ada.begin_probe("day");
  EXPECT_EQ(ask(download(), "SELECT count(*) FROM journal"), 1);
}

TEST_F(Copies, ABadCopyIsRefusedBeforeAnythingIsTouched) {
  const auto expect_refusal = [this](const fs::path& copy, const char* cause) {
    const auto restoring = [&] { store::restore_database(copy, database_file(), {}); };
    EXPECT_THAT(restoring, testing::ThrowsMessage<store::StorageError>(HasSubstr(cause)));
    EXPECT_THAT(names(), testing::IsEmpty());
    EXPECT_FALSE(fs::exists(database_file().string() + ".partial"));
  };
  const fs::path copy = download();
  spoil(copy);
  expect_refusal(copy, "damaged");
  fs::resize_file(download(), 20'000);
  expect_refusal(copy, "damaged");
  fs::resize_file(copy, fs::file_size(download()) - 1);
  expect_refusal(copy, "its end is missing");
  fs::resize_file(copy, 0);
  expect_refusal(copy, "empty");
  store::Database(copy, store::Database::Access::write).run_script("CREATE TABLE marks (x)");
  expect_refusal(copy, "another program");
  store::Database(download(), store::Database::Access::write).run_script("PRAGMA user_version = 9999");
  expect_refusal(copy, "newer release");
  EXPECT_EQ(ada.outcome("room.create", {{"game", "bog"}}), "ok");
}

TEST_F(Copies, OneIsMadeEachDayAndTheNewestSevenAreKept) {
  create_private_folder(folder());
  write_private_file(folder() / "daily-mine.db", "");
  write_private_file(folder() / "daily-2020-01-01.db.partial", "");
  std::vector<std::string> expected;
  for (int day = 0; day < 9; ++day) {
    player("One more");
    look_after(24h);
    expected.push_back("daily-" + today() + ".db");
  }
  expected.erase(expected.begin(), expected.begin() + 2);
  player("Too late for today");
  look_after(1min);
  EXPECT_EQ(ask(folder() / expected.back(), "SELECT count(*) FROM players"), 3 + 9);
  expected.emplace_back("daily-mine.db");
  EXPECT_EQ(names(), expected);
  EXPECT_TRUE(backups().last_daily_copy());
}

TEST_F(Copies, AFileUnderTodaysNameIsNotTrusted) {
  const fs::path copy = store::daily_copy_of(database_file(), runtime().wall_time());
  create_private_folder(folder());
  write_private_file(copy, "");
  look_after(0s);
  EXPECT_EQ(ask(copy, "SELECT count(*) FROM players"), 3);
  fs::resize_file(copy, 20'000);
  look_after(1min);
  EXPECT_TRUE(store::is_sound_copy(copy));
  EXPECT_EQ(get("/healthz").status, 200);
}

TEST_F(Copies, ADamagedOneGoesBeforeAnOlderSoundOne) {
  for (int day = 0; day < 7; ++day) look_after(24h);
  const std::vector<std::string> before = names();
  spoil(folder() / before.back());
  look_after(24h);
  EXPECT_THAT(names(),
              testing::AllOf(testing::Contains(before.front()), testing::Not(testing::Contains(before.back()))));
}

TEST_F(Copies, ThoseThatAWrongClockHasDatedInTheFutureGoFirst) {
  create_private_folder(folder());
  for (int day = 1; day <= 7; ++day)
    write_private_file(folder() / ("daily-2999-01-0" + std::to_string(day) + ".db"), "");
  look_after(0s);
  const std::string first = "daily-" + today() + ".db";
  look_after(24h);
  EXPECT_THAT(names(), testing::AllOf(testing::SizeIs(7), testing::Contains(first)));
  EXPECT_EQ(store::daily_copies(database_file(), runtime().wall_time()).back(),
            folder() / ("daily-" + today() + ".db"));
}

TEST_F(Copies, ThoseOfAMissingDatabaseAreNotReplacedByThoseOfTheNewOne) {
  look_after(0s);
  const fs::path kept = folder() / ("replaced-" + today()) / ("daily-" + today() + ".db");
  while_down([this] { fs::remove(database_file()); });
  for (int day = 0; day < 8; ++day) look_after(24h);
  EXPECT_EQ(ask(kept, "SELECT count(*) FROM players"), 3);
}

TEST_F(Copies, ADailyCopyThatFailsStopsNoGameAndIsTriedAgain) {
  write_private_file(folder(), "a file in the folder's place");
  look_after(0s);
  EXPECT_FALSE(backups().last_daily_copy());
  EXPECT_EQ(as_admin("GET", "backup").status, 503);
  EXPECT_EQ(ada.outcome("room.create", {{"game", "bog"}}), "ok");
  fs::remove(folder());
  look_after(30min);
  EXPECT_THAT(names(), ElementsAre("daily-" + today() + ".db"));
}

TEST_F(Copies, OneIsMadeBeforeAMigrationAndOnlyThen) {
  crash();
  EXPECT_FALSE(fs::exists(folder()));
  start_on(std::string(embedded::migrations().front().content) +
           "PRAGMA user_version = 1; PRAGMA application_id = 0x4C554455");
  const fs::path copy = folder() / ("format-1-" + today() + ".db");
  EXPECT_THAT(names(), ElementsAre(copy.filename()));
  EXPECT_EQ(ask(copy, "PRAGMA user_version"), 1);
}

TEST_F(Copies, WithNoCopyThereIsNoMigration) {
  const fs::path old = elsewhere.path() / "old.db";
  {
    store::Database first_format(old, store::Database::Access::write);
    store::migrate(first_format, embedded::migrations().first(1));
  }
  write_private_file(store::backups_folder(old), "a file in the folder's place");
  EXPECT_THROW(store::Store(runtime(), old), fs::filesystem_error);
  EXPECT_EQ(ask(old, "PRAGMA user_version"), 1);
}

TEST_F(Copies, ADamagedDatabaseIsNotOpenedAndNeitherItNorItsLogChanges) {
  spoil_while_running();
  player("Only in the log");
  const fs::path file = elsewhere.path() / "crashed.db";
  const std::string log = file.string() + "-wal";
  fs::copy(database_file(), file);
  fs::copy(database_file().string() + "-wal", log);
  const auto before = std::pair(read_file(file), read_file(log));
  EXPECT_THROW(store::Store(runtime(), file), store::Damage);
  EXPECT_TRUE(std::pair(read_file(file), read_file(log)) == before);

  fs::resize_file(file, 0);
  EXPECT_THROW(store::Store(runtime(), file), store::Damage);
  EXPECT_TRUE(read_file(log) == before.second);
}

TEST_F(Copies, ALessonWhoseClassIsMissingIsDamage) {
  const std::string id = http({"POST", "/api/v1/classes", "Bearer sesame", R"({"name":"7b"})"}).json().at("id");
  http({"POST", "/api/v1/classes/" + id + "/lessons", "Bearer sesame"});
  database().run_script("UPDATE classes SET id = 'spoilt'");
  EXPECT_THROW(crash(), store::Damage);
}

TEST_F(Copies, DamageThatIsFoundLaterStopsAllWritingAndCostsNoGoodCopy) {
  look_after(0s);
  const auto good = names();
  spoil_while_running();
  look_after(24h);
  const auto before = read_file(database_file());
  EXPECT_THAT(get("/healthz").body, HasSubstr("damaged"));
  EXPECT_EQ(ada.outcome("room.create", {{"game", "bog"}}), "storage_failed");
  wait(1min);
  EXPECT_EQ(get("/healthz").status, 503);
  EXPECT_EQ(names(), good);

  EXPECT_TRUE(read_file(restore(folder() / good.front()).value() / "test.db") == before);
  EXPECT_EQ(ada.reconnect().at("name"), "Ada");
  EXPECT_EQ(ada.outcome("room.create", {{"game", "bog"}}), "ok");
}

}  // namespace
}  // namespace ludus::test

// Erasures reach the server's own copies, and outlast a restore.

#include "server/store/migrate.hpp"
#include "tests/server/store/released_formats.hpp"
#include "tests/server/support/erasing.hpp"

namespace ludus::test {
namespace {

class Scrubbing : public Erasing {
 protected:
  std::filesystem::path in_backups(const std::string& name) const {
    return store::backups_folder(database_file()) / name;
  }

  void look_at_copies() {
    backups().tick();
    runtime().run_until_idle();
  }
};

TEST_F(Scrubbing, EveryCopyLosesTheNameAndCanStillBeRestored) {
  Client& zebedee = joined("Zebedee");
  enter({&ada});
  begin_dracones();
  const auto first = daily_copy();
  const auto replaced = restore(daily_copy());
  const auto made = std::filesystem::last_write_time(first);
  write_private_file(in_backups("download.partial"), "Zebedee");
  erase("Zebedee");
  EXPECT_EQ(files_with("Zebedee"), Files());
  EXPECT_EQ(std::filesystem::last_write_time(first), made);

  for (const auto& copy : {first, replaced / "test.db"}) {
    restore(copy);
    EXPECT_EQ(pupil_names(), Json::array({"Ada"}));
    EXPECT_EQ(greeting(zebedee.token, "Zebedee"), "erased");
    ada.reconnect();
    finish_dracones(ada);
    EXPECT_EQ(ada.at("/phase"), "finished") << "nobody waits for the erased seat";
  }
}

TEST_F(Scrubbing, APupilIsFoundUnderAFormerNameAndAFormerId) {
  joined("Zebedee");
  joined("Zebbo");
  next_lesson();
  daily_copy();
  teach("POST", in_class("/pupils/" + id_of_pupil("Zebbo") + "/merge"), {{"into", id_of_pupil("Zebedee")}});
  set_pupil("Zebedee", {{"name", "Quill"}});
  erase("Quill");
  EXPECT_EQ(files_with("Zeb"), Files());
  EXPECT_EQ(files_with("Quill"), Files());
}

TEST_F(Scrubbing, ARestoreBringsBackNoErasedPupilOrClass) {
  enter({&ada});
  win_at_break(joined("Zebedee"));
  const std::string other = "classes/" + teach("POST", "classes", {{"name", "Greek 9"}}).value("id", "");
  player("Xanthe").ok("room.join", {{"room", teach("POST", other + "/lessons").at("code")}});
  const auto copy = download();
  erase("Zebedee");
  teach("DELETE", other);
  restore(copy);
  EXPECT_EQ(pupil_names(), Json::array({"Ada"}));
  EXPECT_EQ(public_names(), Json::array());
  for (const char* name : {"Zebedee", "Xanthe", "Greek 9"}) EXPECT_EQ(files_with(name), Files()) << name;
}

TEST_F(Scrubbing, NorDoesAFileThatIsCopiedOverTheDatabase) {
  joined("Zebedee");
  const auto copy = download();
  erase("Zebedee");
  while_down([&] { std::filesystem::copy(copy, database_file(), std::filesystem::copy_options::overwrite_existing); });
  EXPECT_EQ(pupil_names(), Json::array());
  wait(2s);
  EXPECT_EQ(files_with("Zebedee"), Files());
}

TEST_F(Scrubbing, ARestoreBringsBackNoRevokedOrReplacedKey) {
  const Json second = as_admin("POST", "teachers", R"({"name":"Magister"})").json();
  const Json third = as_admin("POST", "teachers", R"({"name":"Rhetor"})").json();
  const auto copy = download();
  EXPECT_EQ(as_admin("DELETE", "teachers/" + second.value("id", "") + "/key").status, 200);
  EXPECT_EQ(as_admin("POST", "teachers/" + third.value("id", "") + "/key").status, 200);
  restore(copy);
  EXPECT_EQ(with_key(second.at("key"), "GET", "teacher").status, 401);
  EXPECT_EQ(with_key(third.at("key"), "GET", "teacher").status, 401);
  EXPECT_EQ(with_key(key, "GET", "teacher").status, 200);
}

TEST_F(Scrubbing, AFreshFolderLearnsTheErasuresFromANewerBackup) {
  joined("Zebedee");
  const auto older = elsewhere.path() / "older.db";
  std::filesystem::rename(download(), older);
  erase("Zebedee");
  const TempFolder fresh;
  for (const auto& copy : {download(), older}) store::restore_database(copy, fresh.path() / "new.db", {});
  EXPECT_EQ(read_file(fresh.path() / "new.db")->find("Zebedee"), std::string::npos);
}

TEST_F(Scrubbing, ACopyThatCannotBeWrittenIsKeptAndTriedAgain) {
  joined("Zebedee");
  const auto copy = daily_copy();
  const std::filesystem::path in_the_way = copy.string() + ".partial";
  create_private_folder(in_the_way / "full");
  erase("Zebedee");
  EXPECT_EQ(files_with("Zebedee"), Files{copy.filename()});
  std::filesystem::remove_all(in_the_way);
  runtime().pass(5min);
  look_at_copies();
  EXPECT_EQ(files_with("Zebedee"), Files());
  EXPECT_TRUE(store::is_sound_copy(copy));
}

TEST_F(Scrubbing, ADamagedFileThatWasSetAsideStaysUntilTheNextErasure) {
  joined("Zebedee");
  joined("Xanthe");
  const auto copy = daily_copy();
  erase("Xanthe");
  const auto damaged = restore(copy) / "test.db";
  std::fstream(damaged, std::ios::in | std::ios::out | std::ios::binary) << "spoilt";
  look_at_copies();
  EXPECT_TRUE(std::filesystem::exists(damaged));
  erase("Zebedee");
  EXPECT_EQ(files_with("Zebedee"), Files());
}

TEST_F(Scrubbing, ANameThatWasRefusedBeforeAMigrationGoesWithTheClass) {
  start_on(std::string(find_embedded(embedded::released_formats(), "4.sql").value()) +
           "INSERT INTO players SELECT 'abcdef123456789', 'h', 'Xanthe', started_at + 1000 FROM lessons WHERE id = 1");
  key = WholeServer::admin_token;
  teach("DELETE", "classes/28d43b651ed5");
  EXPECT_EQ(files_with("Xanthe"), Files());
  EXPECT_EQ(files_with("Dee").size(), 2U) << "the other class's pupil is in the database and in its copy";
}

class ScrubbingFormats : public Scrubbing, public testing::WithParamInterface<EmbeddedFile> {};

// Every sample has a player called Ada, who here joins a class after the migration.
TEST_P(ScrubbingFormats, TheCopyFromBeforeAMigrationIsScrubbedInItsFormat) {
  start_on(std::string(GetParam().content));
  const int64_t format = std::stoi(std::string(GetParam().name));
  const auto copy = daily_copy().replace_filename("format-" + std::to_string(format) + "-2026-03-11.db");
  if (!std::filesystem::exists(copy)) std::filesystem::copy(download(), copy);  // the latest format needs no migration
  const std::string ada_id = database().query("SELECT id FROM players WHERE name = 'Ada'").texts().at(0);
  key = WholeServer::admin_token;
  for (const std::string& id : database().query("SELECT id FROM classes").texts()) teach("DELETE", "classes/" + id);
  class_id = teach("POST", "classes", {{"name", "New"}}).at("id");
  teach("POST", in_class("/roster"), "Ada");
  database().run("INSERT INTO visitors (class, player, pupil) SELECT class, ?, id FROM pupils", ada_id);
  const int64_t players = ask(copy, "SELECT count(*) FROM players");

  teach("DELETE", in_class("/pupils/" + teach("GET", in_class()).at("pupils").at(0).value("id", "")));
  EXPECT_EQ(files_with("Ada"), Files());
  EXPECT_EQ(ask(copy, "PRAGMA user_version"), format);
  if (format >= 4) {
    EXPECT_EQ(ask(copy, format < 7 ? "SELECT count(*) FROM class_lists"
                                   : "SELECT count(*) FROM lists WHERE owner_kind = 'class'"),
              0);
  }
  EXPECT_EQ(ask(copy, "SELECT count(*) FROM players"), players);
  restore(copy);
  EXPECT_EQ(get("/healthz").status, 200);
}

INSTANTIATE_TEST_SUITE_P(Released, ScrubbingFormats, testing::ValuesIn(embedded::released_formats()),
                         [](const auto& tested) { return std::to_string(std::stoi(std::string(tested.param.name))); });

}  // namespace
}  // namespace ludus::test

// An erased name is gone from every byte that the server holds, and nobody else loses anything.

#include "protocol/protocol.hpp"
#include "tests/server/support/erasing.hpp"

namespace ludus::test {
namespace {

using Erasure = Erasing;

TEST_F(Erasure, AnOpenPageIsClosedAndCannotBringTheNameBack) {
  Client& zebedee = joined("Zebedee");
  erase("Zebedee");
  EXPECT_EQ(zebedee.received.back().at("reason"), "erased");
  EXPECT_EQ(zebedee.close_code, close_code_erased);
  EXPECT_EQ(greeting(zebedee.token, "Zebedee"), "erased");
  crash();
  EXPECT_EQ(greeting(zebedee.token, "Zebedee"), "erased");
  EXPECT_EQ(greeting("unknown", "Dee"), "bad_token");
  EXPECT_EQ(files_with("Zebedee"), Files());
}

TEST_F(Erasure, AHelloThatIsUnderWayIsRefusedToo) {
  Client& zebedee = joined("Zebedee");
  zebedee.ok("room.leave");
  zebedee.disconnect();
  wait(2s);
  Client& back = connect();
  net::HttpRequest erasing{"DELETE", "/api/v1/" + in_class("/pupils/" + id_of_pupil("Zebedee")), "Bearer " + key};
  back.begin("hello", {{"protocol", 1}, {"token", zebedee.token}, {"name", "Zebedee Again"}});
  EXPECT_EQ(http(erasing).status, 200);
  EXPECT_EQ(back.reply()->value("reason", ""), "erased");
  EXPECT_EQ(files_with("Zebedee"), Files());
}

TEST_F(Erasure, NamesThatWereTypedAtTheDoorGo) {
  teach("POST", in_class("/roster"), "Zebedee Quill\nAda Byron");
  Client& nickname = player("Zebbo");
  EXPECT_EQ(knock(nickname), "not_on_roster");
  teach("POST", first_knock() + "/admit", {{"pupil", id_of_pupil("Zebedee Quill")}});
  set_pupil("Zebedee Quill", {{"forget_nicknames", true}});
  Client& second_device = player("Zebedee");
  EXPECT_EQ(knock(second_device), "name_taken");
  player("Zebedee Quill");  // on a device that has never come to a lesson
  Client& stranger = player("Xanthe");
  EXPECT_EQ(knock(stranger), "not_on_roster");
  next_lesson();
  crash();

  erase("Zebedee Quill");
  EXPECT_EQ(files_with("Zeb"), Files());
  EXPECT_EQ(greeting(second_device.token, "Zebedee"), "erased");
  EXPECT_EQ(greeting(stranger.token, "Xanthe"), "ok");
  teach("DELETE", in_class());
  EXPECT_EQ(files_with("Xanthe"), Files());
}

TEST_F(Erasure, ATypingErrorGoesWithItsPupilAndASharedFirstNameWithTheLastWhoHasIt) {
  teach("POST", in_class("/roster"), "Zebedee Quill\nZebedee Thorn");
  Client& careless = player("Zebedee Qull");
  Client& either = player("Zebedee");
  for (Client* client : {&careless, &either}) EXPECT_EQ(knock(*client), "not_on_roster");
  erase("Zebedee Quill");
  EXPECT_EQ(files_with("Qull"), Files());
  EXPECT_EQ(either.outcome("ping"), "ok");
  EXPECT_THAT(to_text(lesson()), Not(HasSubstr("Qu")));
  erase("Zebedee Thorn");
  EXPECT_EQ(files_with("Zebedee"), Files());
}

TEST_F(Erasure, ADeviceThatPosedAsThePupilStaysWithItsOwnerWithoutTheName) {
  teach("POST", in_class("/roster"), "Zebedee\nDora");
  joined("Zebedee");
  const std::string device = pupil("Zebedee").at("device").at("id");
  const std::string from = in_class("/pupils/" + id_of_pupil("Zebedee") + "/devices/" + device);
  begin_dracones();
  stop();
  teach("POST", from + "/move", {{"to", id_of_pupil("Dora")}});
  erase("Zebedee");
  set_pupil("Dora", {{"extra_time", 25}});
  EXPECT_EQ(files_with("Zebedee"), Files());
  EXPECT_EQ(teach("GET", in_class("/pupils/" + id_of_pupil("Dora") + "/export")).at("results").size(), 1U);
}

TEST_F(Erasure, GamesAtBreakLoseTheNameAndGoOnForTheOthers) {
  Client& zebedee = joined("Zebedee");
  win_at_break(zebedee);
  win_at_break(ada);
  game({&zebedee, &ben}, known_targets(2));
  erase("Zebedee");
  EXPECT_EQ(public_names(), Json::array({"Ada"}));
  EXPECT_EQ(ben.at("/seats/0/name"), "Erased");
  EXPECT_EQ(ben.at("/hosting"), true);
  EXPECT_THAT(ada.received, testing::Contains(Json{{"type", "stale"}}));
  EXPECT_EQ(files_with("Zebedee"), Files());
  crash();
  ben.reconnect();
  EXPECT_EQ(ben.probe("cat"), "found");
  EXPECT_THAT(ben.ok("game.transcript").value("text", ""), Not(HasSubstr("Zebedee")));
}

TEST_F(Erasure, AnOpenScreenGetsItsNewPlaceInTheTopTen) {
  win_at_break(joined("Zebedee"));
  wait(1s);
  game({&ada});
  ada.probe(target_of(0));
  EXPECT_EQ(ada.at("/results/0/board_rank"), 2);
  erase("Zebedee");
  EXPECT_EQ(ada.at("/results/0/board_rank"), 1);
}

TEST_F(Erasure, ASeatThatWasLeftLosesTheNameToo) {
  Client& zebedee = player("Zebedee");
  game({&ben, &zebedee}, known_targets(2));
  ben.probe("see");
  zebedee.probe("cat");
  enter({&zebedee});
  erase("Zebedee");
  EXPECT_THAT(to_text({ben.view, ben.ok("game.transcript")}), Not(HasSubstr("Zebedee")));
  EXPECT_EQ(files_with("Zebedee"), Files());
}

TEST_F(Erasure, TheEndOfARoundDoesNotBringAScoreBack) {
  Client& zebedee = joined("Zebedee");
  game_id = "bog";
  game({&ben, &zebedee});
  act(zebedee, {{"type", "done"}});
  erase("Zebedee");
  act(ben, {{"type", "done"}});
  EXPECT_EQ(database().number("SELECT count(*) FROM results WHERE name != 'Ben'"), 0);
}

TEST_F(Erasure, AClassmateWhoHasTakenThePlayerOverLosesNothing) {
  Client& first = joined("Zebedee");
  win_at_break(first);
  const auto before_sharing = daily_copy();
  Client& second = renamed(first, "Dora");
  win_at_break(second);
  enter({&second});
  erase("Zebedee");
  EXPECT_EQ(files_with("Zebedee"), Files());
  EXPECT_EQ(public_names(), Json::array({"Dora"}));
  EXPECT_EQ(second.close_code, std::nullopt);
  EXPECT_EQ(pupil_names(), Json::array({"Dora"}));
  restore(before_sharing);
  EXPECT_EQ(greeting(second.token, "Dora"), "ok");
}

TEST_F(Erasure, AClassmateWhoHadThePlayerBeforeKeepsTheirScores) {
  Client& first = joined("Dora");
  win_at_break(first);
  Client& second = renamed(first, "Zebedee");
  win_at_break(second);
  enter({&second});
  erase("Zebedee");
  EXPECT_EQ(greeting(second.token, "Zebedee"), "erased");
  EXPECT_EQ(public_names(), Json::array({"Dora"}));
  EXPECT_EQ(files_with("Zebedee"), Files());
}

TEST_F(Erasure, TheExportHasWhatWouldGoFromOutsideLessons) {
  Client& first = joined("Dora");
  win_at_break(first);
  Client& second = renamed(first, "Zebedee");
  win_at_break(second);
  second.ok("level.save", {{"level", 8}, {"rules", {{"name", "Present"}, {"tenses", {"pres"}}}}});
  enter({&second});
  win_at_break(ada);

  const Json own = teach("GET", in_class("/pupils/" + id_of_pupil("Zebedee") + "/export"));
  EXPECT_EQ(column(own.at("own_results"), "name"), Json::array({"Zebedee"}));
  EXPECT_EQ(column(own.at("own_levels"), "level"), Json::array({8}));
  EXPECT_EQ(teach("GET", in_class("/pupils/" + id_of_pupil("Dora") + "/export")).at("own_levels"), Json::array());
  EXPECT_EQ(column(teach("GET", in_class("/export")).at("own_results"), "name"), Json({"Dora", "Zebedee"}));
}

TEST_F(Erasure, ANamesakeLosesNothing) {
  Client& erased = joined("Sam");
  Client& at_first = player("Sam");
  Client& outsider = player("Sam");
  for (Client* sam : {&at_first, &outsider}) win_at_break(*sam);
  EXPECT_EQ(knock(at_first), "name_taken");
  Client& classmate = renamed(at_first, "Sam Brown");
  enter({&classmate});
  erase("Sam");
  EXPECT_EQ(greeting(erased.token, "Sam"), "erased");
  EXPECT_EQ(public_names(), Json::array({"Sam", "Sam"}));
  EXPECT_EQ(classmate.outcome("ping"), "ok");
  EXPECT_EQ(outsider.outcome("ping"), "ok");
}

TEST_F(Erasure, APupilWhoIsAlsoInAnotherClassKeepsTheirPlayerUntilBothAreErased) {
  Client& zebedee = joined("Zebedee");
  win_at_break(zebedee);
  const std::string other = "classes/" + teach("POST", "classes", {{"name", "Latin 8b"}}).value("id", "");
  zebedee.ok("room.join", {{"room", teach("POST", other + "/lessons").at("code")}});
  teach("DELETE", in_class());
  EXPECT_EQ(zebedee.at("/seats/0/name"), "Zebedee");
  EXPECT_EQ(public_names(), Json::array({"Zebedee"}));
  teach("DELETE", other);
  EXPECT_EQ(files_with("Zebedee"), Files());
}

TEST_F(Erasure, AFailedCommitErasesNothing) {
  Client& zebedee = joined("Zebedee");
  const std::string pupil = in_class("/pupils/" + id_of_pupil("Zebedee"));
  break_storage();
  EXPECT_EQ(attempt("DELETE", pupil), "storage_failed");
  mend_storage();
  crash();
  EXPECT_EQ(greeting(zebedee.token, "Zebedee"), "ok");
  EXPECT_EQ(pupil_names(), Json::array({"Zebedee"}));
}

TEST_F(Erasure, ACrashAfterTheFirstCommitIsFinishedAtTheNextStart) {
  Client& zebedee = joined("Zebedee");
  game({&zebedee, &ben}, known_targets(2));
  daily_copy();
  const std::string pupil = id_of_pupil("Zebedee");
  runtime().hold_writer(true);
  school().erasure().erase_pupil(class_id, pupil);
  runtime().run_until_idle();
  runtime().run_writer_only();
  crash();
  ben.reconnect();
  backups().tick();
  wait(2s);
  EXPECT_EQ(files_with("Zebedee"), Files());
  EXPECT_THAT(files_with(pupil), testing::Contains("erased-ids"));
  EXPECT_EQ(ben.probe("cat"), "found");
}

// SQLite leaves old copies of rows in the pages that it has moved them from.
TEST_F(Erasure, NoOldCopyOfARowIsLeftInAPage) {
  Client& zebedee = joined("Zebedee");
  database().run_script("PRAGMA wal_checkpoint(TRUNCATE)");
  const int64_t middle_of_a_page = database().number(
      "SELECT (rootpage - 0.5) * page_size FROM sqlite_schema, pragma_page_size WHERE name = 'results'");
  while_down([&] {
    std::fstream(database_file(), std::ios::in | std::ios::out | std::ios::binary).seekp(middle_of_a_page) << "Zebedee";
  });
  zebedee.reconnect();
  erase("Zebedee");
  win_at_break(player("Dora"));
  EXPECT_EQ(files_with("Zebedee"), Files());
  EXPECT_THAT(database().query("PRAGMA integrity_check").texts(), ElementsAre("ok"));
}

TEST_F(Erasure, ALongReadHoldsUpTheWipingButNoMove) {
  joined("Zebedee");
  game({&ada}, known_targets(1));
  store::Database reader(database_file(), store::Database::Access::read);
  reader.run_script("BEGIN; SELECT count(*) FROM players");
  // With a busy handler at work, the writer would sleep for weeks.
  database().run_script("PRAGMA busy_timeout = 2000000000");
  erase("Zebedee");
  EXPECT_EQ(ada.probe("day"), "even");
  EXPECT_NE(files_with("Zebedee"), Files());
  reader.run_script("COMMIT");
  wait(2s);
  EXPECT_EQ(files_with("Zebedee"), Files());
}

}  // namespace
}  // namespace ludus::test

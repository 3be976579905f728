// What erasing, restoring and dropping players do to those who have signed in with a card.

#include "server/store/idle_players.hpp"
#include "tests/server/support/homework_class.hpp"

namespace ludus::test {
namespace {

class CardPrivacy : public HomeworkClass {
 protected:
  CardPrivacy() { enrol("Zebedee Quill\n"); }

  std::string try_card(Client& client, const std::string& name) {
    return client.outcome("class.enter", {{"code", cards.at(name).at("code")}, {"own", true}});
  }

  // The client takes the name that the class sees.
  Client& under_shown_name(Client& client) {
    return renamed(client, client.ok("class.page").at("pupil").at("shown_name"));
  }

  void erase_holder(const std::string& name) { teach("DELETE", in_class("/pupils/" + id_of(name))); }
};

TEST_F(CardPrivacy, ADeviceLosesItsNameAndTokenLongAfterTheSignInHasEnded) {
  Client& device = renamed(signed_in("Zebedee Quill"), "Zebbo");
  win_at_break(device);
  device.ok("class.leave");
  crash();
  erase_holder("Zebedee Quill");
  EXPECT_EQ(greeting(device.token, "Zebbo"), "erased");
  EXPECT_EQ(files_with("Zeb"), Files());
  EXPECT_EQ(try_card(player("Finder"), "Zebedee Quill"), "bad_card");
}

TEST_F(CardPrivacy, ASharedComputerKeepsItsOwnNameAndTheClassmatesGame) {
  const int64_t assignment = assign();
  Client& library = signed_in("Zebedee Quill");
  start_work(library, assignment);
  answer_next(library, true);
  ASSERT_EQ(try_card(library, "Ada"), "ok");
  start_work(library, assignment);
  answer_next(library, true, 2);
  erase_holder("Zebedee Quill");
  EXPECT_EQ(files_with("Zebedee"), Files());
  crash();
  library.reconnect();
  play_out(library);
  EXPECT_EQ(on_page(library, assignment).at("right"), 5);
}

TEST_F(CardPrivacy, OnASharedComputerEachHandedOutNameGoesWithItsOwnPupil) {
  teach("PATCH", in_class(), {{"handed_out_names", true}});
  Client& first = under_shown_name(signed_in("Zebedee Quill"));
  win_at_break(first);
  ASSERT_EQ(try_card(first, "Ada"), "ok");
  Client& second = under_shown_name(first);
  win_at_break(second);
  const Json adas = second.ok("class.page").at("pupil").at("shown_name");
  erase_holder("Zebedee Quill");
  EXPECT_EQ(public_names(), Json::array({adas}));
  EXPECT_EQ(second.outcome("class.page"), "ok");
}

TEST_F(CardPrivacy, AShortenedNameOnASharedComputerGoesAndTheClassmateSignsInAgain) {
  const std::string long_name = "Xanthippe Featherstonehaugh-Cholmondeley";
  enrol(long_name + '\n');
  const int64_t assignment = assign();
  for (const bool is_restored : {false, true}) {
    SCOPED_TRACE(is_restored);
    if (is_restored) enrol(long_name + '\n');
    Client& library = under_shown_name(signed_in(long_name));
    ASSERT_EQ(try_card(library, is_restored ? "Ben" : "Ada"), "ok");
    start_work(library, assignment);
    answer_next(library, true, 2);
    const auto copy = download();
    erase_holder(long_name);
    if (is_restored) restore(copy);
    EXPECT_EQ(greeting(library.token, "Library"), "erased");
    EXPECT_EQ(files_with("Xanthippe"), Files());

    Client& home = signed_in(is_restored ? "Ben" : "Ada");
    EXPECT_EQ(database().number("SELECT count(*) FROM sign_ins JOIN players ON id = player WHERE name = 'Erased'"), 0);
    EXPECT_EQ(on_page(home, assignment).at("running"), true);
    start_work(home, assignment);
    play_out(home);
    EXPECT_EQ(on_page(home, assignment).at("tries"), 5);
  }
}

TEST_F(CardPrivacy, OnlyTheClassesExportHasAStrangerWhoWasRefusedAtTheDoor) {
  code = teach("POST", in_class("/lessons")).at("code");
  EXPECT_EQ(knock(player("Xanthe")), "not_on_roster");
  EXPECT_EQ(column(teach("GET", in_class("/export")).at("players"), "name"), Json::array({"Xanthe"}));
  EXPECT_EQ(teach("GET", in_class("/pupils/" + id_of("Ada") + "/export")).at("players"), Json::array());
}

TEST_F(CardPrivacy, AFailedCommitLeavesTheCardAndTheGame) {
  Client& device = signed_in("Zebedee Quill");
  start_work(device, assign());
  break_storage();
  EXPECT_NE(attempt("DELETE", in_class("/pupils/" + id_of("Zebedee Quill"))), "ok");
  mend_storage();
  wait(2s);
  play_out(device);
  EXPECT_EQ(last_push(device, "mark").at("mark").at("status"), "done");
  crash();
  EXPECT_EQ(try_card(player("Home"), "Zebedee Quill"), "ok");
}

TEST_F(CardPrivacy, ARestoreBringsBackNoReplacedOrWithdrawnCardAndNoneOfItsDevices) {
  const int64_t assignment = assign();
  Client& finder = signed_in("Ada", true);
  code = teach("POST", in_class("/lessons")).at("code");
  enter({&finder});
  start_work(finder, assignment);
  answer_next(finder, true);
  const auto downloaded = download();
  const auto own_copy = daily_copy();
  const auto lost = cards;
  issue_cards({{"pupils", {id_of("Ada")}}});
  teach("DELETE", in_class("/pupils/" + id_of("Ben") + "/card"));
  EXPECT_EQ(ask(own_copy, "SELECT count(*) FROM cards"), 2);
  cards = lost;

  for (const auto& copy : {downloaded, own_copy}) {
    restore(copy);
    EXPECT_EQ(try_card(player("Finder"), "Ada"), "bad_card");
    EXPECT_EQ(try_card(player("Finder"), "Ben"), "bad_card");
    EXPECT_EQ(try_card(player("Home"), "Cy"), "ok");
    EXPECT_FALSE(finder.reconnect().contains("room"));
    EXPECT_EQ(finder.outcome("class.page"), "no_card");
    EXPECT_EQ(teach("GET", in_class()).at("pupils").at(0).at("devices"), Json::array());
  }
  issue_cards();
  EXPECT_EQ(on_page(signed_in("Ada"), assignment).at("running"), true) << "her game waits for her new card";
}

TEST_F(CardPrivacy, ACardThatAMergeHandsOnIsNotRevoked) {
  teach("DELETE", in_class("/pupils/" + id_of("Ben") + "/card"));
  teach("POST", in_class("/pupils/" + id_of("Ada") + "/merge"), {{"into", id_of("Ben")}});
  restore(download());
  EXPECT_EQ(signed_in("Ada").ok("class.page").at("pupil").at("name"), "Ben");
}

TEST_F(CardPrivacy, APlayerWhoIsSignedInIsNeverDroppedAsIdle) {
  Client& home = signed_in("Ada", true);
  database().run(
      "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ?)"
      " INSERT INTO players (id, token_hash, name, created_at) SELECT 'x' || n, 'x' || n, 'Stranger', ? FROM numbers",
      store::max_idle_players, runtime().wall_time() + 1s);
  crash();
  wait(2s);
  EXPECT_EQ(greeting(cy.token, "Cy"), "bad_token");
  home.reconnect();
  EXPECT_EQ(home.outcome("class.page"), "ok");
}

}  // namespace
}  // namespace ludus::test

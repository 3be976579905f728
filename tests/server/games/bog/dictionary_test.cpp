#include "tests/server/support/bog_table.hpp"

namespace ludus::test {
namespace {

class BogDictionary : public BogTable {
 protected:
  // Sorted, and long enough to be stored in three parts.
  static std::string long_list() {
    std::string list = "vat\n";
    for (char letter = 'a'; letter <= 'z'; ++letter) list += std::string(12'000, 'z') + letter + '\n';
    return list;
  }

  // Starts a replacement, and returns while its first part is on its way to the disk.
  void begin_replacing(const std::string& list) {
    runtime().hold_writer(true);
    api().handle(admin_request("PUT", "dictionary", list), [this](const auto& given) { status = given.status; });
    runtime().run_until_idle();
  }

  void finish_one_commit() {
    runtime().run_writer_only();
    runtime().run_until_idle();
  }

  int64_t stored_parts() { return database().number("SELECT count(*) FROM dictionary_parts"); }
  std::string exported() { return as_admin("GET", "dictionary/words").body; }

  std::optional<int> status;
};

TEST_F(BogDictionary, TheDefaultHasOverAHundredThousandWords) {
  const Json summary = as_admin("GET", "dictionary").json();
  EXPECT_EQ(summary.at("source"), "built_in");
  EXPECT_GT(summary.at("words"), 100'000);
  EXPECT_EQ(std::ranges::count(exported(), '\n'), summary.at("words"));
}

TEST_F(BogDictionary, CanBeReplacedExportedAndRestored) {
  const Json report = as_admin("PUT", "dictionary", "\xEF\xBB\xBFvat\r\n\r\nBat\r\n acdt \r\ncrap\r\nvat").json();
  EXPECT_EQ(report.at("words"), 2);
  EXPECT_EQ(report.at("dropped").size(), 3U);
  EXPECT_EQ(report.at("dropped").at(0),
            (Json{{"reason", "name"}, {"count", 1}, {"first_line", 3}, {"first_text", "Bat"}}));
  crash();
  cy.reconnect();
  EXPECT_EQ(exported(), "acdt\nvat\n");
  EXPECT_THAT(words_dealt(on_known_board()), ElementsAre("vat", "acdt"));

  EXPECT_EQ(as_admin("DELETE", "dictionary").json().at("source"), "built_in");
  EXPECT_THAT(words_dealt(on_known_board()), testing::Contains("bat"));
  EXPECT_EQ(stored_parts(), 0);
  crash();
  EXPECT_EQ(as_admin("GET", "dictionary").json().at("source"), "built_in");
}

TEST_F(BogDictionary, AUselessListIsRefusedAndTheOldOneStays) {
  as_admin("PUT", "dictionary", "vat\n");
  for (const char* list : {"", "Paris\nRome\n", "%PDF-1.4"}) EXPECT_EQ(as_admin("PUT", "dictionary", list).status, 400);
  EXPECT_EQ(exported(), "vat\n");
}

TEST_F(BogDictionary, ARunningGameKeepsTheWordsThatItStartedWith) {
  game({&ada}, on_known_board());
  as_admin("PUT", "dictionary", "acdt\n");
  crash();
  ada.reconnect();
  EXPECT_EQ(enter(ada, "vat"), 1);
  EXPECT_EQ(enter(ada, "acdt"), "unknown_word");
}

TEST_F(BogDictionary, TargetWordKeepsItsOwnProbes) {
  as_admin("PUT", "dictionary", "vat\n");
  game_id = "target-word";
  game({&ada}, known_targets(1));
  EXPECT_EQ(ada.probe("day"), "even");
}

TEST_F(BogDictionary, MovesAreStoredBetweenThePartsOfALongList) {
  game({&ada}, on_known_board());
  begin_replacing(long_list());
  ada.begin("game.act", {{"action", {{"type", "word"}, {"word", "bat"}}}});
  finish_one_commit();
  finish_one_commit();
  EXPECT_EQ(ada.reply().value().at("points"), 1);
  EXPECT_EQ(status, std::nullopt);
  runtime().hold_writer(false);
  runtime().run_until_idle();
  EXPECT_EQ(status, 200);
  crash();
  EXPECT_EQ(exported(), long_list());
}

TEST_F(BogDictionary, ACrashHalfWayLeavesTheOldOne) {
  as_admin("PUT", "dictionary", "bat\n");
  begin_replacing(long_list());
  finish_one_commit();
  crash();
  EXPECT_EQ(exported(), "bat\n");
  as_admin("PUT", "dictionary", "tab\n");
  EXPECT_EQ(stored_parts(), 1);
  crash();
  EXPECT_EQ(exported(), "tab\n");
}

TEST_F(BogDictionary, AFailureOfAnyCommitLeavesTheOldOne) {
  as_admin("PUT", "dictionary", "bat\n");
  for (int commits = 0; commits <= 3; ++commits) {
    begin_replacing(long_list());
    for (int commit = 0; commit < commits; ++commit) finish_one_commit();
    break_storage();
    runtime().hold_writer(false);
    runtime().run_until_idle();
    mend_storage();
    EXPECT_EQ(status, 503) << commits;
    EXPECT_EQ(exported(), "bat\n") << commits;
  }
}

TEST_F(BogDictionary, ChangesAreMadeInTheOrderAsked) {
  begin_replacing(long_list());
  runtime().hold_writer(false);
  as_admin("PUT", "dictionary", "tab\n");
  EXPECT_EQ(status, 200);
  EXPECT_EQ(exported(), "tab\n");
}

TEST_F(BogDictionary, ADamagedOneIsReportedAtStartUp) {
  as_admin("PUT", "dictionary", "bat\nvat\n");
  database().run_script("UPDATE dictionary_parts SET text = 'vat\nbat\n'");
  EXPECT_THAT([&] { crash(); }, testing::ThrowsMessage<store::StorageError>(HasSubstr("dictionary is damaged")));
}

TEST_F(BogDictionary, ARoomCanHaveAWordListOfItsOwnAndIsThenUnranked) {
  const Json id = as_admin("POST", "word-lists", "ACDT\nVAT\n").json().at("id");
  EXPECT_EQ(as_admin("POST", "word-lists", "vat\nacdt").json().at("id"), id);
  crash();
  cy.reconnect();
  EXPECT_THAT(words_dealt(on_known_board({{"word_list", id}})), ElementsAre("vat", "acdt"));
  cy.ok("room.again");
  EXPECT_THAT(cy.view.value("unranked_reason", ""), HasSubstr("word list"));
  finish(cy);
  EXPECT_EQ(as_admin("GET", "dictionary").json().at("source"), "built_in");

  for (size_t count = 0; count < words::max_word_lists; ++count)
    as_admin("POST", "word-lists", std::string(3 + count, 'a'));
  EXPECT_EQ(cy.outcome("room.again"), "bad_option");
  EXPECT_EQ(stored_parts(), int64_t{words::max_word_lists});
}

}  // namespace
}  // namespace ludus::test

// Lists that an earlier reader has read, or that an earlier format kept only as text.

#include "server/words/lists/stored_form.hpp"
#include "tests/server/store/released_formats.hpp"
#include "tests/server/support/course.hpp"
#include "tests/server/support/latin_table.hpp"

namespace ludus::test {
namespace {

class Rereading : public LatinTable {
 protected:
  // Each text becomes a vocabulary of the server's in format 6, named by its place.
  void upgrade_with(const std::vector<std::string>& texts) {
    while_down([&] {
      for (const char* suffix : {"", "-wal", "-shm"}) std::filesystem::remove(database_file().string() + suffix);
      store::Database old(database_file(), store::Database::Access::write);
      old.run_script(std::string(find_embedded(embedded::released_formats(), "6.sql").value()));
      for (int64_t place = 0; const std::string& text : texts) {
        old.run("INSERT INTO vocabularies VALUES (?1, ?1, ?2)", place++, text);
      }
    });
  }

  Json report(const std::string& name = "0") { return as_admin("GET", "vocabularies/" + name).json(); }
  int64_t outdated() { return database().number("SELECT count(*) FROM lists WHERE reader = 0"); }

  // As if an earlier reader had read the lists as they are stored, from this text.
  void make_outdated(const std::string& text) {
    database().run("UPDATE lists SET reader = 0, text = ?", text);
    crash();
  }
};

TEST_F(Rereading, ALineThatWasMisreadIsNotDealtAndANoteStaysUntilTheListIsSaved) {
  const std::string text =
      "\"hircus, hircī, m.\",4,goat\n\"hic, haec, hoc\",4,\"this, he, she, it\"\nopus est (+ abl.),6,there is a need\n"
      "\"vacca, vaccae, f.\",6,cow\nxyzzy,6,boat\n\"ligo, ligonis, m.\",7,hoe\n";
  upgrade_with({text});
  EXPECT_EQ(outdated(), 1) << "the start does not wait for the reader";
  wait(0s);
  EXPECT_EQ(outdated(), 0);
  const Json read = report();
  EXPECT_EQ(read.at("text"), text);
  EXPECT_EQ(Json({read.at("nouns"), read.at("entries"), read.at("macrons")}), Json({3, 3, false}));
  EXPECT_THAT(to_text(read.at("problems")), HasSubstr("xyzzy"));
  EXPECT_THAT(to_text(read.at("notes")), HasSubstr("read anew"));
  crash();
  EXPECT_EQ(report(), read);
  as_admin("PUT", "vocabularies/0", text);
  EXPECT_THAT(to_text(report().at("notes")), testing::Not(HasSubstr("read anew")));
}

TEST_F(Rereading, NoRequestWaitsForItAndACrashOnlyPutsItOff) {
  runtime().jammed_pool = Pool::backups;
  upgrade_with({course, course});
  game_id = "dracones";
  Client& dee = player("Dee");
  game({&dee}, {{"vocabulary", "1"}, {"chapters", {"1"}}, {"layout", "small"}});
  EXPECT_EQ(get("/api/v1/vocabularies").json().at("/vocabularies/1/entries"_json_pointer), 16);
  const Json early = report();
  EXPECT_EQ(outdated(), 2);
  runtime().jammed_pool.reset();
  crash();
  wait(0s);
  EXPECT_EQ(outdated(), 0);
  EXPECT_EQ(report(), early);
}

TEST_F(Rereading, ATextThatGivesNoWordOrIsRefusedIsKeptWithTheCause) {
  std::string too_long;
  for (size_t line = 0; line <= latin::max_vocabulary_rows; ++line) too_long += "vacca, vaccae, f.\n";
  upgrade_with({too_long, "xyzzy\n", course});
  wait(0s);
  EXPECT_EQ(outdated(), 0);
  EXPECT_EQ(report("0").at("text"), too_long);
  EXPECT_THAT(to_text(report("0").at("notes")), testing::ContainsRegex("could not read.*3,?000"));
  EXPECT_EQ(report("1").at("text"), "xyzzy\n");
  EXPECT_THAT(to_text(report("1").at("notes")), HasSubstr("found no word"));
}

TEST_F(Rereading, AListOfTodaysReaderIsPlayedAndReportedAsItIsStored) {
  const Json words = as_admin("PUT", "vocabularies/0", course).json().at("words");
  database().run("UPDATE lists SET text = 'xyzzy'");
  crash();
  wait(0s);
  EXPECT_EQ(report().at("words"), words);
  game_id = "parimpar";
  Client& dee = player("Dee");
  game({&dee}, {{"vocabulary", "0"}});
  EXPECT_EQ(dee.at("/phase"), "playing");
}

TEST_F(Rereading, CorrectionsHoldAndTheOtherLinesAreReadAgain) {
  net::HttpRequest request = admin_request(
      "PUT", "vocabularies/0", R"({"text":"xyzzy\n","corrections":[{"source":"xyzzy","entry":"vacca, vaccae, f."}]})");
  request.headers.content_type = "application/vnd.ludus.list+json";
  EXPECT_EQ(http(request).json().at("entries"), 1);
  make_outdated("xyzzy\nhircus, hircī, m.\n");
  wait(0s);
  EXPECT_EQ(report().at("entries"), 2);
}

TEST_F(Rereading, AListOfTheFirstReaderGainsItsPronounsAndLosesNothing) {
  const std::string text =
      "Stage 1\ncūria, -ae, f.: hall\nhic, haec, hoc: this\nStage 2\nmīlēs, mīlitis, m.: soldier\n";
  Json expected = as_admin("PUT", "vocabularies/0", text).json().at("words");
  ASSERT_EQ(expected.size(), 2U) << "a built-in word has other macrons";

  // The first reader kept pronouns as text. It is as if it had not known mīles either.
  words::ListReading earlier = latin::read_vocabulary({.text = text});
  earlier.words.at(1).inflected.reset();
  earlier.problems.clear();
  const std::string source = "mīlēs, mīlitis, m.: soldier";
  earlier.words.push_back(
      {5, source, latin::Part::noun, "mīlēs, mīlitis, m.", "soldier", "2", latin::read_entry(source).word});
  database().run("UPDATE lists SET reader = 1, reading = ?", words::stored_reading(earlier));
  crash();
  wait(0s);

  const Json read = report();
  expected.push_back({{"line", 5},
                      {"source", source},
                      {"entry", "mīlēs, mīlitis, m."},
                      {"part", "noun"},
                      {"inflects", true},
                      {"meaning", "soldier"},
                      {"chapter", "2"}});
  EXPECT_EQ(read.at("words"), expected);
  EXPECT_EQ(read.at("/words/1/inflects"_json_pointer), true);
  EXPECT_EQ(Json({read.at("chapters"), read.at("macrons"), read.at("problems")}),
            Json::parse(R"([["1", "2"], true, []])"));
}

TEST_F(Rereading, AListKeepsItsMacronsIfTheNewReaderWouldHideThem) {
  as_admin("PUT", "vocabularies/0", "cūria, -ae, f.\n");
  database().run("UPDATE lists SET reader = 1, text = 'curia, curiae, f.'");
  crash();
  wait(0s);
  EXPECT_EQ(report().at("/words/0/entry"_json_pointer), "cūria, cūriae, f.");
}

TEST_F(Rereading, AListThatIsSavedMeanwhileIsNotOverwritten) {
  upgrade_with({course});
  // The old text is read, and its new reading waits behind the teacher's write.
  api().handle(admin_request("PUT", "vocabularies/0", "vacca, vaccae, f.\n"), [](const net::HttpResponse&) {});
  runtime().hold_writer(true);
  runtime().run_until_idle();
  runtime().hold_writer(false);
  wait(0s);
  EXPECT_EQ(report().at("entries"), 1);
  EXPECT_THAT(to_text(report().at("notes")), testing::Not(HasSubstr("read anew")));
}

TEST_F(Rereading, AFailedCommitLeavesTheListForTheNextStart) {
  upgrade_with({course});
  break_storage();
  wait(0s);
  mend_storage();
  wait(10s);
  EXPECT_EQ(outdated(), 1);
  EXPECT_EQ(report().at("entries"), 16);
  crash();
  wait(0s);
  EXPECT_EQ(outdated(), 0);
}

}  // namespace
}  // namespace ludus::test

// Every table that knows of a pupil is in the export and in erasure. These tests find the tables by themselves, so a
// new one fails them until Zebedee Quill has done whatever fills it, and until export and erasure cover it.

#include "server/store/class_export.hpp"
#include "tests/server/support/census.hpp"
#include "tests/server/support/homework_class.hpp"

namespace ludus::test {
namespace {

class Completeness : public HomeworkClass {
 protected:
  using Tables = Census::Tables;
  using Texts = Census::Texts;

  static constexpr const char* name = "Zebedee Quill";

  Completeness() {
    fill_what_is_nobodys();
    enrol(std::string(name) + '\n');
    issue_cards({{"pupils", {id_of(name)}}});  // the first was lost
    ids.push_back(id_of(name));
    do_homework_of_last_year();
    come_under_another_name();
    play_at_break();
    leave_homework_open();
    sit_in_a_lesson();
    wait(rooms::clock_save_interval);
  }

  // All by which a row can be known for the pupil's. The players are last, since their bare ids outlive an erasure.
  Texts personal_traces() const { return joined_texts({ids, secrets, homework_rooms}); }
  Texts all_traces() const { return joined_texts({personal_traces(), players}); }

  Tables left_out_of_export(const std::optional<std::string>& pupil) {
    const auto read = [&](store::Database& db) { return store::export_class(db, class_id, pupil); };
    return Census(download()).tables_ignored_by(read, pupil ? all_traces() : joined_texts({all_traces(), {class_id}}));
  }

  // The list of erasures keeps ids for good.
  Tables left_out_of_erasure(const std::filesystem::path& file, const Texts& more = {}) const {
    Tables tables = Census(file).tables_that_hold(joined_texts({personal_traces(), more}));
    tables.erase("erased");
    return tables;
  }

  // Those that the story has not filled, and those that are made for people but have nothing of this pupil.
  Tables out_of_sight() {
    Census census(download());
    Tables tables = census.tables_with_a_column_like({"pupil", "player", "device"});
    for (const std::string& table : census.tables_that_hold(all_traces())) tables.erase(table);
    tables.merge(census.empty_tables());
    return tables;
  }

  void expect_no_secret_in_any_file() const {
    for (const std::string& secret : secrets) EXPECT_EQ(files_with(secret), Files()) << secret;
  }

  void erase_the_pupil() { teach("DELETE", in_class("/pupils/" + id_of(name))); }

  Texts ids;
  Texts secrets{"Zebedee", "Quill", "Zebbo", "xylophone"};
  Texts homework_rooms;
  Texts players;

 private:
  static Texts joined_texts(std::initializer_list<Texts> lists) {
    Texts all;
    for (const Texts& list : lists) all.insert(all.end(), list.begin(), list.end());
    return all;
  }

  Client& noted(Client& client) {
    players.push_back(rooms().players().in_memory(client.token)->id);
    return client;
  }

  // It takes the pupil's name, as a client may.
  Client& new_device() { return noted(renamed(signed_in(name, true), name)); }

  static Json typing() {
    return {{"kinds", Json::array({"meaning"})}, {"answering", "type"}, {"vocabulary", "Ours"}, {"questions", 5}};
  }

  // The key makes the room keep its reply.
  static void type_wrongly(Client& client, const std::string& text) {
    const Json action = {{"type", "answer"}, {"question", client.at("/state/question/id")}, {"text", text}};
    client.ok("game.act", {{"action", action}, {"key", text}});
  }

  void fill_what_is_nobodys() {
    set_targets("cat\ndog\nsee\n");
    as_admin("PUT", "dictionary", "vat\nbrace\ndebit\n");
    teach("PUT", in_class("/vocabularies/Ours"),
          "rēx, rēgis, m.: king\nvia, viae, f.: road\nnāvis, nāvis, f.: ship\nhortus, hortī, m.: garden\n"
          "templum, templī, n.: temple");
    teach("PUT", in_class("/levels/8"), {{"rules", {{"name", "Present"}, {"tenses", {"pres"}}}}});
  }

  void do_homework_of_last_year() {
    Client& device = new_device();
    start_work(device, assign({{"options", typing()}}));
    type_wrongly(device, "xylophone street");
    play_out(device);
    device.ok("class.leave");
    teach("POST", in_class("/move-up"), {{"name", "Latin 8b"}});
  }

  void come_under_another_name() {
    teach("PATCH", in_class(), {{"roster_only", false}});
    code = teach("POST", in_class("/lessons")).at("code");
    Client& device = noted(joined("Zebbo"));
    ids.push_back(id_of_pupil("Zebbo"));
    begin_bog();
    EXPECT_EQ(find_word(device, "vbio", "propose"), "ok");
    stop();
    begin("target-word");
    EXPECT_EQ(device.probe(target_of(0)), "found");
    teach("DELETE", in_lesson());
    teach("POST", in_class("/pupils/" + ids.back() + "/merge"), {{"into", id_of(name)}});
  }

  void play_at_break() {
    Client& device = new_device();
    win_at_break(device);
    device.ok("level.save", {{"level", 8}, {"rules", {{"name", "Zebbo's"}, {"tenses", {"pres"}}}}});
    game({&device});
    device.quit();
  }

  // One game is over but still shown, one is put aside, and the practice is being played.
  void leave_homework_open() {
    for (const bool is_played_out : {true, false}) {
      Client& device = new_device();
      start_work(device, assign({{"options", typing()}}));
      homework_rooms.push_back(device.at("/code"));
      type_wrongly(device, "xylophone lane");
      if (is_played_out) {
        play_out(device);
      } else {
        device.ok("room.leave");
      }
    }
    Client& device = new_device();
    device.ok("practice.start");
    homework_rooms.push_back(device.at("/code"));
    answer_next(device, false);
  }

  void sit_in_a_lesson() {
    code = teach("POST", in_class("/lessons")).at("code");
    Client& device = new_device();
    enter({&device, &ada});
    begin("verba", typing());
    type_wrongly(device, "xylophone house");
    const std::string word = ada.at("/state/question/prompt");
    type_wrongly(ada, "overlord");
    teach("POST", in_class("/answers/accepted"),
          {{"kind", "meaning"}, {"skill", "meaning:" + word}, {"text", "overlord"}});
  }
};

TEST_F(Completeness, TheStoryFillsEveryTable) {
  EXPECT_EQ(out_of_sight(), Tables()) << "Have the pupil do what fills these.";
}

TEST_F(Completeness, BothExportsReadEveryTableThatNamesThePupil) {
  EXPECT_EQ(left_out_of_export(id_of(name)), Tables()) << "Add these to class_export.cpp.";
  EXPECT_EQ(left_out_of_export(std::nullopt), Tables()) << "Add these to class_export.cpp.";
}

TEST_F(Completeness, ThePupilsExportHasEachTraceButNoHashAndNoClassmate) {
  const std::string exported = to_text(teach("GET", in_class("/pupils/" + id_of(name) + "/export")));
  for (const Texts& traces : {ids, secrets, players}) {
    for (const std::string& trace : traces) EXPECT_THAT(exported, HasSubstr(trace));
  }
  for (const std::string& theirs : {id_of("Ada"), std::string("\"Ada\""), std::string("overlord")}) {
    EXPECT_THAT(exported, Not(HasSubstr(theirs)));
  }
  const std::string of_class = to_text(teach("GET", in_class("/export")));
  for (const std::string& hidden : database()
                                       .query("SELECT code_hash FROM cards UNION SELECT token_hash FROM players"
                                              " UNION SELECT state ->> 'projector' FROM lessons WHERE state NOT NULL")
                                       .texts()) {
    EXPECT_THAT(exported + of_class, Not(HasSubstr(hidden)));
  }
}

TEST_F(Completeness, ErasingThePupilClearsEveryTableOfTheDatabaseAndOfItsCopies) {
  const auto own_copy = daily_copy();
  const auto downloaded = download();
  erase_the_pupil();
  EXPECT_EQ(left_out_of_erasure(database_file()), Tables()) << "Add these to pupil_data.cpp or erasure.cpp.";
  EXPECT_EQ(left_out_of_erasure(own_copy), Tables());
  expect_no_secret_in_any_file();

  restore(downloaded);
  EXPECT_EQ(left_out_of_erasure(database_file()), Tables());
  expect_no_secret_in_any_file();
  teach("DELETE", in_lesson());
  wait(rooms::tick_interval);
  EXPECT_EQ(Census(database_file()).tables_that_hold(players), (Tables{"erased", "players"}));
}

// A table whose rows refer only to a game or an assignment holds no trace to search for, but is found here.
TEST_F(Completeness, ErasingTheClassLeavesOnlyWhatIsTheServersOrTheTeachers) {
  const Tables lasting{"accepted_answers", "added_targets", "dictionaries", "dictionary_parts",    "erased",
                       "players",          "proposals",     "teachers",     "erased_target_lists", "used_targets"};
  const auto own_copy = daily_copy();
  const auto downloaded = download();
  teach("DELETE", in_class());
  EXPECT_EQ(left_out_of_erasure(own_copy, {class_id}), Tables());
  for (const bool is_restored : {false, true}) {
    if (is_restored) restore(downloaded);
    EXPECT_EQ(left_out_of_erasure(database_file(), {class_id}), Tables());
    EXPECT_EQ(Census(database_file()).tables_with_rows(), lasting);
    expect_no_secret_in_any_file();
  }
}

TEST_F(Completeness, ANewTableIsFoundByItsRowsByItsColumnsOrByBeingEmpty) {
  database().run_script(fmt::format(R"(
      CREATE TABLE detentions (who TEXT); INSERT INTO detentions VALUES ('{}');
      CREATE TABLE notes (json TEXT); INSERT INTO notes VALUES ('["Ask {} about it."]');
      CREATE TABLE prizes (pupil TEXT); INSERT INTO prizes VALUES ('{}');
      CREATE TABLE never_filled (anything TEXT);)",
                                    id_of(name), name, id_of("Ada")));
  EXPECT_EQ(out_of_sight(), (Tables{"never_filled", "prizes"}));
  EXPECT_EQ(left_out_of_export(id_of(name)), (Tables{"detentions", "notes"}));
  erase_the_pupil();
  EXPECT_EQ(left_out_of_erasure(database_file()), (Tables{"detentions", "notes"}));
}

}  // namespace
}  // namespace ludus::test

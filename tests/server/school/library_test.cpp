#include "common/latin/built_in.hpp"
#include "common/latin/inflect.hpp"
#include "common/latin/topic.hpp"
#include "server/words/lists/owned_lists.hpp"
#include "server/words/lists/stored_form.hpp"
#include "tests/server/support/course.hpp"
#include "tests/server/support/erasing.hpp"

namespace ludus::test {
namespace {

class TeachersLibrary : public Erasing {
 protected:
  HttpResult send_as(const std::string& type, const std::string& target, const std::string& body) {
    return http({"PUT", "/api/v1/" + target, "Bearer " + key, body, {.content_type = type}});
  }
  HttpResult send_with_settings(const Json& body, const std::string& target = farm) {
    return send_as("application/vnd.ludus.list+json; charset=utf-8", target, to_text(body));
  }

  // "owner name" for each.
  static std::vector<std::string> labels(const Json& items) {
    std::vector<std::string> all;
    for (const Json& item : items) all.push_back(item.value("owner", "") + " " + item.value("name", ""));
    return all;
  }

  std::string a_noun_of_farm() {
    begin("dracones",
          {{"vocabulary", "farm"}, {"layout", "small"}, {"cases", {"nom", "gen", "dat", "acc", "abl", "voc"}}});
    std::string stem;
    for (const Json& tile : ada.at("/state/tiles")) {
      if (tile.at("kind") == "noun") stem = tile.value("text", "").substr(0, 4);
    }
    stop();
    return stem;
  }

  static constexpr const char* farm = "teacher/vocabularies/Farm";
  const std::string with_slip = "hircus, hircī, m.: goat\nvacca, vaccae, f.: cow\nxyzzy: boat\n";
  const Json boat = {{"source", "xyzzy: boat"}, {"entry", "nāvicula, nāviculae, f."}, {"meaning", "boat"}};
  const Json colleague = as_admin("POST", "teachers", R"({"name":"Magister"})").json();
};

TEST_F(TeachersLibrary, ANameMeansTheClassesListThenItsTeachersThenTheServers) {
  const auto list_with = [](const std::string& noun) { return noun + "\nrōscidus, rōscida, rōscidum\n"; };
  as_admin("PUT", "vocabularies/Farm", list_with("hircus, hircī, m."));
  teach("PUT", farm, list_with("taurus, taurī, m."));
  teach("PUT", in_class("/vocabularies/FARM"), list_with("porcus, porcī, m."));
  teach("PUT", "teacher/target-lists/Farm", "cow\n");
  enter({&ada});
  EXPECT_THAT(labels(teach("GET", "teacher/lists").at("lists")),
              ElementsAre("teacher Farm", "teacher Farm", "class FARM", "server Farm"));
  EXPECT_THAT(labels(teach("GET", in_class()).at("library")), ElementsAre("class FARM", "teacher Farm"));
  EXPECT_EQ(a_noun_of_farm(), "porc");
  EXPECT_EQ(teach("DELETE", in_class("/vocabularies/farm")).at("vocabularies"), Json::array());
  EXPECT_EQ(a_noun_of_farm(), "taur");
  teach("PUT", farm, list_with("caper, caprī, m.\ncaprus, caprī, m."));
  EXPECT_THAT(a_noun_of_farm(), testing::StartsWith("cap")) << "the list that was kept ready is not dealt again";
  teach("DELETE", farm);
  EXPECT_EQ(a_noun_of_farm(), "hirc");
  EXPECT_EQ(attempt("DELETE", farm), "not_found");
  EXPECT_EQ(teach("GET", std::string(farm) + "?owner=server").at("entries"), 2);
}

TEST_F(TeachersLibrary, AListServesEveryClassOfItsTeacherAndNobodyElse) {
  teach("PUT", farm, course);
  const Json item = {{"kind", "vocabulary"},
                     {"name", "Farm"},
                     {"owner", "teacher"},
                     {"class", nullptr},
                     {"entries", 16},
                     {"problems", 0},
                     {"chapters", {"1", "2", "3", "10"}}};
  EXPECT_EQ(teach("POST", "classes", {{"name", "Latin 8a"}}).at("library"), Json::array({item}));
  EXPECT_EQ(with_key(ada.token, "GET", farm).status, 401);
  EXPECT_EQ(get("/api/v1/vocabularies").json().at("vocabularies"), Json::array());
  EXPECT_EQ(cy.outcome("room.create", {{"game", "dracones"}, {"options", {{"vocabulary", "Farm"}}}}), "bad_option");

  key = colleague.at("key");
  EXPECT_EQ(teach("GET", "teacher/lists").at("lists"), Json::array());
  EXPECT_EQ(teach("POST", "classes", {{"name", "Greek"}}).at("library"), Json::array());
  for (const char* method : {"GET", "DELETE"}) EXPECT_EQ(attempt(method, farm), "not_found");
  EXPECT_EQ(attempt("PUT", in_class("/vocabularies/Farm"), course), "not_found");
}

TEST_F(TeachersLibrary, ACopyIsTheColleaguesOwnAndReplacesNothing) {
  const Json report = send_with_settings({{"text", with_slip}, {"corrections", {boat}}}).json();
  EXPECT_EQ(column(teach("GET", "teacher/lists").at("colleagues"), "name"), Json({"Magister", "Teacher"}));
  const std::string copy = "teacher/vocabularies/farm/copy";
  const std::string id = colleague.at("id");
  teach("POST", copy, {{"to", id}});
  EXPECT_EQ(attempt("POST", copy, {{"to", id}}), "name_taken");
  teach("POST", copy, {{"to", id}, {"name", "Barn"}});
  EXPECT_EQ(attempt("POST", copy, {{"to", "nobody"}}), "not_found");
  EXPECT_EQ(attempt("POST", "teacher/target-lists/farm/copy", {{"to", id}}), "not_found");
  teach("PUT", farm, "vacca, vaccae, f.\n");
  crash();
  EXPECT_EQ(with_key(colleague.at("key"), "GET", farm).json(), report);

  as_admin("DELETE", "teachers/" + id + "/key");
  EXPECT_EQ(teach("GET", "teacher/lists").at("colleagues").size(), 1U);
  EXPECT_EQ(attempt("POST", copy, {{"to", id}, {"name", "Shed"}}), "not_found");
}

TEST_F(TeachersLibrary, ACorrectionMendsItsLineForAsLongAsTheFileHasIt) {
  Json report = teach("PUT", farm, with_slip);
  EXPECT_EQ(report.at("/problems/0/source"_json_pointer), boat.at("source"));
  Json mended = report.at("settings");
  mended.update({{"text", report.at("text")}, {"corrections", {boat}}});
  EXPECT_EQ(send_with_settings(mended).json().at("problems"), Json::array());

  report = teach("PUT", farm, "xyzzy: boat\r\nhircus, hircī, m.: goat\r\ntaeda, taedae, f.: torch\r\n");
  EXPECT_EQ(report.at("/words/0/entry"_json_pointer), boat.at("entry"));
  EXPECT_EQ(teach("GET", farm).at("/settings/corrections"_json_pointer), Json::array({boat}));
  EXPECT_EQ(teach("PUT", farm, "hircus, hircī, m.: goat\n").at("/settings/corrections"_json_pointer), Json::array());
}

TEST_F(TeachersLibrary, TheQuerySetsColumnsSuggestionsAndMacrons) {
  const Json chosen = teach("POST", "teacher/previews/vocabulary?columns=entry,ignored,meaning", course);
  EXPECT_EQ(column(chosen.at("columns"), "role"), Json({"entry", "ignored", "meaning"}));
  EXPECT_EQ(chosen.at("chapters"), Json::array());
  EXPECT_EQ(chosen.at("/words/0/meaning"_json_pointer), "1");

  const std::string bare = std::string(course) + "navicula\tboat\t3\n";
  EXPECT_FALSE(teach("PUT", farm, bare).at("/problems/0/suggestion"_json_pointer).is_null());
  const Json confirmed = teach("PUT", std::string(farm) + "?confirm=all", bare);
  EXPECT_EQ(confirmed.at("problems"), Json::array());
  EXPECT_EQ(confirmed.at("/settings/corrections"_json_pointer).size(), 1U);

  const std::string unmarked = std::string(course) + "ligo, ligonis, m.\thoe\t3\n";
  EXPECT_EQ(teach("PUT", farm, unmarked).at("macrons"), true);
  const Json plain = teach("PUT", std::string(farm) + "?macrons=optional", unmarked);
  EXPECT_EQ(Json({plain.at("macrons"), plain.at("entries")}), Json({false, 17}));
}

TEST_F(TeachersLibrary, WhatIsWrongWithARequestIsNamedAndTheListStays) {
  const Json report = teach("PUT", farm, course);
  for (const char* query : {"?columns=verb", "?columns=surname", "?confirm=some", "?macrons=never"}) {
    EXPECT_EQ(attempt("PUT", farm + std::string(query), course), "bad_request") << query;
  }
  for (const auto& [body, named] : std::map<std::string, std::string>{
           {"[]", "JSON object"},
           {"{}", "text"},
           {R"({"text":"a","corrections":[1]})", "correction"},
           {R"({"text":"a","corrections":[{"source":"a"}]})", "entry"},
           {R"({"text":"a","corrections":[{"source":"a","entry":"b","part":"thing"}]})", "thing"},
           {R"({"text":"xyzzy"})", "nothing was stored"}}) {
    EXPECT_THAT(send_with_settings(Json::parse(body)).json().value("message", ""), HasSubstr(named)) << body;
  }
  EXPECT_THAT(send_with_settings({{"text", "cat"}, {"corrections", {boat}}}, "teacher/target-lists/A").body,
              HasSubstr("mended in its text"));
  EXPECT_EQ(attempt("PUT", farm, "caf\xE9"), "bad_request");
  break_storage();
  EXPECT_EQ(attempt("PUT", farm, with_slip), "storage_failed");
  EXPECT_EQ(attempt("DELETE", farm), "storage_failed");
  mend_storage();
  wait(10s);
  EXPECT_EQ(teach("GET", farm), report);
}

TEST_F(TeachersLibrary, AFileIsReadInTheEncodingThatItsRequestNames) {
  const Json report = send_as("text/csv; charset=windows-1252", farm, "vacca, vaccae, f.: K\xFChe\n").json();
  EXPECT_EQ(report.at("/words/0/meaning"_json_pointer), "Kühe");
}

TEST_F(TeachersLibrary, ASearchFindsEntriesAndMeaningsWhateverTheirCaseAndMacrons) {
  teach("PUT", farm, course);
  teach("PUT", "teacher/target-lists/Birds", "owl\nwren\n");
  const auto found = [this](const std::string& list, const char* text) {
    return column(teach("GET", list + "?search=" + text).at("words"), "line");
  };
  EXPECT_EQ(found(farm, "ROSCID"), Json::array({4}));
  EXPECT_EQ(found(farm, "t%C4%81ed"), Json::array({2}));
  EXPECT_EQ(found(farm, "hiding+place"), Json::array({16}));
  EXPECT_EQ(found("teacher/target-lists/Birds", "RE"), Json::array({2}));
}

TEST_F(TeachersLibrary, WordsThatNoGameDealsAreKept) {
  teach("PUT", farm, "saepe (adv.): often\nhic, haec, hoc: this\n");
  const Json report = teach("GET", farm);
  EXPECT_EQ(column(report.at("words"), "part"), Json({"adverb", "pronoun"}));
  EXPECT_EQ(Json({report.at("entries"), report.at("others")}), Json({0, 2}));
}

TEST_F(TeachersLibrary, EachOwnerHasALimitOfListsAndOfText) {
  for (int64_t count = 0; count < words::max_lists_per_class; ++count) {
    teach("PUT", in_class("/target-lists/" + std::to_string(count)), "cat");
  }
  EXPECT_EQ(attempt("PUT", in_class("/vocabularies/More"), course), "limit_reached");
  EXPECT_EQ(attempt("PUT", in_class("/target-lists/0"), "dog"), "ok");

  teach("PUT", farm, course);
  as_admin("PUT", "vocabularies/Farm", course);
  database().run("UPDATE lists SET bytes = ? WHERE key = 'farm'", words::max_list_bytes_per_owner);
  EXPECT_EQ(attempt("PUT", "teacher/target-lists/More", "cat"), "limit_reached");
  EXPECT_EQ(as_admin("PUT", "vocabularies/More", course).status, 413);
  EXPECT_EQ(attempt("PUT", farm, course), "ok");
}

TEST_F(TeachersLibrary, ErasingAClassTakesItsListsFromEveryCopyAndLeavesItsTeachers) {
  send_with_settings({{"text", with_slip}, {"corrections", {boat}}}, in_class("/vocabularies/Own"));
  const Json kept = teach("PUT", farm, course);
  const Json exported = teach("GET", in_class("/export")).at("lists");
  ASSERT_EQ(exported.size(), 1U);
  EXPECT_EQ(exported.at("/0/settings/corrections/0"_json_pointer), boat);
  daily_copy();
  const auto copy = download();
  teach("DELETE", in_class());
  EXPECT_EQ(files_with("xyzzy"), Files());
  restore(copy);
  EXPECT_EQ(files_with("xyzzy"), Files());
  EXPECT_EQ(teach("GET", farm), kept);
}

TEST_F(TeachersLibrary, AListThatIsBeingReadIsNotStoredForAClassThatIsErasedMeanwhile) {
  int status = 0;
  runtime().hold_pool(true);
  api().handle({"PUT", "/api/v1/" + in_class("/vocabularies/Late"), "Bearer " + key, course},
               [&status](const net::HttpResponse& response) { status = response.status; });
  school().erasure().erase_class(class_id);
  runtime().hold_pool(false);
  runtime().run_until_idle();
  EXPECT_EQ(status, 404);
  EXPECT_EQ(database().number("SELECT count(*) FROM lists"), 0);
}

TEST(StoredReading, EveryBuiltInWordComesBackWithTheSameEntryAndForms) {
  words::ListReading reading;
  for (const latin::Word& word : latin::built_in_words()) reading.words.push_back({.inflected = word});
  for (const char* entry : {"Capua, -ae, f. [place]", "rēs pūblica", "populus Rōmānus, populī Rōmānī, m.", "ā, ab"})
    reading.words.push_back({.inflected = latin::read_entry(entry).word});
  const words::ListReading loaded = words::reading_from_stored(words::stored_reading(reading));
  const auto all_of = [](const latin::Word& word) {
    Json all = {latin::marked_entry_of(word), word.meaning, latin::column_of(word)};
    for (const latin::Form& form : latin::inflect(word))
      all.push_back({form.text, latin::tags_of(form.slot), form.use});
    return all;
  };
  ASSERT_EQ(loaded.words.size(), reading.words.size());
  for (size_t place = 0; place < loaded.words.size(); ++place) {
    ASSERT_EQ(all_of(*loaded.words[place].inflected), all_of(*reading.words[place].inflected));
  }
}

}  // namespace
}  // namespace ludus::test

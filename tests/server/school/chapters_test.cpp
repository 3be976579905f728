#include "server/games/chapters.hpp"

#include "tests/server/support/classroom.hpp"
#include "tests/server/support/course.hpp"

namespace ludus::test {
namespace {

class Chapters : public Classroom {
 protected:
  Chapters() {
    as_admin("PUT", "vocabularies/Course", course);
    teach("PUT", "teacher/target-lists/Weeks", "Word,Chapter\nzob,1\nzib,2\nzub,2\nzorb,3\n");
    game_id = "dracones";
  }

  static Json small_deal(const Json& chapters) {
    return {{"vocabulary", "course"}, {"chapters", chapters}, {"layout", "small"}};
  }

  static void expect_only(const Client& client, const std::string& stems) {
    ASSERT_FALSE(client.at("/state/tiles").empty());
    for (const Json& tile : client.at("/state/tiles")) {
      if (tile.at("text").is_null()) continue;
      EXPECT_THAT(tile.value("text", ""), testing::ContainsRegex("^(praemium$|" + stems + ")"));
    }
  }

  std::string refusal_in_lesson(const std::string& game, const Json& options) {
    return with_key(key, "POST", in_lesson("/activity"), {{"game", game}, {"options", options}}).json().at("message");
  }
};

TEST_F(Chapters, ARoomDealsOnlyTheirWordsAlsoAfterARestartInItsLobby) {
  EXPECT_EQ(get("/api/v1/vocabularies").json().at("/vocabularies/0/chapters"_json_pointer),
            Json({"1", "2", "3", "10"}));
  lobby({&ada}, small_deal({"1"}));
  ada.ok("room.options", {{"options", small_deal({"2"})}});
  crash();
  ada.reconnect();
  ada.ok("room.start");
  expect_only(ada, "vacc|hirc|albid");
  EXPECT_EQ(ada.at("/ranked"), false);
  clear(ada);
}

TEST_F(Chapters, ALessonDealsOnlyTheirVerbsAndIsNamedAfterThem) {
  enter({&ada});
  const Json activity = begin("parimpar", {{"vocabulary", "Course"}, {"chapters", {"1"}}}).at("activity");
  expect_only(ada, "līb|sān|gust|cumul|ar|mūt");
  EXPECT_EQ(activity.at("title"), "Parimpar, level 1, chapter 1");
  EXPECT_EQ(projector().at("/activity/chapters"_json_pointer), Json::array({"1"}));
}

TEST_F(Chapters, AnybodyCanListTheBuiltInOnesWithTheirWords) {
  Json list = get("/api/v1/vocabularies/built-in").json();
  ASSERT_GT(list.at("words").size(), 1000U);
  EXPECT_EQ(list.at("/words/0"_json_pointer),
            Json({{"entry", "amīcus, amīcī, m."}, {"part", "noun"}, {"meaning", "friend"}, {"chapter", "1"}}));
  EXPECT_EQ(list.at("words").back().at("chapter"), list.at("chapters").back());
  list.erase("words");
  EXPECT_EQ(get("/api/v1/vocabularies").json().at("built_in"), list);
}

TEST_F(Chapters, TheFirstBuiltInOneMakesBothTileGames) {
  enter({&ada});
  const Json activity = begin("parimpar", {{"chapters", {"1"}}}).at("activity");
  expect_only(ada, "am|voc|port|laud|vid|hab|su|es");
  EXPECT_EQ(activity.at("title"), "Parimpar, level 1, chapter 1");
  lobby({&ben}, {{"chapters", {"1"}}});
  ben.ok("room.start");
  expect_only(ben, "vi|ār|aqu|ros|vīll|puell|equ|serv|amīc|dōn|bon|magn|laet|parv");
  EXPECT_EQ(ben.at("/ranked"), false);
}

TEST_F(Chapters, NamesAndRangesBecomeNamesInCourseOrder) {
  const auto chosen = [this](const Json& items) {
    ada.ok("room.create", {{"game", game_id}, {"options", small_deal(items)}});
    return ada.at("/options").value("chapters", Json());
  };
  for (const char* range : {"2-10", "2 to 10", " 2 – 10 ", "10-2", "Chapter 2 to 10", "chapters 2 to 10"}) {
    EXPECT_EQ(chosen({range}), Json({"2", "3", "10"})) << range;
  }
  EXPECT_EQ(chosen({"3", 1, "Stage 3"}), Json({"1", "3"}));
  EXPECT_EQ(chosen(Json::array()), Json());
}

TEST(ChapterNames, ANameWithAHyphenIsNoRangeAndLetterCaseDoesNotMatter) {
  const games::Chapters chapters({"1", "2", "1-2", "Farm", "Town-hall"}, 0);
  const auto chosen = [&chapters](const std::string& item) { return chapters.choose(std::array{item}, "It").names; };
  EXPECT_THAT(chosen("1-2"), ElementsAre("1-2"));
  EXPECT_THAT(chosen("farm-town-hall"), ElementsAre("Farm", "Town-hall"));
}

TEST(ChapterNames, AreDescribedByTheirRuns) {
  const auto described = [](const std::vector<std::string>& names) { return games::describe_chapters(names); };
  EXPECT_EQ(described({"1", "2"}), "chapters 1 and 2");
  EXPECT_EQ(described({"1", "2", "3", "5", "Farm"}), "chapters 1 to 3, 5 and Farm");
  EXPECT_EQ(described({"a", "b", "c", "d", "e", "f"}), "chapters a, b, c, d and 2 more");
}

TEST_F(Chapters, ARefusalSaysWhatExistsOrWhatTheyLack) {
  for (const char* unknown : {"4", "1-4", "", "-"}) {
    EXPECT_THAT(refusal_of(small_deal({unknown})), HasSubstr("It has chapters 1 to 3 and 10.")) << unknown;
  }
  EXPECT_THAT(refusal_of({{"vocabulary", "course"}, {"chapters", {"10"}}, {"cases", {"nom"}}}),
              testing::AllOf(HasSubstr("only chapter 10"), HasSubstr("more nouns")));
  EXPECT_THAT(refusal_of({{"chapters", {"99"}}}),
              HasSubstr("The built-in vocabulary has no chapter \"99\". It has chapters 1 to 40."));
  for (const Json& wrong : {Json("1"), Json::array({true}), Json::array({std::string(500, '-')})}) {
    EXPECT_THAT(refusal_of(small_deal(wrong)), HasSubstr("must be a list"));
  }
  game_id = "parimpar";
  EXPECT_THAT(refusal_of({{"vocabulary", "Course"}, {"chapters", {"3"}}}), HasSubstr("it has no verbs"));
  game_id = "target-word";
  EXPECT_THAT(refusal_of({{"chapters", {"1"}}}), HasSubstr("has no chapters"));
}

TEST_F(Chapters, ATileHasTheReadingsOfTheWholeListAndEachWordOnce) {
  Json options = small_deal({"1"});
  options["tiles"] = {{{"text", "hircum"}, {"kind", "noun"}, {"x", 0}, {"y", 0}, {"z", 0}},
                      {{"text", "ācre"}, {"kind", "adjective"}, {"x", 4}, {"y", 0}, {"z", 0}}};
  game({&ada}, options);
  const Json hint = act(ada, {{"type", "hint"}, {"tile", id_of(ada, "hircum")}}).at("tiles").at(0);
  EXPECT_EQ(column(hint.at("words"), "entry"), Json({"hircus, hircī, m.", "hircum, hircī, n."}));
  EXPECT_EQ(hint.at("/words/0/meaning"_json_pointer), "goat; billy");
  EXPECT_EQ(take(ada, "hircum,ācre").at("result"), "right");
}

TEST_F(Chapters, TargetsComeFromThemAndTheRestOfTheListStaysValidProbes) {
  enter({&ada});
  begin("target-word", {{"target_list", "Weeks"}, {"chapters", {"2"}}});
  EXPECT_THAT(to_text(ada.received), testing::Not(testing::ContainsRegex("z[oiu]b")));
  const std::string first = target_of(0);
  ASSERT_THAT(first, testing::AnyOf("zib", "zub"));
  crash();
  ada.reconnect();
  Client& late = joined("Dee");
  EXPECT_EQ(ada.probe("zob"), "even");
  EXPECT_EQ(late.probe(first == "zib" ? "zub" : "zib"), "found");
}

TEST_F(Chapters, ChaptersWithoutATargetOfThatLengthAreRefused) {
  enter({&ada});
  EXPECT_THAT(refusal_in_lesson("target-word", {{"target_list", "Weeks"}, {"chapters", {"3"}}}),
              HasSubstr("0 words of 3 letters in chapter 3"));
}

TEST_F(Chapters, AGameOutlastsItsChapterAndARestart) {
  enter({&ada});
  begin("target-word", {{"target_list", "Weeks"}, {"chapters", {"1"}}});
  teach("PUT", "teacher/target-lists/Weeks", "cat\n");
  crash();
  ada.reconnect();
  EXPECT_EQ(joined("Dee").at("/lesson/waiting"), true);
  EXPECT_EQ(ada.probe("zob"), "found");
}

TEST_F(Chapters, APlayerWhoLeavesWhileTheListIsLoadedGetsNoRoom) {
  const size_t before = rooms().count();
  runtime().hold_pool(true);
  ada.begin("room.create", {{"game", game_id}, {"options", small_deal({"1"})}});
  ada.disconnect();
  runtime().hold_pool(false);
  runtime().run_until_idle();
  EXPECT_EQ(rooms().count(), before);
}

}  // namespace
}  // namespace ludus::test

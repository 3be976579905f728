// A pupil can type anything as an answer, so it is exported and erased like their name.

#include "tests/server/support/typing_class.hpp"

namespace ludus::test {
namespace {

class TypedPrivacy : public TypingClass {
 protected:
  TypedPrivacy() { enter({&ada}); }

  // The second text is no first try, so only the game holds it.
  void type_secrets() {
    play_until(zebedee, "rēx");
    type(zebedee, "xylophone lane");
    play_until(zebedee, "rēx");
    type(zebedee, "xylophone house");
  }

  Json export_of(const std::string& name) { return teach("GET", in_class("/pupils/" + id_of_pupil(name) + "/export")); }

  Client& zebedee = joined("Zebedee");
};

TEST_F(TypedPrivacy, TheExportHasEveryTryOfThePupilsAndNoneOfAClassmates) {
  begin_typing();
  type_secrets();
  play(ada, {{"rēx", "overlord"}});
  for (const bool is_over : {false, true}) {
    if (is_over) stop();
    const Json own = export_of("Zebedee");
    EXPECT_THAT(column(column(own.at("moves"), "answer"), "given"), testing::Contains("xylophone lane"));
    EXPECT_EQ(own.at("answers_in_rooms").back().at("given"), "xylophone house");
    EXPECT_THAT(to_text(own), Not(HasSubstr("overlord")));
    EXPECT_THAT(to_text(teach("GET", in_class("/export"))), AllOf(HasSubstr("xylophone house"), HasSubstr("overlord")));
  }
  EXPECT_THAT(to_text({ada.received, ada.ok("game.transcript"), ada.ok("game.review"), lesson(), projector()}),
              Not(HasSubstr("xylophone")));
}

TEST_F(TypedPrivacy, ItGoesFromARunningGameWhichThenEndsAsUsual) {
  begin_typing();
  type_secrets();
  teach("PATCH", in_lesson(), {{"paused", true}});
  daily_copy();
  teach("PATCH", in_lesson(), {{"paused", false}});
  ASSERT_NE(files_with("xylophone house"), Files());
  erase("Zebedee");
  EXPECT_EQ(files_with("xylophone"), Files());
  play(ada, {{"rēx", "overlord"}});
  EXPECT_EQ(files_with("xylophone"), Files()) << "the room must not store its replies again";
  crash();
  ada.reconnect();
  EXPECT_EQ(accept("overlord"), 1);
  EXPECT_EQ(ada.at("/state/score"), 50);
}

TEST_F(TypedPrivacy, ItGoesFromAFinishedGameAndFromACopyThatIsRestored) {
  begin_typing();
  type_secrets();
  const auto amid_the_game = download();
  play(zebedee);
  play(ada, {{"rēx", "overlord"}});
  erase("Zebedee");
  accept("overlord");
  EXPECT_EQ(files_with("xylophone"), Files());
  crash();
  ada.reconnect();
  EXPECT_EQ(ada.at("/state/score"), 50);

  restore(amid_the_game);
  EXPECT_EQ(files_with("xylophone"), Files());
  ada.reconnect();
  play(ada);
  EXPECT_EQ(ada.at("/phase"), "finished");
}

TEST_F(TypedPrivacy, ItGoesFromThePupilsOwnRoom) {
  as_admin("PUT", "vocabularies/Five", five_words);
  game_id = "verba";
  game({&ben, &zebedee}, typing());
  type_secrets();
  for (Client* client : {&zebedee, &ben}) play(*client);
  EXPECT_THAT(to_text(export_of("Zebedee")), HasSubstr("xylophone house"));
  erase("Zebedee");
  EXPECT_EQ(files_with("xylophone"), Files());
}

TEST_F(TypedPrivacy, ItGoesWithTheClassAndAnAcceptedAnswerStaysWithTheTeacher) {
  begin_typing();
  type_secrets();
  play(ada, {{"rēx", "overlord"}});
  accept("overlord");
  teach("DELETE", in_class());
  EXPECT_EQ(files_with("xylophone"), Files());
  class_id = teach("POST", "classes", {{"name", "Latin 8a"}}).at("id");
  EXPECT_EQ(column(teach("GET", in_class("/answers")).at("accepted"), "text"), Json::array({"overlord"}));
}

}  // namespace
}  // namespace ludus::test

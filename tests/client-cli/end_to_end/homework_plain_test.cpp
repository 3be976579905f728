#include "tests/client-cli/end_to_end/homework_fixture.hpp"

namespace ludus::test {
namespace {

using HomeworkPlain = WithCards;

TEST_F(HomeworkPlain, IsPutAsideAndFinishedOnAnotherVisit) {
  set_bog("Λέξεις");
  EXPECT_THAT(as_ada("homework 1\nvat\n/leave\nhomework\n"),
              AllOf(HasSubstr("This is the page of Ada Lovelace, 7B"), HasSubstr("The goal is 2 "),
                    HasSubstr("You are playing \"Λέξεις\"."), HasSubstr("you have 1 of 2 "),
                    HasSubstr("Your game is waiting.")));
  const std::string second = as_ada("homework 1\n/words\ntoil\n/done\n/again\n/leave\nhomework\n");
  EXPECT_THAT(second,
              AllOf(HasSubstr("So far you have 1 of 2"), HasSubstr("VAT"), HasSubstr("You have reached the goal"),
                    HasSubstr("/again for another game"), HasSubstr("All your homework is done."),
                    HasSubstr("Your game is waiting."), HasSubstr("You are signed out.")));
  EXPECT_THAT(second, Not(testing::ContainsRegex("anked|rematch|host|room [A-Z]{4}|top ten")));
}

TEST_F(HomeworkPlain, EveryGameCanBePlayedAndNoneHasAHostOrATopTen) {
  std::string lines;
  int number = 0;
  for (const char* game : {"target-word", "bog", "dracones", "parimpar", "verba"}) {
    set_homework(game, {{"game", game}});
    lines += fmt::format("homework {}\n/pause\n/top\n*\n/leave\n", ++number);
  }
  const std::string output = as_ada(lines + "homework 6\n");
  for (const char* game : {"Target Word", "Bog", "Dracones", "Parimpar", "Verba"}) {
    EXPECT_THAT(output, HasSubstr(std::string("The game is ") + game));
  }
  EXPECT_THAT(output,
              AllOf(HasSubstr("That is not a part of homework."), HasSubstr("Homework has no top ten."),
                    HasSubstr("There is no homework \"6\"."), Not(HasSubstr("anked")), Not(HasSubstr("Seat 1"))));
}

TEST_F(HomeworkPlain, APupilPractisesAndJoinsTheLessonWithoutItsCode) {
  EXPECT_THAT(as_ada("practise\n/leave\nprogress\nlesson\n"),
              AllOf(HasSubstr("Your class's lesson is on."), HasSubstr("The game is Verba"),
                    HasSubstr("You are in lesson " + code), HasSubstr("You are called Ada")));
  EXPECT_THAT(teach({"class", "show"}), AllOf(HasSubstr("has 2 pupils"), Not(HasSubstr("unconfirmed"))));
}

TEST_F(HomeworkPlain, AVisitStoresNothingAndEndsWithTheRun) {
  Process visitor(client({"--name", "Visitor"}));
  visitor.write("card " + adas_link + "\n");
  visitor.wait_for_line("This is the page of Ada");
  EXPECT_THAT(stored(), AllOf(HasSubstr("Visitor"), Not(HasSubstr("Ada")), Not(HasSubstr("\"has_card\":true"))));
  EXPECT_EQ(adas_devices(), 1);
  visitor.close_input();
  EXPECT_EQ(visitor.wait(), 0);
  EXPECT_EQ(adas_devices(), 0);
  EXPECT_THAT(script("Visitor", "homework\n"), HasSubstr("Sign in first"));
}

TEST_F(HomeworkPlain, AnOwnAccountStaysSignedInButNoNameReachesIt) {
  script("Ada", "card " + adas_code + " own\n");
  EXPECT_THAT(stored(), Not(HasSubstr(adas_code)));
  for (const char* name : {"Ada", "Ada Lovelace", "Ada L."}) {
    EXPECT_THAT(script(name, "homework\n"), HasSubstr("Sign in first"));
    EXPECT_THAT(script("Eve", fmt::format("name {}\nhomework\n", name)), HasSubstr("Sign in first"));
  }
  EXPECT_THAT(
      run(client({}), "signout\nhomework\n").output,
      AllOf(HasSubstr("This is the page of Ada"), HasSubstr("You are signed out."), HasSubstr("Sign in first")));
  EXPECT_EQ(adas_devices(), 0);
  EXPECT_THAT(stored(), Not(HasSubstr("\"has_card\":true")));
}

TEST_F(HomeworkPlain, AnOwnAccountComesBackToItsGameAndItsMark) {
  set_bog("Words");
  EXPECT_THAT(script("Ada", "card " + adas_code + " own\nhomework 1\nvat\n"), HasSubstr("Your game is kept."));
  EXPECT_THAT(run(client({})).output, AllOf(HasSubstr("You are playing \"Words\"."), HasSubstr("you have 1 of 2")));
}

TEST_F(HomeworkPlain, ACardThatWasReplacedMeanwhileIsForgotten) {
  script("Visitor", "card " + adas_code + " own\n");
  replace_adas_card();
  const Finished next = run(client({}), "homework\n");
  EXPECT_EQ(next.status, 1);
  EXPECT_THAT(next.errors, HasSubstr("You have been signed out."));
  EXPECT_THAT(stored(), Not(HasSubstr("Ada")));
  EXPECT_THAT(as_ada("homework\n"), HasSubstr("Sign in first"));
}

TEST_F(HomeworkPlain, APersonNeedsNoNameAndIsAskedWhoseAccountItIs) {
  PseudoTerminal ada(client({"--plain"}));
  ada.wait_for("What is your name?");
  ada.type(adas_code + "\r");
  ada.wait_for("Is this computer account your own?");
  ada.type("no\r");
  ada.wait_for("This is the page of Ada");
  EXPECT_EQ(stored(), "");
  EXPECT_THAT(run(client({"--name", adas_code})).errors, HasSubstr("That is the code of a card"));
}

using HomeworkFromOutside = WithHome;

TEST_F(HomeworkFromOutside, NeedsACardWhichThenOpensThePublicRoutes) {
  const ServerProcess published({"--trusted-proxy", "127.0.0.1", "--public-url", "https://ludus.school.example",
                                 "--school-network", "10.0.0.0/8"});
  const auto post = [&](const std::string& route, const Json& body) {
    return http_json(published.port(), "POST", "/api/v1/" + route, to_text(body), ServerProcess::admin_token);
  };
  const std::string class_route = "classes/" + post("classes", {{"name", "7B"}}).at("id").get<std::string>();
  http_json(published.port(), "POST", "/api/v1/" + class_route + "/roster", "Ada\n", ServerProcess::admin_token);
  const std::string code = post(class_route + "/cards", Json::object()).at("cards").at(0).at("code");

  const Command visitor = ludus({"--server", published.url()});
  EXPECT_THAT(run(visitor, "play\n").output,
              AllOf(HasSubstr("this server needs the card"), Not(HasSubstr("The game is"))));
  EXPECT_THAT(run(visitor, "card " + code + "\ntop bog-4\nlists\n").output,
              AllOf(HasSubstr("This is the page of Ada"), HasSubstr("Bog"), Not(HasSubstr("no longer knows"))));
}

}  // namespace
}  // namespace ludus::test

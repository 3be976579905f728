#include <cstdlib>

#include "server/api/calendar.hpp"
#include "tests/server/support/rig.hpp"

namespace ludus::test {
namespace {

WallTime utc(int year, int month, int day, std::chrono::minutes time = {}) {
  return std::chrono::sys_days(std::chrono::year(year) / month / day) + time;
}

class Leaderboard : public Rig {
 protected:
  // Central European time, whose summer starts on 29 March 2026.
  Leaderboard() { set_zone("CET-1CEST,M3.5.0,M10.5.0/3"); }
  void TearDown() override { set_zone("UTC0"); }

  static void set_zone(const char* zone) {
    ::setenv("TZ", zone, 1);
    ::tzset();
  }

  void add(const std::string& name, int64_t score, WallTime at = utc(2026, 3, 11), Millis play_time = 1s) {
    store::save_result(database(), {.game = ++games_,
                                    .player = name,
                                    .name = name,
                                    .board = "target-word-3",
                                    .score = score,
                                    .sort_key = score,
                                    .play_time = play_time,
                                    .ranked = true,
                                    .at = at});
  }

  std::vector<std::string> names(const std::string& query) {
    std::vector<std::string> found;
    for (const Json& entry : top(query)) found.push_back(entry.at("name"));
    return found;
  }

  // Follows the cursor to the end, doing something between pages.
  std::vector<std::string> all_pages(const std::string& query, const Task& between_pages) {
    std::vector<std::string> found;
    for (Json next = ""; !next.is_null(); between_pages()) {
      const Json page =
          get("/api/v1/leaderboards/target-word-3?" + query + "&cursor=" + next.get<std::string>()).json();
      for (const Json& entry : page.at("entries")) {
        found.push_back(entry.at("name"));
        EXPECT_EQ(entry.at("rank"), found.size());
      }
      next = page.at("next");
    }
    return found;
  }

 private:
  int64_t games_ = 0;
};

TEST_F(Leaderboard, EachBoardSaysWhichScoresWin) {
  const Json boards = get("/api/v1/leaderboards").json().at("boards");
  EXPECT_EQ(boards.at(0).at("id"), "target-word-3");
  EXPECT_EQ(boards.at(3).at("id"), "target-word-6");
  EXPECT_EQ(boards.at(0).at("better"), "low");
}

TEST_F(Leaderboard, OrdersByScoreThenPlayingTimeThenDate) {
  add("later", 5, utc(2026, 3, 3));
  add("slower", 5, utc(2026, 3, 1), 2s);
  add("earlier", 5, utc(2026, 3, 2));
  add("fewer", 4, utc(2026, 3, 4), 9s);
  EXPECT_THAT(names(""), ElementsAre("fewer", "earlier", "later", "slower"));
  EXPECT_EQ(top().at(0).at("at"), "2026-03-04T01:00:00+01:00");
}

TEST_F(Leaderboard, ShowsEachPlayersBestInThePeriodOrEveryGame) {
  add("Ada", 3, utc(2026, 1, 1));
  add("Ada", 9);
  add("Ada", 8);
  add("Ben", 5);
  EXPECT_THAT(names(""), ElementsAre("Ada", "Ben"));
  EXPECT_THAT(names("?period=month"), ElementsAre("Ben", "Ada"));
  EXPECT_THAT(names("?per=game"), ElementsAre("Ada", "Ben", "Ada", "Ada"));
}

TEST_F(Leaderboard, APlayersRankIsAmongThePlayersOfThePeriod) {
  add("Ada", 3, utc(2026, 1, 1));
  add("Ada", 9);
  add("Ben", 4);
  add("Ben", 5);
  add("Cy", 2, utc(2026, 1, 1));
  const auto entry_of = [this](const std::string& query) {
    return get("/api/v1/leaderboards/target-word-3/players/" + query).json().at("entry");
  };
  EXPECT_EQ(entry_of("Ben"), top().at(2));
  EXPECT_EQ(entry_of("Ada?period=month"), top("?period=month").at(1));
  EXPECT_EQ(entry_of("Cy?period=month"), nullptr);
  EXPECT_EQ(entry_of("nobody"), nullptr);
  EXPECT_EQ(get("/api/v1/leaderboards/target-word-3/players/Ada?period=year").status, 400);
  EXPECT_EQ(get("/api/v1/leaderboards/chess/players/Ada").status, 404);
}

TEST_F(Leaderboard, ARankIsAskedForWithTheIdFromHello) {
  Client& ada = player("Ada");
  const std::string id = ada.reply()->at("player");
  game({&ada});
  ada.probe(target_of(0));
  EXPECT_EQ(get("/api/v1/leaderboards/target-word-3/players/" + id).json().at("entry").at("rank"), 1);
}

TEST_F(Leaderboard, PeriodsAreCalendarPeriodsInTheServersZone) {
  runtime().set_wall_time(utc(2026, 3, 29, 12h));  // a Sunday, and already summer time
  add("today", 1, utc(2026, 3, 28, 23h));
  add("yesterday", 2, utc(2026, 3, 28, 22h + 59min));
  add("Monday", 3, utc(2026, 3, 22, 23h));
  add("last week", 4, utc(2026, 3, 22, 22h + 59min));
  add("the first", 5, utc(2026, 2, 28, 23h));
  add("February", 6, utc(2026, 2, 28, 22h + 59min));
  EXPECT_THAT(names("?period=day"), ElementsAre("today"));
  EXPECT_THAT(names("?period=week"), ElementsAre("today", "yesterday", "Monday"));
  EXPECT_EQ(names("?period=month").back(), "the first");
  EXPECT_EQ(names("?period=all").back(), "February");
}

TEST_F(Leaderboard, AScoreWithADateAheadIsOnlyInItsOwnPeriods) {
  add("Ada", 1, utc(2031, 1, 1));
  add("Ada", 7);
  add("Ben", 5);
  add("tomorrow", 2, utc(2026, 3, 11, 23h));
  add("next Monday", 3, utc(2026, 3, 15, 23h));
  add("April", 4, utc(2026, 3, 31, 22h));
  EXPECT_THAT(names("?period=day"), ElementsAre("Ben", "Ada"));
  EXPECT_THAT(names("?period=week&per=game"), ElementsAre("tomorrow", "Ben", "Ada"));
  EXPECT_THAT(all_pages("period=all&limit=2", [] {}), ElementsAre("Ada", "tomorrow", "next Monday", "April", "Ben"));
  EXPECT_THAT(names("?period=month"), ElementsAre("tomorrow", "next Monday", "Ben", "Ada"));
  EXPECT_EQ(get("/api/v1/leaderboards/target-word-3/players/Ada?period=day").json().at("entry"),
            top("?period=day").at(1));
}

TEST_F(Leaderboard, ARudeNameThatIsAlreadyStoredIsNotShown) {
  add("Sh1thead", 1);
  const Json entry = top().at(0);
  EXPECT_THAT(entry.value("name", ""), testing::MatchesRegex("[A-Z][a-z]+ [A-Z][a-z]+"));
  EXPECT_EQ(get("/api/v1/leaderboards/target-word-3/players/Sh1thead").json().at("entry"), entry);
}

TEST_F(Leaderboard, ATimeWestOfGreenwichHasANegativeOffset) {
  set_zone("NST3:30");
  EXPECT_EQ(api::format_time(utc(2026, 1, 1)), "2025-12-31T20:30:00-03:30");
}

TEST_F(Leaderboard, PagingThrough250TiedScoresShowsEachOnce) {
  std::vector<std::string> everybody;
  database().transaction([&] {
    for (int number = 0; number < 250; ++number) add(everybody.emplace_back("Pupil " + std::to_string(number)), 7);
  });
  EXPECT_EQ(top().size(), 10U);
  EXPECT_EQ(all_pages("per=game&limit=7", [] {}), everybody);
  EXPECT_EQ(all_pages("limit=50", [] {}), everybody);

  // Those near the end keep improving, and so move to pages that have been read already.
  size_t improver = everybody.size();
  EXPECT_EQ(all_pages("limit=30", [&] { add(everybody[--improver], 1); }), everybody);
}

TEST_F(Leaderboard, ABadQueryNamesItsCause) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"period=year", "period"}, {"per=class", "per"},        {"limit=0", "limit"},         {"limit=1001", "limit"},
      {"limit=ten", "limit"},    {"cursor=1%27--", "cursor"}, {"period=%zz", "hexadecimal"}};
  for (const auto& [query, cause] : cases) {
    const HttpResult result = get("/api/v1/leaderboards/target-word-3?" + query);
    EXPECT_EQ(result.status, 400) << query;
    EXPECT_THAT(result.json().value("message", ""), HasSubstr(cause));
  }
}

}  // namespace
}  // namespace ludus::test

#include "client-cli/session/homework.hpp"

#include <gmock/gmock.h>

#include "client-cli/session/homework_text.hpp"
#include "client-cli/text/dates.hpp"

namespace ludus::client {
namespace {

TEST(CardCodes, AreToldFromNames) {
  for (const char* card : {"K7M2-PQ9X-RT4B", " k7m2 pq9x rt4b ", "KMNP-QRST-WXYZ", "https://a.example/#card=K7M2"}) {
    EXPECT_TRUE(looks_like_card(card)) << card;
  }
  for (const char* name : {"Ada", "Anna-Lisa-Rose", "ANNA LISA ROSE", "Alexander123", "K7M2-PQ9X", ""}) {
    EXPECT_FALSE(looks_like_card(name)) << name;
  }
  EXPECT_EQ(card_code_in("https://a.example/#card=K7M2-PQ9X-RT4B "), "K7M2-PQ9X-RT4B");
}

TEST(PupilsPage, ListsWhatIsToDoFirstAndKeepsItsNumbers) {
  Json assignments;
  for (const char* status : {"done", "started", "late", "not_started"}) {
    assignments.push_back({{"status", status}, {"progress", 2}, {"goal_text", "3 games"}});
  }
  Texts listed;
  const PupilPage page = read_pupil_page({{"assignments", assignments}});
  for (const Assignment& one : page.assignments) {
    listed.push_back(std::to_string(one.number) + " " + describe_status(one));
  }
  EXPECT_THAT(listed, testing::ElementsAre("2 2 of 3 games", "4 not started", "3 done late", "1 done"));
}

TEST(ServerTimes, AreShownAlikeWhateverTheServersZone) {
  for (const auto shown : {date_and_time, day_and_time}) {
    EXPECT_EQ(shown("2027-03-26T13:30:00+05:30"), shown("2027-03-26T08:00:00+00:00"));
    EXPECT_NE(shown("2027-03-26T08:00:00+05:30"), shown("2027-03-26T08:00:00+00:00"));
  }
}

}  // namespace
}  // namespace ludus::client

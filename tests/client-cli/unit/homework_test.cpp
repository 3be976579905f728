#include "client-cli/session/homework.hpp"

#include <gmock/gmock.h>

#include "client-cli/session/homework_text.hpp"
#include "client-cli/teaching/answers.hpp"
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

// This is noon on a Friday in any time zone.
std::string due_as_shown(const char* typed) {
  const auto now = read_server_time(read_due_date("2027-03-26 12:00", {}));
  return teaching::local_time(read_due_date(typed, now.value()));
}

TEST(DueDates, AreReadInLocalTime) {
  EXPECT_EQ(due_as_shown("2027-07-01"), "2027-07-01 23:59");
  EXPECT_EQ(due_as_shown("today 8:30"), "2027-03-26 08:30");
  EXPECT_EQ(due_as_shown("Tomorrow"), "2027-03-27 23:59");
  EXPECT_EQ(due_as_shown("mon 16:00"), "2027-03-29 16:00");
  EXPECT_EQ(due_as_shown("friday"), "2027-04-02 23:59");
  EXPECT_EQ(read_due_date("2027-03-19T08:30:00+01:00", {}), "2027-03-19T08:30:00+01:00");
}

TEST(DueDates, ThatCouldBeMisreadAreRefused) {
  for (const char* typed : {"", "2027-02-30", "08-01-27", "19/3/2027", "friday 25:00", "friday 4 pm", "t"}) {
    EXPECT_THROW(due_as_shown(typed), std::invalid_argument) << typed;
  }
}

}  // namespace
}  // namespace ludus::client

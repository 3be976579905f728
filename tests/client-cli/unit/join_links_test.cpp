#include "client-cli/server/join_links.hpp"

#include <gmock/gmock.h>

namespace ludus::client {
namespace {

JoinLinks links_from(const Json& invitation, const Server& server = Server::at(parse_address("localhost"))) {
  return read_join_links(server, "HRMC", invitation);
}

Json invitation_to(const char* address) { return {{"address", address}, {"local_only", false}, {"qr", {"10", "01"}}}; }

TEST(JoinLinks, BothFollowTheServersInvitation) {
  const JoinLinks links = links_from(invitation_to("ludus.test"));
  EXPECT_EQ(links.browser.text, "ludus.test/HRMC");
  EXPECT_EQ(links.terminal.text, "ludus --server ludus.test:80 join HRMC");
  EXPECT_FALSE(links.terminal.local_only);
  EXPECT_THAT(links.qr, testing::ElementsAre("10", "01"));
}

TEST(JoinLinks, ATerminalIsSentToHttpsToo) {
  const JoinLinks links = links_from(invitation_to("https://ludus.test"));
  EXPECT_EQ(links.browser.text, "https://ludus.test/HRMC");
  EXPECT_EQ(links.terminal.text, "ludus --server https://ludus.test join HRMC");
}

TEST(JoinLinks, AnAnswerThatIsNoInvitationIsRefused) {
  for (const Json& answer : {Json{{"code", "not_found"}}, invitation_to("two words"), Json()}) {
    EXPECT_THROW(links_from(answer), std::exception) << answer;
  }
}

}  // namespace
}  // namespace ludus::client

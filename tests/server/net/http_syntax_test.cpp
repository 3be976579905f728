#include "server/net/http_syntax.hpp"

#include <gmock/gmock.h>

namespace ludus::test {
namespace {

TEST(HttpSyntax, AWholeUrlGivesTheHostAndThePath) {
  using testing::FieldsAre;
  EXPECT_THAT(net::read_target("/a?b=http://c/", "school", true), FieldsAre("school", "/a?b=http://c/"));
  EXPECT_THAT(net::read_target("HTTP://[::1]:80/a?b", "school", true), FieldsAre("[::1]:80", "/a?b"));
  EXPECT_THAT(net::read_target("https://a", "school", true), FieldsAre("a", "/"));
  EXPECT_THAT(net::read_target("http://a?b=/c", std::nullopt, false), FieldsAre("a", "/?b=/c"));
  EXPECT_THAT(net::read_target("http://10.0.0.5.example:81/a", "school", true), FieldsAre("10.0.0.5.example:81", "/a"));
}

TEST(HttpSyntax, AUrlNeedsAPlainHostAndStillTheHeader) {
  EXPECT_THROW(net::read_target("http:///a", "school", true), std::invalid_argument);
  EXPECT_THROW(net::read_target("http://a:b/", "school", true), std::invalid_argument);
  EXPECT_THROW(net::read_target("http://me@a/", "school", true), std::invalid_argument);
  EXPECT_THROW(net::read_target("http://a/", std::nullopt, true), std::invalid_argument);
}

TEST(HttpSyntax, ADateHasTheFixedForm) {
  EXPECT_EQ(net::http_date(WallTime(Millis(784'111'777'999))), "Sun, 06 Nov 1994 08:49:37 GMT");
}

}  // namespace
}  // namespace ludus::test

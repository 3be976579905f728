#include "server/api/qr_code.hpp"
#include "server/api/time_zone.hpp"
#include "tests/server/support/rig.hpp"

namespace ludus::test {
namespace {

class Invitations : public Rig {
 protected:
  Invitations() {
    site.bound_address = "0.0.0.0";
    site.lan_addresses = [this] { return lan; };
  }

  Json invitation(const std::string& host, const std::string& query = "") {
    return http({.method = "GET", .target = "/api/v1/invitation" + query, .headers = {.host = host}}).json();
  }

  std::vector<std::string> lan{"192.168.1.20", "172.17.0.1"};
};

TEST_F(Invitations, OneHasTheAddressTheLinkAndItsQrCode) {
  const Json expected{{"address", "192.168.1.20:7373"},
                      {"url", "http://192.168.1.20:7373/HRMC"},
                      {"local_only", false},
                      {"qr", api::qr_code_of("http://192.168.1.20:7373/HRMC")}};
  EXPECT_EQ(invitation("localhost:7373", "?room=hrMc"), expected);
  EXPECT_EQ(invitation("localhost:7373").at("url"), "http://192.168.1.20:7373");
  EXPECT_EQ(get("/api/v1/invitation").header("Access-Control-Allow-Origin"), "");
}

TEST_F(Invitations, AUsualLinkTakes25ModulesWithNoQuietZone) {
  const QrRows rows = api::qr_code_of("http://192.168.100.200:7373/HRMC");
  ASSERT_EQ(rows.size(), 25U);
  EXPECT_THAT(rows.front(), testing::MatchesRegex("11111110[01]{9}01111111"));
}

TEST_F(Invitations, TheyDoNotTellWhetherARoomExists) {
  Client& ada = player("Ada");
  const std::string query = "?room=" + lobby({&ada});
  const Json while_open = invitation("school", query);
  ada.ok("room.leave");
  wait(1s);
  ASSERT_EQ(rooms().count(), 0U);
  EXPECT_EQ(invitation("school", query), while_open);
}

TEST_F(Invitations, AMalformedCodeIsRefused) {
  for (const std::string code : {"HRM", "HRMA", "HRMC/", "%FF%00HR", "CDFHJKMNPRTWXCDFH"}) {
    const HttpResult result = get("/api/v1/invitation?room=" + code);
    EXPECT_EQ(result.status, 400) << code;
    EXPECT_THAT(result.body, HasSubstr("not a room code"));
  }
}

TEST_F(Invitations, TheAddressThatWorkedForTheAskerIsHandedOn) {
  const std::map<std::string, std::string> addresses{{"10.0.0.5:8000", "10.0.0.5:8000"},
                                                     {"Ludus.School:80", "ludus.school"},
                                                     {"127.example", "127.example"},
                                                     {"[fd00:0::5]:7373", "[fd00::5]:7373"},
                                                     {"[fd00::5]", "[fd00::5]"}};
  for (const auto& [host, address] : addresses) EXPECT_EQ(invitation(host).at("address"), address);
}

TEST_F(Invitations, ALocalOrBrokenHostIsNotHandedOn) {
  for (const char* host : {"", "LOCALHOST", "app.localhost.:1", "127.8.0.1:7373", "[::1]:7373", "[::ffff:127.0.0.1]",
                           "0.0.0.0:7373", "[::]", "a b", "a/b", "me@school", "school:0", "school:", "a, b", "<b>"}) {
    EXPECT_EQ(invitation(host).at("address"), "192.168.1.20:7373") << host;
  }
  EXPECT_EQ(invitation(std::string(254, 'a')).at("address"), "192.168.1.20:7373");
}

TEST_F(Invitations, TheyFollowTheMachineFromNetworkToNetwork) {
  lan = {"10.1.1.7"};
  EXPECT_EQ(invitation("localhost").at("address"), "10.1.1.7:7373");
  lan.clear();
  EXPECT_EQ(invitation("localhost").at("address"), "127.0.0.1:7373");
  EXPECT_EQ(invitation("localhost").at("local_only"), true);
}

TEST_F(Invitations, AServerBoundToOneAddressNamesNoOther) {
  site.bound_address = "172.17.0.1";
  EXPECT_EQ(invitation("localhost").at("address"), "172.17.0.1:7373");
  site.bound_address = "::1";
  EXPECT_EQ(invitation("localhost").at("address"), "[::1]:7373");
  EXPECT_EQ(invitation("localhost").at("local_only"), true);
}

TEST_F(Invitations, ThePublicUrlComesFirst) {
  site.settings.public_url = api::parse_origin("https://Ludus.example:443/");
  const Json answer = invitation("10.0.0.5:7373", "?room=HRMC");
  EXPECT_EQ(answer.at("address"), "https://ludus.example");
  EXPECT_EQ(answer.at("url"), "https://ludus.example/HRMC");
}

class Origins : public Rig {
 protected:
  Origins() {
    site.machine_name = [] {
      return net::machine_name_from("Laptop.staff.example", "# search old.example\nsearch\tschool.example. . ; com\n");
    };
  }

  bool plays_under(const std::string& name) { return admits("http://" + name + ":7373", name + ":7373"); }

  bool admits(const std::optional<std::string>& origin, const std::string& host = "school:7373") {
    return !api().screen_upgrade({.method = "GET", .target = "/ws", .headers = {.host = host, .origin = origin}});
  }
};

TEST_F(Origins, TheServersOwnPagesAndOtherProgramsAreLetIn) {
  EXPECT_TRUE(admits(std::nullopt));
  EXPECT_TRUE(admits("http://school:7373"));
  EXPECT_TRUE(admits("https://SCHOOL:7373"));
  EXPECT_TRUE(admits("http://school", "School:80"));
  EXPECT_TRUE(admits("https://school", "school"));
  EXPECT_TRUE(admits("http://[fd00::5]:7373", "[fd00::5]:7373"));
}

TEST_F(Origins, LookAlikesAreRefused) {
  for (const char* origin :
       {"null", "", "school:7373", "http://school", "http://school:737", "http://school:73730", "http://myschool:7373",
        "http://school.example:7373", "http://school:7373.example", "http://school:7373@example", "ftp://school:7373",
        "http://example/school:7373", "http://school:7373, http://example"}) {
    EXPECT_FALSE(admits(origin)) << origin;
  }
  EXPECT_FALSE(admits("https://school", "school:80"));
  EXPECT_FALSE(admits("null", ""));
}

TEST_F(Origins, AMachineIsAlwaysReachedByItsAddressesAndItsOwnName) {
  for (const auto& url : {std::optional<api::Origin>(), api::origin_in("https://games.example")}) {
    site.settings.public_url = url;
    for (const char* name : {"192.168.1.20", "[fd00::5]", "localhost", "laptop", "laptop.local", "laptop.local.",
                             "laptop.lan", "laptop.staff.example", "laptop.school.example"}) {
      EXPECT_TRUE(plays_under(name)) << name;
    }
    for (const char* name : {"stranger.example", "laptop.stranger.example", "192.168.1.20.stranger.example",
                             "laptop.local.example", "laptop.myschool.example", "laptop.old.example", "laptop.com"}) {
      EXPECT_FALSE(plays_under(name)) << name;
    }
  }
}

TEST_F(Origins, OtherNamesOfTheSchoolsNetworkHoldUntilTheServerIsGivenOne) {
  const auto names = {"ludus.school.example", "ludus.internal", "ludus.home.arpa"};
  for (const char* name : names) EXPECT_TRUE(plays_under(name)) << name;
  site.settings.public_url = api::parse_origin("https://games.example");
  for (const char* name : names) EXPECT_FALSE(plays_under(name)) << name;
  EXPECT_TRUE(plays_under("games.example"));
}

TEST_F(Origins, UnderAnUnknownNameThePageSaysWhatToDo) {
  const HttpResult page = http({.method = "GET", .target = "/HRMC", .headers = {.host = "games.example:7373"}});
  EXPECT_EQ(page.status, 403);
  EXPECT_THAT(page.body, AllOf(HasSubstr("Open http://127.0.0.1:7373"), HasSubstr("--public-url")));
  EXPECT_EQ(page.header("Access-Control-Allow-Origin"), "");
}

TEST(TimeZones, OnlyThoseThatTheSystemUnderstandsPass) {
  for (const char* zone : {"", "UTC", "Europe/Rome", ":Europe/Rome", "/usr/share/zoneinfo/Asia/Tokyo", "<+0530>-5:30",
                           "CET-1CEST,M3.5.0,M10.5.0/3", "EST5EDT"}) {
    EXPECT_TRUE(api::is_time_zone(zone)) << zone;
  }
  for (const char* zone : {"Europe/Rom", "Europe", "Rome", "America/New York", "CEST", "+01:00", "zone.tab"}) {
    EXPECT_FALSE(api::is_time_zone(zone)) << zone;
  }
}

TEST_F(Origins, OthersNeedToBeConfigured) {
  site.settings = {.public_url = api::parse_origin("https://ludus.example"),
                   .allowed_origins = {api::parse_origin("http://intranet:8080/")}};
  EXPECT_TRUE(admits("https://ludus.example"));
  EXPECT_TRUE(admits("http://intranet:8080"));
  EXPECT_TRUE(admits("http://school:7373"));
  for (const char* origin : {"http://ludus.example", "https://intranet:8080", "http://intranet", "null"}) {
    EXPECT_FALSE(admits(origin)) << origin;
  }
  site.settings.allows_any_origin = true;
  EXPECT_TRUE(admits("null"));
}

}  // namespace
}  // namespace ludus::test

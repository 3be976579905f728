// What those outside a published school can see and do.

#include "common/files/files.hpp"
#include "common/text/ascii.hpp"
#include "protocol/protocol.hpp"
#include "server/api/requests.hpp"
#include "server/api/routes.hpp"
#include "tests/server/support/homework_class.hpp"

namespace ludus::test {
namespace {

using testing::IsEmpty;
using testing::Not;
using testing::UnorderedElementsAreArray;

// Ada, Ben and Cy connected inside the school. Every later connection and request comes from outside.
class Outsiders : public HomeworkClass {
 protected:
  Outsiders() {
    web_files = {{"/", {}}, {"/teach", {}}, {"/assets/3", {}}};
    site.settings.public_url = api::parse_origin("https://ludus.school.example");
    code = teach("POST", in_class("/lessons")).at("code");
    peer.is_outsider = true;
  }

  int64_t changes() { return database().number("SELECT total_changes()"); }
  Json card_of(const std::string& name) const { return {{"code", cards.at(name).at("code")}}; }
  void replace_card(const std::string& name) { issue_cards({{"pupils", Json::array({id_of(name)})}}); }
  int status_of_top_ten(const std::string& token) { return with_key(token, "GET", "leaderboards/bog-4").status; }

  // Each call has an address of its own, so that the limit on wrong tokens does not answer instead.
  HttpResult call(const api::Route& route, const std::string& token) {
    const std::map<std::string_view, std::string> values = {
        {"{class}", class_id}, {"{code}", code}, {"{pupil}", id_of("Ada")}, {"{id}", "bog-4"}};
    std::string target;
    for (const std::string_view piece : split(std::string_view(route.path).substr(1), '/')) {
      const std::string_view filler = piece.starts_with('{') ? "3" : piece;
      target.append("/").append(values.contains(piece) ? values.at(piece) : filler);
    }
    peer.network = std::to_string(++calls_);
    return http({std::string(route.method), target, token.empty() ? "" : "Bearer " + token});
  }

  std::vector<std::string> routes_open_to(const std::string& token) {
    std::vector<std::string> open;
    for (const api::Route& route : api::routes()) {
      const HttpResult result = call(route, token);
      const bool is_wrong_key = result.status == 401 || result.body.find("projector's key") != std::string::npos;
      const bool is_refused = (result.status == 403 && result.refusal == "no_card") ||
                              (!token.empty() && result.status != 200 && is_wrong_key);
      if (!is_refused) open.push_back(std::string(route.method).append(" ").append(route.path));
    }
    return open;
  }

  static std::vector<std::string> for_strangers_and(std::vector<std::string> more = {}) {
    more.insert(more.end(), {"GET /", "GET /{code}", "GET /assets/{name}", "GET /teach", "GET /projector",
                             "GET /healthz", "GET /api/v1/games", "GET /api/v1/games/{game}/rules",
                             "GET /api/v1/invitation", "GET /api/v1/keepsake", "PUT /api/v1/keepsake",
                             "GET /api/v1/openapi.json", "GET /api/v1/schemas/{name}"});
    return more;
  }

  void expect_only_a_strangers_requests(Client& client) {
    const Json fields = {{"room", code}, {"game", "bog"}, {"code", "BBBB-BBBB-BBBB"}, {"level", 8}};
    std::map<std::string, std::string> others;
    for (const api::RequestType& type : api::request_types()) {
      const std::string outcome = client.outcome(std::string(type.name), fields);
      if (outcome != "no_card") others.emplace(type.name, outcome);
    }
    EXPECT_EQ(Json(others), (Json{{"class.enter", "bad_card"}, {"class.leave", "ok"}, {"ping", "ok"}}));
  }

 private:
  int calls_ = 0;
};

TEST_F(Outsiders, AStrangerCanCallOnlyTheseRoutesAndStoresNothing) {
  enter({&ada});
  runtime().pass(1min);
  const int64_t before = changes();
  const std::string files = read_file(database_file().string() + "-wal").value();
  for (const std::string& token : {std::string(), std::string("guess"), player("Eve").token, ada.token}) {
    EXPECT_THAT(routes_open_to(token), UnorderedElementsAreArray(for_strangers_and())) << token;
  }
  EXPECT_EQ(changes(), before);
  EXPECT_TRUE(read_file(database_file().string() + "-wal") == files);
  EXPECT_EQ(get("/api/v1/games").json().at("outside"), true);
  peer.is_outsider = false;
  EXPECT_FALSE(get("/api/v1/games").json().contains("outside"));
}

TEST_F(Outsiders, ACardOpensOnlyWhatPlayersRead) {
  Client& pupil = signed_in("Ada");
  enter({&pupil});
  EXPECT_THAT(routes_open_to(pupil.token),
              UnorderedElementsAreArray(for_strangers_and(
                  {"GET /top", "GET /top/{id}", "GET /api/v1/leaderboards", "GET /api/v1/leaderboards/{id}",
                   "GET /api/v1/leaderboards/{id}/players/{player}", "GET /api/v1/classes/{class}/leaderboards/{id}",
                   "GET /api/v1/vocabularies", "GET /api/v1/vocabularies/built-in"})));
}

TEST_F(Outsiders, KeysWorkAsInTheSchool) {
  EXPECT_THAT(routes_open_to(lesson().at("projector")),
              UnorderedElementsAreArray(for_strangers_and({"GET /api/v1/projector"})));
  for (const api::Route& route : api::routes()) {
    if (route.method != "GET") continue;
    EXPECT_NE(call(route, key).status, 403) << route.path;
    EXPECT_NE(call(route, WholeServer::admin_token).status, 403) << route.path;
  }
  EXPECT_EQ(with_key("revoked", "GET", "teacher").refusal, "bad_token");
}

TEST_F(Outsiders, NoRouteLetsATokenBeGuessedWithoutLimit) {
  for (int i = 0; i < limits.wrong_tokens_per_minute; ++i) http({"GET", "/metrics", "Bearer guess"});
  EXPECT_EQ(status_of_top_ten("guess"), 429);
  EXPECT_EQ(http({"GET", "/metrics", "Bearer sesame"}).status, 429);
  peer.is_outsider = false;
  EXPECT_EQ(as_admin("GET", "teachers").status, 200);
}

TEST_F(Outsiders, AStrangersPlayerLivesOnlyInItsConnection) {
  const int64_t before = changes();
  const size_t players = rooms().players().all().size();
  Client& eve = player("Eve");
  EXPECT_EQ(eve.reply()->at("needs_card"), true);
  expect_only_a_strangers_requests(eve);
  EXPECT_EQ(rooms().players().all().size(), players);
  peer.is_outsider = false;
  EXPECT_EQ(connect().outcome("hello", {{"protocol", protocol_version}, {"token", eve.token}}), "bad_token");
  eve.disconnect();
  EXPECT_EQ(changes(), before);
}

TEST_F(Outsiders, ATokenFromInsideIsNoCard) {
  enter({&ben});
  const int64_t before = changes();
  Client& away = connect();
  const Json welcome = away.ok("hello", {{"protocol", protocol_version}, {"token", ben.token}, {"name", "Eve"}});
  EXPECT_EQ(welcome.at("needs_card"), true);
  EXPECT_FALSE(welcome.contains("room"));
  expect_only_a_strangers_requests(away);
  EXPECT_EQ(changes(), before);

  enter({&cy});
  begin_bog();
  for (const Json& message : away.received) EXPECT_TRUE(message.contains("id")) << message;
  away.disconnect();
  EXPECT_FALSE(ben.close_code);
  EXPECT_EQ(find_word(ben, "vat"), "ok");
}

TEST_F(Outsiders, ACardGivesSuchAPlayerTheirRoomBack) {
  const std::string room = lobby({&ben, &cy});
  ben.reconnect();
  EXPECT_TRUE(ben.view.is_null());
  ben.ok("class.enter", card_of("Ben"));
  EXPECT_EQ(ben.at("/code"), room);
}

TEST_F(Outsiders, AnotherConnectionOfThePlayerGainsNothingByTheSignIn) {
  Client& away = connect();
  away.ok("hello", {{"protocol", protocol_version}, {"token", ben.token}});
  ben.ok("class.enter", card_of("Ben"));
  expect_only_a_strangers_requests(away);
  ben.ok("class.page");
}

TEST_F(Outsiders, APupilDoesHomeworkThroughACrash) {
  const int64_t work = assign();
  Client& pupil = signed_in("Ada");
  start_work(pupil, work);
  answer_next(pupil, true, 2);
  crash();
  const Json welcome = pupil.reconnect();
  EXPECT_TRUE(welcome.at("outside") == true && !welcome.contains("needs_card"));
  play_out(pupil);
  EXPECT_EQ(on_page(pupil, work).at("status"), "done");
}

TEST_F(Outsiders, ATokenCountsAsTheCardWhileThePupilIsAwayUntilTheVisitEnds) {
  Client& pupil = signed_in("Ada");
  pupil.disconnect();
  wait(1min);
  EXPECT_EQ(status_of_top_ten(pupil.token), 200);
  wait(20min);
  EXPECT_EQ(status_of_top_ten(pupil.token), 403);
  EXPECT_EQ(pupil.reconnect().at("needs_card"), true);
}

TEST_F(Outsiders, ASignInThatCannotBeStoredLetsNobodyIn) {
  Client& pupil = player("Pupil");
  break_storage();
  EXPECT_EQ(pupil.outcome("class.enter", card_of("Ada")), "storage_failed");
  EXPECT_EQ(pupil.outcome("room.list"), "no_card");
  mend_storage();
  pupil.ok("class.enter", card_of("Ada"));
  crash();
  EXPECT_EQ(pupil.reconnect().at("signed_in"), true);
}

TEST_F(Outsiders, TheCardOfAnArchivedClassStoresNothing) {
  teach("DELETE", in_lesson());
  teach("PATCH", in_class(), {{"archived", true}});
  const int64_t before = changes();
  Client& pupil = player("Pupil");
  EXPECT_EQ(pupil.outcome("class.enter", card_of("Ada")), "archived");
  EXPECT_EQ(pupil.outcome("room.list"), "no_card");
  EXPECT_EQ(changes(), before);
}

TEST_F(Outsiders, TheLessonOfAnotherClassIsLikeNoRoomAtAll) {
  const std::string other = teach("POST", "classes", {{"name", "Latin 9a"}, {"listed", true}}).at("id");
  const std::string hidden = teach("POST", "classes/" + other + "/lessons").at("code");
  teach("PATCH", in_class(), {{"listed", true}});
  Client& pupil = signed_in("Ada");
  EXPECT_EQ(ben.ok("room.list").at("rooms").size(), 2U);
  EXPECT_EQ(column(pupil.ok("room.list").at("rooms"), "code"), Json::array({code}));
  enter({&pupil});

  const int64_t before = changes();
  for (int tries = 0; tries < api::wrong_guesses_per_connection_minute; ++tries) {
    const Json refusal = pupil.request("room.join", {{"room", ascii_lower(hidden)}, {"watch", tries % 2 == 0}});
    EXPECT_EQ(refusal.at("message"), "There is no room \"" + hidden + "\". Check the code.");
  }
  EXPECT_EQ(pupil.outcome("room.join", {{"room", hidden}}), "rate_limited");
  EXPECT_EQ(changes(), before);
}

TEST_F(Outsiders, RightsEndAtOnceWithTheSignIn) {
  for (const bool is_replaced : {true, false}) {
    Client& pupil = signed_in("Ada");
    const std::string room = lobby({&ben, &pupil});
    is_replaced ? replace_card("Ada") : void(pupil.ok("class.leave"));
    EXPECT_EQ(last_push(pupil, "signed_out").is_object(), is_replaced);
    EXPECT_TRUE(pupil.view.is_null());
    EXPECT_EQ(ben.at("/seats/1/connected"), false);
    pupil.received.clear();
    cy.ok("room.join", {{"room", room}});
    EXPECT_THAT(pupil.received, IsEmpty());
    expect_only_a_strangers_requests(pupil);
    EXPECT_EQ(status_of_top_ten(pupil.token), 403);

    pupil.ok("class.enter", card_of("Ada"));
    EXPECT_EQ(pupil.at("/seats").size(), 3U);
  }
}

TEST_F(Outsiders, AMoveThatIsStoredWithTheSignOutIsNotShown) {
  Client& pupil = signed_in("Ada");
  const std::string room = lobby({&ben, &pupil});
  pupil.received.clear();
  pupil.begin("class.leave");
  cy.ok("room.join", {{"room", room}});
  EXPECT_THAT(Json(pupil.received).dump(), Not(HasSubstr("Cy")));
}

TEST_F(Outsiders, AnErasedPupilIsAStranger) {
  Client& pupil = signed_in("Ada");
  start_work(pupil, assign());
  teach("DELETE", in_class("/pupils/" + id_of("Ada")));
  EXPECT_EQ(status_of_top_ten(pupil.token), 403);
  EXPECT_TRUE(pupil.close_code || pupil.outcome("room.list") == "no_card");
}

}  // namespace
}  // namespace ludus::test

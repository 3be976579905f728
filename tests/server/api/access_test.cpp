// openapi.json says who may call each operation. These tests hold the server to it.

#include "common/text/ascii.hpp"
#include "server/api/routes.hpp"
#include "tests/server/support/classroom.hpp"

namespace ludus::test {
namespace {

static_assert(!std::is_aggregate_v<api::Route> &&
                  !std::is_constructible_v<api::Route, std::string_view, std::string_view, api::Route::Handler>,
              "a route must state its Access");

struct KindOfCaller {
  std::string name;
  std::string authorization;
  std::set<Json> meets;  // security requirements
};

class Callers : public Classroom {
 protected:
  // Each request has an address of its own, so that the limit on wrong tokens does not answer instead.
  HttpResult call(const KindOfCaller& caller, const std::string& method, const std::string& target) {
    ++calls_;
    peer = net::peer_at("10.0." + std::to_string(calls_ / 256) + "." + std::to_string(calls_ % 256));
    return http({method, target, caller.authorization});
  }

  // The path with this room's class, lesson and pupil in it.
  std::string target_for(const std::string& path) {
    const std::map<std::string_view, std::string> values = {
        {"{class}", class_id}, {"{code}", code}, {"{pupil}", pupil_id_}, {"{id}", "bog-4"}};
    std::string target;
    for (const std::string_view piece : split(std::string_view(path).substr(1), '/')) {
      const std::string_view filler = piece.starts_with('{') ? "3" : piece;
      target.append("/").append(values.contains(piece) ? values.at(piece) : filler);
    }
    return target;
  }

  // Ada is in the lesson, Ben in none, and Cy in that of another teacher.
  std::vector<KindOfCaller> all_kinds() {
    enter({&ada});
    pupil_id_ = id_of_pupil("Ada");
    const auto new_teacher = [this](const char* name) {
      return as_admin("POST", "teachers", to_text({{"name", name}})).json();
    };
    const std::string other = new_teacher("Magister").at("key");
    const std::string other_class = with_key(other, "POST", "classes", {{"name", "Latin 9a"}}).json().at("id");
    cy.ok("room.join", {{"room", with_key(other, "POST", "classes/" + other_class + "/lessons").json().at("code")}});
    const Json revoked = new_teacher("Emeritus");
    as_admin("DELETE", "teachers/" + revoked.value("id", "") + "/key");

    const Json teacher = Json::parse(R"({"teacherKey": []})");
    const Json owner = Json::parse(R"({"teacherKey": ["owner"]})");
    return {
        {"nobody", "", {}},
        {"a wrong key", "Bearer guess", {}},
        {"the admin token under another scheme", "Basic sesame", {}},
        {"a revoked key", "Bearer " + revoked.value("key", ""), {}},
        {"a player", "Bearer " + ben.token, {}},
        {"a pupil of another class", "Bearer " + cy.token, {}},
        {"a pupil of the class", "Bearer " + ada.token, {Json::parse(R"({"pupilToken": []})")}},
        {"the projector", "Bearer " + lesson().value("projector", ""), {Json::parse(R"({"projectorKey": []})")}},
        {"another teacher", "Bearer " + other, {teacher}},
        {"the server's own teacher",
         "Bearer " + as_admin("POST", "teachers/own/key").json().value("key", ""),
         {teacher}},
        {"the class's teacher", "Bearer " + key, {teacher, owner}},
        {"the admin", "Bearer sesame", {teacher, owner, Json::parse(R"({"adminToken": []})")}},
    };
  }

  Json security_of(const api::Route& route) const {
    return paths_.at(route.path).at(ascii_lower(route.method)).at("security");
  }

  bool may_call(const KindOfCaller& caller, const api::Route& route) const {
    const Json security = security_of(route);
    return security.empty() ||
           std::ranges::any_of(security, [&](const Json& one) { return caller.meets.contains(one); });
  }

  // A handler may find fault with the request, but never in these words.
  static bool is_turned_away(const HttpResult& result) {
    const auto says = [&result](const char* words) { return result.body.find(words) != std::string::npos; };
    return result.status == 401 ||
           (result.status == 404 && (says("You have no class") || says("no open lesson") || says("projector's key")));
  }

 private:
  Json paths_ = get("/api/v1/openapi.json").json().at("paths");
  std::string pupil_id_;
  int calls_ = 0;
};

TEST_F(Callers, EveryRouteTurnsAwayAllWhomItsSecurityDoesNotName) {
  const std::vector<KindOfCaller> callers = all_kinds();
  const int64_t changes = database().number("SELECT total_changes()");
  for (const api::Route& route : api::routes()) {
    const bool is_for_projector = security_of(route).dump().find("projectorKey") != std::string::npos;
    for (const KindOfCaller& caller : callers) {
      if (may_call(caller, route)) continue;
      SCOPED_TRACE(testing::Message() << caller.name << ": " << route.method << ' ' << route.path);
      const HttpResult result = call(caller, std::string(route.method), target_for(route.path));
      EXPECT_TRUE(is_turned_away(result)) << result.body;
      // A teacher is not told that another's class exists.
      const bool is_teacher = caller.meets.contains(Json::parse(R"({"teacherKey": []})"));
      const bool is_for_admin = security_of(route).at(0).contains("adminToken");
      EXPECT_EQ(result.status, is_for_projector || (is_teacher && !is_for_admin) ? 404 : 401);
      EXPECT_EQ(result.header("Access-Control-Allow-Origin"), "");
    }
  }
  EXPECT_EQ(database().number("SELECT total_changes()"), changes);
}

TEST_F(Callers, EveryRouteServesAllWhomItsSecurityNames) {
  web_files = {{"/", {}}, {"/teach", {}}};
  std::vector<KindOfCaller> callers = all_kinds();
  for (const api::Route& route : api::routes()) {
    for (const KindOfCaller& caller : callers) {
      if (!may_call(caller, route)) continue;
      SCOPED_TRACE(testing::Message() << caller.name << ": " << route.method << ' ' << route.path);
      const bool ends_something = route.method == "DELETE" && route.path.ends_with('}');
      const std::string target = target_for(route.path);
      // The class, the lesson and the pupil must outlive the test, so the request stops at the screen before its body.
      if (ends_something && !route.path.starts_with("/api/v1/admin")) {
        EXPECT_FALSE(api().screen({"DELETE", target, caller.authorization}).has_value());
        continue;
      }
      const HttpResult result = call(caller, std::string(route.method), target);
      EXPECT_FALSE(is_turned_away(result)) << result.body;
      EXPECT_LT(result.status, 500) << result.body;
    }
  }
}

TEST_F(Callers, AKeyThatIsRevokedWhileTheBodyIsOnItsWayIsRefused) {
  const net::HttpRequest request{"PATCH", "/api/v1/" + in_class(), "Bearer " + key, R"({"name":"Mine"})"};
  ASSERT_FALSE(api().screen(request).has_value());
  as_admin("DELETE", "teachers/" + teach("GET", "teacher").value("id", "") + "/key");
  int status = 0;
  api().handle(request, [&status](const net::HttpResponse& response) { status = response.status; });
  EXPECT_EQ(status, 401);
}

TEST_F(Callers, AnotherMethodTellsNothingWithoutTheKey) {
  for (const std::string& target : {in_class(), in_lesson(), std::string("admin/backup")}) {
    EXPECT_EQ(http({"OPTIONS", "/api/v1/" + target}).status, 401) << target;
    EXPECT_EQ(with_key("sesame", "PUT", target).status, 405) << target;
  }
}

}  // namespace
}  // namespace ludus::test

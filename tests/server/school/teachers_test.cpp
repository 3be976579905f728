#include "server/api/routes.hpp"
#include "tests/server/support/classroom.hpp"

namespace ludus::test {
namespace {

using Teachers = Classroom;

TEST_F(Teachers, AKeyWorksUntilItIsRevokedAndANewOneReachesTheSameClasses) {
  const std::string id = teach("GET", "teacher").at("id");
  EXPECT_EQ(as_admin("DELETE", "teachers/" + id + "/key").json().at("revoked"), true);
  EXPECT_EQ(with_key(key, "GET", "teacher").status, 401);
  crash();
  EXPECT_EQ(with_key(key, "GET", in_lesson()).status, 401);

  const Json issued = as_admin("POST", "teachers/" + id + "/key").json();
  EXPECT_EQ(with_key(key, "GET", "teacher").status, 401);
  key = issued.at("key");
  EXPECT_THAT(issued.value("link", ""), testing::EndsWith("/teach#key=" + key));
  EXPECT_EQ(teach("GET", "teacher").at("classes").at(0).at("lesson"), code);
}

TEST_F(Teachers, AKeyIsNeitherStoredNorListedAndIsNoAdminToken) {
  EXPECT_THAT(as_admin("GET", "teachers").body, testing::Not(HasSubstr(key)));
  EXPECT_THAT(database().query("SELECT coalesce(key_hash, '') FROM teachers").texts(),
              testing::Not(testing::Contains(key)));
  EXPECT_EQ(with_key(key, "GET", "admin/teachers").status, 401);
}

// Taken from the table of routes, so that a later route cannot be forgotten.
TEST_F(Teachers, NoRouteOfAClassOrLessonServesAnybodyButItsTeacher) {
  enter({&ada});
  const std::string other = as_admin("POST", "teachers", R"({"name":"Magister"})").json().at("key");
  const std::map<std::string, std::string> values = {
      {"{class}", class_id}, {"{code}", code}, {"{pupil}", id_of_pupil("Ada")}, {"{id}", "bog-4"}};
  const std::string projector_key = lesson().at("projector");
  const Json before = lesson();
  int tried = 0;
  for (const api::Route& route : api::routes()) {
    if (!route.path.starts_with("/api/v1/classes/") && !route.path.starts_with("/api/v1/lessons/")) continue;
    std::string target;
    for (const std::string_view piece :
         split(std::string_view(route.path).substr(std::string_view("/api/v1/").size()), '/')) {
      const std::string name(piece);
      const std::string filler = name.starts_with('{') ? "1" : name;
      target += (target.empty() ? "" : "/") + (values.contains(name) ? values.at(name) : filler);
    }
    const std::string method(route.method);
    const Json body = {{"into", id_of_pupil("Ada")}};
    const HttpResult refused = with_key(other, method, target, body);
    EXPECT_EQ(refused.status, 404) << method << ' ' << target;
    EXPECT_THAT(refused.body, HasSubstr("You have no ")) << method << ' ' << target;
    for (const std::string& stranger : {projector_key, ben.token, std::string("guess")}) {
      EXPECT_EQ(with_key(stranger, method, target, body).status, 401) << method << ' ' << target;
    }
    ++tried;
  }
  EXPECT_GE(tried, 35);
  EXPECT_EQ(lesson(), before);
  EXPECT_EQ(with_key(other, "GET", "teacher").json().at("classes"), Json::array());
}

TEST_F(Teachers, TheAdminReachesEveryClass) {
  EXPECT_EQ(with_key("sesame", "GET", in_lesson()).json().at("code"), code);
  EXPECT_EQ(with_key("sesame", "GET", "teacher").json().at("classes").at(0).at("teacher"), "Magistra");
}

TEST_F(Teachers, PupilsSeeANewNameOfTheirTeacherOrClassAtOnce) {
  enter({&ada});
  teach("PATCH", "teacher", {{"name", "Domina"}});
  teach("PATCH", in_class(), {{"name", "Latin 8b"}});
  EXPECT_EQ(ada.at("/host_name"), "Domina");
  EXPECT_EQ(ada.at("/lesson/name"), "Latin 8b");
}

TEST_F(Teachers, BadInputNamesItsCause) {
  EXPECT_EQ(attempt("POST", "classes", {{"name", "LATIN 7B"}}), "name_taken");
  EXPECT_EQ(attempt("POST", "classes", {{"name", " "}}), "bad_name");
  EXPECT_THAT(with_key(key, "POST", "classes", Json::object()).body, HasSubstr("name"));
  EXPECT_THAT(with_key(key, "POST", "classes", "[]").body, HasSubstr("must be a JSON object"));
  EXPECT_EQ(with_key(key, "POST", "classes", "{").status, 400);
  EXPECT_THAT(with_key(key, "PATCH", in_lesson(), {{"locked", "yes"}}).body, HasSubstr("locked"));
  EXPECT_EQ(attempt("POST", "classes", {{"name", std::string(70'000, 'a')}}), "too_large");
}

}  // namespace
}  // namespace ludus::test

#include "server/api/routes.hpp"

#include "common/text/ascii.hpp"
#include "tests/server/support/rig.hpp"

namespace ludus::test {
namespace {

using Routes = Rig;

TEST_F(Routes, TheOpenApiDocumentListsExactlyTheRoutesThatExist) {
  std::set<std::string> documented;
  const Json paths = get("/api/v1/openapi.json").json().at("paths");
  for (const auto& path : paths.items()) {
    for (const auto& operation : path.value().items()) {
      if (operation.key() != "parameters") documented.insert(ascii_upper(operation.key()) + " " + path.key());
    }
  }
  std::set<std::string> served = {"GET /ws"};
  for (const api::Route& route : api::routes()) served.insert(std::string(route.method).append(" ").append(route.path));
  EXPECT_EQ(documented, served);
}

TEST_F(Routes, EveryAdminRouteNeedsTheToken) {
  int checked = 0;
  for (const api::Route& route : api::routes()) {
    if (route.path.find("admin") == std::string::npos) continue;
    std::string path(route.path);
    if (const size_t start = path.find('{'); start != std::string::npos)
      path.replace(start, path.find('}') + 1 - start, "3");
    for (const char* authorization : {"", "Bearer", "Bearer ", "Bearer sesam", "Basic sesame", "sesame"}) {
      const HttpResult result = http({std::string(route.method), path, authorization});
      EXPECT_EQ(result.status, 401) << path << " " << authorization;
      EXPECT_EQ(result.header("Access-Control-Allow-Origin"), "");
    }
    EXPECT_NE(http({std::string(route.method), path, "bearer sesame"}).status, 401) << path;
    ++checked;
  }
  EXPECT_EQ(checked, 30);
}

TEST_F(Routes, PublicReadsAllowAnyOrigin) {
  for (const char* path : {"/healthz", "/api/v1/leaderboards", "/api/v1/leaderboards/target-word-6",
                           "/api/v1/schemas/message.schema.json"}) {
    EXPECT_EQ(get(path).status, 200) << path;
    EXPECT_EQ(get(path).header("Access-Control-Allow-Origin"), "*") << path;
    const HttpResult preflight = http({"OPTIONS", path});
    EXPECT_EQ(preflight.status, 204);
    EXPECT_EQ(preflight.header("Access-Control-Allow-Methods"), "GET");
  }
}

TEST(Query, IsReadAsBrowsersAndPeopleWriteIt) {
  EXPECT_EQ(api::query_of(R"(/a?b=1+2%2B&c={"d":[1]}&empty=&bare&e=rēx=king)"),
            (api::Query{{"b", "1 2+"}, {"c", R"({"d":[1]})"}, {"e", "rēx=king"}}));
  EXPECT_EQ(api::query_of("/a"), api::Query());
  EXPECT_EQ(api::decode_path_piece("a+b%20c"), "a+b c");
  EXPECT_THROW(api::decode_path_piece("100%"), Refusal);
}

TEST_F(Routes, ARefusalCarriesItsParametersAndABadFilesLine) {
  const Json no_board = get("/api/v1/leaderboards/chess").json();
  EXPECT_EQ(no_board.at("params"), (Json{{"board", "chess"}}));
  EXPECT_THAT(no_board.value("template", ""), HasSubstr("no board \"{board}\""));
  const Json bad_file = as_admin("PUT", "dictionary", "cat\n{line} caf\xE9\n").json();
  EXPECT_EQ(bad_file.at("params").at("line"), 2);
  EXPECT_THAT(bad_file.value("message", ""), HasSubstr("after \"{line} caf\""));
}

TEST_F(Routes, ErrorsHaveAFittingStatus) {
  EXPECT_EQ(get("/nothing\xFF").status, 404);
  EXPECT_EQ(get("/api/v1/leaderboards/chess").status, 404);
  EXPECT_EQ(get("/api/v1/schemas/chess").status, 404);
  EXPECT_EQ(http({"POST", "/healthz"}).status, 405);
  EXPECT_EQ(admin("PUT", "3").header("Allow"), "GET, POST, DELETE");
  for (const char* length : {"2", "7", "x", "-3", "4294967299"}) EXPECT_EQ(admin("GET", length).status, 400) << length;
  EXPECT_THAT(admin("POST", "3", "PK\3\4").json().value("message", ""), HasSubstr("plain-text"));
}

}  // namespace
}  // namespace ludus::test

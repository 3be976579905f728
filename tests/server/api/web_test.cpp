#include "tests/server/support/rig.hpp"

namespace ludus::test {
namespace {

constexpr const char* sample_bundle =
    R"({"files":[{"path":"/","type":"text/html","hash":"p1","plain":[0,4],"gzip":[4,2]},)"
    R"({"path":"/assets/app-a1.js","type":"text/javascript","hash":"a1","plain":[6,6],"gzip":[12,2]},)"
    R"({"path":"/assets/face-f1.woff2","type":"font/woff2","hash":"f1","plain":[14,5]}]})"
    "\npagePZscriptSZfo\nnt";

constexpr const char* browser_accept = "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8";

class Web : public Rig {
 protected:
  Web() { web_files = api::read_web_bundle(sample_bundle); }

  HttpResult fetch(const std::string& target, const net::RequestHeaders& headers) {
    return http({.method = "GET", .target = target, .headers = headers});
  }
};

TEST_F(Web, ThePageHasAStrictPolicyAndIsCheckedOnEveryVisit) {
  const HttpResult page = get("/");
  EXPECT_EQ(page.body, "page");
  EXPECT_EQ(page.content_type, "text/html");
  EXPECT_EQ(page.header("Content-Security-Policy"),
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
            "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
            "require-trusted-types-for 'script'");
  EXPECT_EQ(page.header("Referrer-Policy"), "no-referrer");
  EXPECT_EQ(page.header("Cache-Control"), "no-cache");
  EXPECT_EQ(page.header("Vary"), "Accept, Accept-Encoding");
  EXPECT_EQ(page.header("Access-Control-Allow-Origin"), "");
}

TEST_F(Web, OnlyARequestForPlainTextGetsTheWelcome) {
  for (const char* accept : {"*/*", browser_accept, "text/plain, text/html", "text/plain;q=0", "text/*"}) {
    EXPECT_EQ(fetch("/", {.accept = accept}).body, "page") << accept;
  }
  for (const char* accept : {"text/plain", "Text/Plain; charset=utf-8, */*", "text/html;q=0.0, text/plain"}) {
    const HttpResult welcome = fetch("/", {.accept = accept});
    EXPECT_THAT(welcome.body, AllOf(HasSubstr("Ludus game server"), HasSubstr("browser"))) << accept;
    EXPECT_EQ(welcome.header("Access-Control-Allow-Origin"), "*");
  }
}

TEST_F(Web, AnythingShapedLikeACodeLeadsToThePage) {
  const std::string real = "/" + lobby({&player("Ada")});
  for (const char* path : {real.c_str(), "/HRMC", "/hrMc/", "/HRMCD?from=qr", "/CDFHJKMNPRTWXCDF"}) {
    EXPECT_EQ(get(path).status, 200) << path;
    EXPECT_EQ(get(path).body, "page") << path;
  }
  for (const char* path : {"/HRM", "/HRMA", "/HRM7", "/HRMC/x", "/CDFHJKMNPRTWXCDFH"}) {
    EXPECT_EQ(get(path).json().at("code"), "not_found") << path;
    EXPECT_EQ(http({"POST", path}).status, 404) << path;
  }
}

TEST_F(Web, APersonWhoMistypesGetsThePageWithStatus404) {
  const HttpResult page = fetch("/HRMA", {.accept = browser_accept, .if_none_match = "*"});
  EXPECT_EQ(page.status, 404);
  EXPECT_EQ(page.body, "page");
  EXPECT_EQ(page.header("Cache-Control"), "no-store");
  EXPECT_EQ(page.header("Content-Security-Policy"), get("/").header("Content-Security-Policy"));
  for (const char* path : {"/api/v1/nothing", "/assets/nothing", "/assets/a/b"}) {
    EXPECT_EQ(fetch(path, {.accept = browser_accept}).json().at("code"), "not_found") << path;
  }
  const HttpResult posted = http({.method = "POST", .target = "/HRMA", .headers = {.accept = browser_accept}});
  EXPECT_EQ(posted.json().at("code"), "not_found");
}

TEST_F(Web, AssetsAreCachedForEverButAMissingOneIsNot) {
  const HttpResult script = get("/assets/app-a1.js");
  EXPECT_EQ(script.body, "script");
  EXPECT_EQ(script.content_type, "text/javascript");
  EXPECT_EQ(script.header("Cache-Control"), "public, max-age=31536000, immutable");
  EXPECT_EQ(script.header("Vary"), "Accept-Encoding");
  for (const char* path : {"/assets/app-a0.js", "/assets/..", "/assets/", "/assets//"}) {
    EXPECT_EQ(get(path).status, 404) << path;
    EXPECT_EQ(get(path).header("Cache-Control"), "no-store") << path;
  }
}

TEST_F(Web, GzipGoesToThoseWhoTakeIt) {
  for (const char* list : {"gzip", "br, GZIP ;q=0.001", "*", "gzip;q=1.0, *;q=0"}) {
    const HttpResult script = fetch("/assets/app-a1.js", {.accept_encoding = list});
    EXPECT_EQ(script.body, "SZ") << list;
    EXPECT_EQ(script.header("Content-Encoding"), "gzip") << list;
  }
  for (const char* list : {"", "identity", "gzip;q=0", "*, gzip; Q=0.000", "*;q=0", "gzipped", ",;,"}) {
    const HttpResult script = fetch("/assets/app-a1.js", {.accept_encoding = list});
    EXPECT_EQ(script.body, "script") << list;
    EXPECT_EQ(script.header("Content-Encoding"), "") << list;
  }
  const HttpResult font = fetch("/assets/face-f1.woff2", {.accept_encoding = "gzip"});
  EXPECT_EQ(font.body, "fo\nnt");
  EXPECT_EQ(font.header("Content-Encoding"), "");
}

TEST_F(Web, ACachedPageIsGoodForItsEncodingAndItsRelease) {
  const std::string tag = get("/").header("ETag");
  for (const std::string& known : {tag, "W/" + tag, "\"other\", " + tag, std::string("*")}) {
    const HttpResult page = fetch("/HRMC", {.if_none_match = known});
    EXPECT_EQ(page.status, 304) << known;
    EXPECT_EQ(page.body, "");
    EXPECT_EQ(page.headers, get("/").headers);
  }
  EXPECT_EQ(fetch("/", {.accept_encoding = "gzip", .if_none_match = tag}).body, "PZ");
  web_files.at("/").hash = "p2";
  EXPECT_EQ(fetch("/", {.if_none_match = tag}).body, "page");
}

TEST_F(Web, ATopTenIsAlsoAPageThatASchoolCanLinkTo) {
  EXPECT_THAT(get("/top").body, HasSubstr(R"(<a href="/top/target-word-3">)"));
  EXPECT_THAT(get("/top/target-word-3").body, HasSubstr("Nobody has a score"));
  Client& ada = player("<b>Ada</b> & Co");
  game({&ada});
  ada.probe(target_of(0));
  const HttpResult page = get("/top/target-word-3?period=week");
  EXPECT_EQ(page.content_type, "text/html; charset=utf-8");
  EXPECT_THAT(page.body, HasSubstr("<td>1<td><bdi>&#60;b&#62;Ada&#60;/b&#62; &#38; Co</bdi><td>1<td>"));
  EXPECT_THAT(page.body, HasSubstr(R"(aria-current="page">This week)"));
}

TEST_F(Web, AWrongLinkToATopTenIsExplainedOnAPage) {
  const HttpResult page = get("/top/<i>");
  EXPECT_EQ(page.status, 404);
  EXPECT_THAT(page.body, HasSubstr("There is no board &#34;&#60;i&#62;&#34;"));
  EXPECT_EQ(get("/top/bog-4?period=year").status, 400);
}

TEST_F(Web, AKeepsakeBecomesACookieThatOnlyThisSiteGetsBack) {
  const HttpResult put = http({.method = "PUT", .target = "/api/v1/keepsake", .body = "QWRh+/=="});
  EXPECT_EQ(put.header("Set-Cookie"),
            "ludus=QWRh+/==; Path=/api/v1/keepsake; Max-Age=34560000; HttpOnly; SameSite=Strict");
  const HttpResult got = fetch("/api/v1/keepsake", {.cookie = "myludus=no; ludus=QWRh+/==; other=1"});
  EXPECT_EQ(got.body, "QWRh+/==");
  EXPECT_EQ(got.header("Cache-Control"), "no-store");
  EXPECT_EQ(got.header("Access-Control-Allow-Origin"), "");
  EXPECT_EQ(http({"OPTIONS", "/api/v1/keepsake"}).header("Access-Control-Allow-Origin"), "");
  EXPECT_EQ(get("/api/v1/keepsake").body, "");
  EXPECT_THAT(http({"PUT", "/api/v1/keepsake"}).header("Set-Cookie"), HasSubstr("Max-Age=0;"));
  EXPECT_EQ(http({.method = "PUT", .target = "/api/v1/keepsake", .body = "a; Path=/"}).status, 400);
}

}  // namespace
}  // namespace ludus::test

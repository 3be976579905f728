#include "server/api/negotiation.hpp"
#include "tests/server/support/classroom.hpp"

namespace ludus::test {
namespace {

using Encodings = Classroom;

TEST(Charset, IsReadFromTheContentType) {
  EXPECT_EQ(api::charset_of("text/csv; header=present; Charset=\"Windows-1250\""), "Windows-1250");
  EXPECT_EQ(api::charset_of("text/plain;charset=utf-16 "), "utf-16");
  EXPECT_EQ(api::charset_of("application/x-www-form-urlencoded"), "");
  EXPECT_EQ(api::charset_of(""), "");
}

TEST_F(Encodings, EveryRouteThatTakesAFileTakesItsCharsetAndGuessesNone) {
  const std::string words = "fig\nZo\xEB\n";
  const std::string latin = "vacca, -ae, f.: Zo\xEB's cow\n";
  const std::vector<std::array<std::string, 3>> requests = {{"POST", "admin/targets/3", words},
                                                            {"PUT", "admin/dictionary", words},
                                                            {"POST", "admin/word-lists", words},
                                                            {"PUT", "admin/vocabularies/farm", latin},
                                                            {"POST", "teacher/previews/vocabulary", latin},
                                                            {"POST", "teacher/previews/target-list", words},
                                                            {"POST", in_class("/roster"), words},
                                                            {"PUT", "teacher/vocabularies/farm", latin},
                                                            {"PUT", "teacher/target-lists/farm", words},
                                                            {"PUT", in_class("/vocabularies/farm"), latin},
                                                            {"PUT", in_class("/target-lists/farm"), words}};
  for (const auto& [method, target, file] : requests) {
    net::HttpRequest request{method, "/api/v1/" + target, std::string("Bearer ") + WholeServer::admin_token, file};
    const HttpResult unnamed = http(request);
    EXPECT_EQ(unnamed.status, 400) << target;
    EXPECT_THAT(unnamed.body, testing::AllOf(HasSubstr("has the byte 0xEB"), HasSubstr("charset"))) << target;

    request.headers.content_type = "text/plain; charset=windows-1252";
    const HttpResult named = http(request);
    EXPECT_EQ(named.status, 200) << target;
    EXPECT_THAT(named.body, HasSubstr("Zoë")) << target;
  }
}

}  // namespace
}  // namespace ludus::test

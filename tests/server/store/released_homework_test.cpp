// A database of any released format can be given cards and homework.

#include "tests/server/store/released_formats.hpp"
#include "tests/server/support/homework_class.hpp"

namespace ludus::test {
namespace {

class HomeworkAfterUpgrade : public HomeworkClass, public testing::WithParamInterface<EmbeddedFile> {};

TEST_P(HomeworkAfterUpgrade, EachClassGetsCardsAndAPupilDoesHomeworkAndPractice) {
  start_on(std::string(GetParam().content));
  key = WholeServer::admin_token;
  if (database().number("SELECT count(*) FROM classes") == 0) {
    class_id = teach("POST", "classes", {{"name", "New"}}).at("id");
    teach("POST", in_class("/roster"), "Ada");
  }
  for (const std::string& id : database().query("SELECT DISTINCT class FROM pupils").texts()) {
    class_id = id;
    const Json first = teach("GET", in_class()).at("pupils").at(0);
    issue_cards({{"pupils", {first.at("id")}}});
    const int64_t assignment = assign();
    Client& client = signed_in(first.at("name"));
    start_work(client, assignment);
    play_out(client);
    client.ok("practice.start");
    answer_next(client, true);

    const Json mark = teach("GET", in_class("/gradebook")).at("pupils").at(0).at("marks").at(to_text(assignment));
    EXPECT_EQ(Json({mark.at("status"), mark.at("percent")}), Json({"done", 100}));
    EXPECT_EQ(teach("GET", in_class("/export")).at("homework_marks").back().at("assignment"), assignment);
  }
}

INSTANTIATE_TEST_SUITE_P(Released, HomeworkAfterUpgrade, testing::ValuesIn(embedded::released_formats()),
                         [](const auto& tested) { return std::to_string(std::stoi(std::string(tested.param.name))); });

}  // namespace
}  // namespace ludus::test

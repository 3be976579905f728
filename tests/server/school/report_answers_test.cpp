// What a report makes of answers to single questions.

#include "tests/server/support/classroom.hpp"
#include "tests/server/support/verba_player.hpp"

namespace ludus::test {
namespace {

class ReportOfAnswers : public Classroom {
 protected:
  ReportOfAnswers() {
    enter({&ada, &ben, &cy});
    teach("PUT", in_class("/vocabularies/Five"),
          "rēx, rēgis, m.\tking\npuella, -ae, f.\tgirl\nservus, -ī, m.\tslave\nvia, -ae, f.\troad\n"
          "nāvis, nāvis, f.\tship\n");
  }

  Json report(const std::string& query = "") { return teach("GET", in_class("/report" + query)); }
  std::string csv(const std::string& table) {
    return with_key(key, "GET", in_class("/report.csv?table=" + table)).body;
  }

  // The pupil types these at the first try for those words, and otherwise the right meaning.
  void type_meanings(Client& pupil, const std::map<std::string, std::string>& slips, Millis each = {}) {
    const games::verba::Dealt deal = verba_deal(*this);
    while (!pupil.at("/state/question").is_null()) {
      wait(each);
      const auto slip = slips.find(pupil.at("/state/question/prompt"));
      if (slip == slips.end() || pupil.at("/state/question/again") == true) {
        answer_verba(deal, pupil, true);
      } else {
        type_in_verba(pupil, slip->second);
      }
    }
  }

  // Ada is slow and nearly always right. Cy answers nothing.
  void play_meanings() {
    begin("verba", {{"vocabulary", "Five"}, {"kinds", {"meaning"}}, {"answering", "type"}});
    type_meanings(ada, {{"rēx", "Slave"}}, 4s);
    type_meanings(ben, {{"rēx", "a slave"}, {"via", "=bird+1"}, {"nāvis", ""}}, 1s);
    stop();
  }

  void miss_everything(const Json& options) {
    begin("verba", options);
    const games::verba::Dealt deal = verba_deal(*this);
    while (!ada.at("/state/question").is_null()) answer_verba(deal, ada, ada.at("/state/question/again"));
    stop();
  }

  Json practise() {
    return teach("POST", in_lesson("/activity"), {{"game", "verba"}, {"weak_forms", true}})
        .at("activity")
        .at("options");
  }
};

TEST_F(ReportOfAnswers, TheMissedWordsComeWithWhatTheyWereTakenFor) {
  play_meanings();
  crash();
  const Json words = report().at("words");
  EXPECT_EQ(column(words, "skill"), Json({"meaning:rēx", "meaning:nāvis", "meaning:via"}));
  EXPECT_EQ(words.at(0), Json::parse(R"({"skill": "meaning:rēx", "entry": "rēx, rēgis, m.", "meaning": "king",
      "right": 0, "wrong": 2, "pupils": 2, "taken_for": [{"text": "Slave", "is": "servus: slave", "count": 2}]})"));
  EXPECT_EQ(words.at(1).at("taken_for"), Json::array()) << "no answer is no wrong answer";
  EXPECT_EQ(words.at(2).at("taken_for"), Json::parse(R"([{"text": "=bird+1", "is": null, "count": 1}])"));
  EXPECT_EQ(report().at("weakest").at(0), Json::parse(R"({"skill": "meaning:rēx", "name": "rēx, rēgis, m.",
      "game": "verba", "right": 0, "wrong": 2, "hints": 0})"));
  EXPECT_EQ(column(report("?pupil=" + id_of_pupil("Ada")).at("words"), "wrong"), Json::array({1}));
}

TEST_F(ReportOfAnswers, AccuracyIsApartFromSpeedAndBothFromMatches) {
  play_meanings();
  const Json made = report();
  EXPECT_EQ(column(made.at("pupils"), "answers"), Json::parse(R"([{"right": 4, "wrong": 1, "median_ms": 4000},
      {"right": 2, "wrong": 3, "median_ms": 1000}, null])"));
  EXPECT_EQ(made.at("totals"), Json::parse(R"({"right": 0, "wrong": 0, "hints": 0, "missed": 0,
      "answers": {"right": 6, "wrong": 4, "median_ms": 4000}})"));
  EXPECT_EQ(made.at("lessons").at(0).at("answers"), made.at("totals").at("answers"));
  EXPECT_EQ(made.at("weak"), Json::array());
}

TEST_F(ReportOfAnswers, FormsFillTheGridsButAreNeitherMatchesNorWords) {
  miss_everything({{"kinds", {"parse", "form"}}, {"questions", 60}, {"seed", 1}});
  const Json made = report();
  int64_t wrong = 0;
  for (const char* grid : {"nouns", "verbs"}) {
    EXPECT_NE(made.at(grid).at("cells"), Json::array());
    for (const Json& cell : made.at(grid).at("cells")) wrong += cell.at("wrong").get<int64_t>();
  }
  const std::vector<games::verba::Question> questions = verba_deal(*this).questions;
  EXPECT_EQ(wrong, std::ranges::count_if(questions, [](const auto& question) { return !question.skill.empty(); }));
  EXPECT_EQ(column(made.at("weak"), "name"), column(made.at("weakest"), "name"));
  EXPECT_EQ(made.at("weak").at(0).at("game"), "verba");
  EXPECT_EQ(made.at("pairs"), Json::array());
  EXPECT_EQ(made.at("words"), Json::array());
  EXPECT_EQ(std::ranges::count(csv("mistakes"), '\r'), 61);
}

TEST_F(ReportOfAnswers, PracticeAsksAboutTheMissedWordsOfTheSameList) {
  play_meanings();
  const Json options = practise();
  EXPECT_EQ(options.at("focus"), column(report().at("words"), "skill"));
  EXPECT_EQ(options.at("vocabulary"), "Five");
}

TEST_F(ReportOfAnswers, ManyMissedWordsAreCutToAPageAndAGameButNotInTheCsv) {
  miss_everything({{"kinds", {"meaning"}}, {"questions", 45}, {"seed", 1}});
  EXPECT_EQ(report().at("words").size(), 40U);
  EXPECT_EQ(std::ranges::count(csv("words"), '\r'), 46);
  EXPECT_EQ(practise().at("focus").size(), 15U);
}

TEST_F(ReportOfAnswers, TheCsvHasEveryWordAndEachWrongAnswerAndNoneIsAFormula) {
  play_meanings();
  EXPECT_THAT(csv("words"), HasSubstr("\r\n\"rēx, rēgis, m.\",\"king\",0,2,2,\"Slave\",\"servus: slave\",2,\"\","));
  EXPECT_THAT(csv("words"), HasSubstr(R"("girl",2,0,0,"",)"));
  EXPECT_THAT(csv("words"), HasSubstr(R"("'=bird+1")"));
  EXPECT_THAT(csv("mistakes"),
              HasSubstr(",\"meaning\",\"rēx\",\"rēx, rēgis, m.\",\"king\",\"a slave\",\"servus: slave\",\"\"\r\n"));
  EXPECT_THAT(csv("pupils"), HasSubstr("\r\n\"Ada\",1,0,0,0,0,4,1,4000,80\r\n"));
}

}  // namespace
}  // namespace ludus::test

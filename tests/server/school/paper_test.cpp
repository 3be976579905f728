// Verba's questions as a test to print.

#include "tests/server/support/classroom.hpp"
#include "tests/server/support/verba_player.hpp"

namespace ludus::test {
namespace {

constexpr const char* words_for_paper =
    "rēx, rēgis, m.\tking\npuella, -ae, f.\tgirl\nservus, -ī, m.\tslave\nvia, -ae, f.\troad\niter, itineris, n.\troad\n"
    "hortus, -ī, m.\tgarden\nnāvis, nāvis, f.\tship\ntemplum, -ī, n.\ttemple\n";

class Papers : public Classroom {
 protected:
  Papers() { teach("PUT", in_class("/vocabularies/Words"), words_for_paper); }

  Json paper(const Json& options) { return teach("POST", in_class("/papers"), {{"options", options}}); }
  std::string refusal(const Json& body) { return attempt("POST", in_class("/papers"), body); }

  static const Json& version(const Json& paper, size_t place) { return paper.at("versions").at(place).at("questions"); }

  // A question without the order of its choices.
  static Json essence(Json question) {
    question.erase("choice");
    if (Json& choices = question.at("choices"); choices.is_array()) std::sort(choices.begin(), choices.end());
    return question;
  }

  static std::multiset<Json> essences(const Json& questions) {
    std::multiset<Json> all;
    for (const Json& question : questions) all.insert(essence(question));
    return all;
  }

  static void expect_kinds_together(const Json& questions) {
    std::vector<std::string> kinds = column(questions, "kind");
    kinds.erase(std::unique(kinds.begin(), kinds.end()), kinds.end());
    EXPECT_EQ(std::set(kinds.begin(), kinds.end()).size(), kinds.size());
  }

  static void expect_no_use_in_copying(const Json& first, const Json& second) {
    for (size_t place = 0; place < first.size(); ++place) {
      const Json& own = second.at(place);
      EXPECT_NE(essence(own), essence(first.at(place)));
      EXPECT_NE(own.at("choice"), first.at(place).at("choice"));
      for (const Json& other : first) {
        const bool has_moved = own.at("choice") != other.at("choice") || own.at("choices").size() < 3;
        EXPECT_TRUE(has_moved || essence(own) != essence(other)) << own;
      }
    }
  }

  const Json all_kinds = {"meaning", "latin", "parse", "form"};
};

TEST_F(Papers, HasTheQuestionsOfTheGame) {
  const Json made = paper({{"kinds", all_kinds}});
  EXPECT_EQ(made.at("class"), "Latin 7b");
  EXPECT_EQ(made.at("title"), "Latin words and forms");
  joined("Dora");
  begin("verba", made.at("options"));
  std::multiset<Json> played;
  for (const games::verba::Question& one : verba_deal(*this).questions) {
    played.insert(Json::array({one.prompt, one.ask, one.choices.value(), one.answers}));
  }
  std::multiset<Json> printed;
  for (const Json& one : version(made, 0)) {
    printed.insert(Json::array({one.at("prompt"), one.at("ask"), one.at("choices"), one.at("answers")}));
  }
  EXPECT_EQ(printed.size(), 20U);
  EXPECT_EQ(printed, played);
}

TEST_F(Papers, ItsOptionsPrintItAgainWithoutALesson) {
  teach("DELETE", in_lesson());
  const Json made = paper(Json::object());
  EXPECT_EQ(paper(made.at("options")), made);
  EXPECT_NE(paper({{"seed", 1}}).at("versions"), paper({{"seed", 2}}).at("versions"));
  EXPECT_EQ(paper({{"seed", 1}, {"led", true}, {"seconds", 60}}), paper({{"seed", 1}}));
}

TEST_F(Papers, NeighboursCannotCopy) {
  const std::vector<Json> mixtures{all_kinds, Json::array({"meaning"}), Json::array({"latin", "form"})};
  for (size_t seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    const Json made =
        paper({{"vocabulary", "Words"}, {"kinds", mixtures[seed % 3]}, {"questions", 2 + seed / 3}, {"seed", seed}});
    EXPECT_EQ(essences(version(made, 0)), essences(version(made, 1)));
    expect_no_use_in_copying(version(made, 0), version(made, 1));
    for (const Json& each : made.at("versions")) {
      expect_kinds_together(each.at("questions"));
      for (const Json& one : each.at("questions")) {
        EXPECT_EQ(one.at("choices").at(one.at("choice").get<size_t>()), one.at("answers").at(0));
      }
    }
  }
}

TEST_F(Papers, OneQuestionIsEnough) {
  const Json made = paper({{"questions", 1}, {"seed", 1}});
  EXPECT_EQ(column(made.at("versions"), "name"), Json({"A", "B"}));
  EXPECT_NE(version(made, 0).at(0).at("choice"), version(made, 1).at(0).at("choice"));
}

TEST_F(Papers, TheKeyOfAWrittenTestHasEveryRightWord) {
  const Json made = paper({{"vocabulary", "Words"}, {"kinds", {"latin"}}, {"answering", "type"}, {"seed", 1}});
  std::set<std::string> roads;
  for (const Json& one : version(made, 1)) {
    EXPECT_EQ(one.at("choices"), nullptr);
    EXPECT_EQ(one.at("choice"), nullptr);
    if (one.at("prompt") == "road") roads = one.at("answers");
  }
  EXPECT_EQ(roads, (std::set<std::string>{"iter", "via"}));
}

TEST_F(Papers, SaysWhenOneQuestionMayGiveAwayAnother) {
  const auto adjustments = [this](int questions) {
    return paper({{"vocabulary", "Words"}, {"questions", questions}, {"seed", 1}}).at("adjustments");
  };
  EXPECT_EQ(adjustments(6), Json::array());
  EXPECT_THAT(to_text(adjustments(12)), testing::HasSubstr("asked both ways"));
}

TEST_F(Papers, KeepsToTheSyllabusUnlessToldNotTo) {
  teach("PATCH", in_class(), {{"syllabus", {{"vocabulary", "Words"}, {"cases", {"nom", "acc"}}}}});
  const Json on_it = paper({{"kinds", {"form"}}, {"seed", 1}});
  EXPECT_THAT(to_text(version(on_it, 0)), testing::Not(testing::HasSubstr("genitive")));
  const Json off_it = paper({{"kinds", {"form"}}, {"cases", {"gen"}}, {"syllabus", false}, {"seed", 1}});
  EXPECT_THAT(to_text(version(off_it, 0)), testing::HasSubstr("genitive"));
  for (const Json& made : {on_it, off_it}) EXPECT_EQ(paper(made.at("options")), made);
}

TEST_F(Papers, RefusesWhatMakesNoTest) {
  EXPECT_EQ(refusal({{"options", {{"questions", 201}}}}), "bad_option");
  EXPECT_EQ(refusal({{"options", {{"seed", "one"}}}}), "bad_option");
  EXPECT_EQ(refusal({{"options", 3}}), "bad_request");
  EXPECT_EQ(refusal({{"weak_forms", true}}), "no_weak_forms");
  const std::string stranger = as_admin("POST", "teachers", R"({"name":"Magister"})").json().at("key");
  EXPECT_EQ(with_key(stranger, "POST", in_class("/papers"), Json::object()).status, 404);
}

}  // namespace
}  // namespace ludus::test

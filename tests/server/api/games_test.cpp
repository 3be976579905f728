#include <boost/url/url.hpp>

#include "tests/server/support/rig.hpp"

namespace ludus::test {
namespace {

class Descriptions : public Rig {
 protected:
  HttpResult rules_of(const std::string& game, const std::string& options, const std::string& seats = "1") {
    boost::urls::url address("/api/v1/games/" + game + "/rules");
    address.params().assign({{"options", options}, {"seats", seats}});
    return get(std::string(address.buffer()));
  }

  // Every value that a form offers for the option, other than by typing.
  static Json values_offered(const Json& option) {
    if (option.at("kind") == "flag") return {true, false};
    Json values = Json::array();
    for (const Json& choice : option.value("choices", Json::array())) {
      values.push_back(option.at("kind") == "choices" ? Json::array({choice.at("value")}) : choice.at("value"));
    }
    if (option.at("kind") == "integer" && option.contains("min")) values = {option.at("min"), option.at("max")};
    return values;
  }
};

TEST_F(Descriptions, AgreeWithTheSchemasOnEveryOption) {
  const Json games = get("/api/v1/games").json().at("games");
  ASSERT_GE(games.size(), 4);
  for (const Json& game : games) {
    const std::string id = game.at("id");
    Json listed =
        get("/api/v1/schemas/" + id + ".schema.json").json().at("/definitions/options/properties"_json_pointer);
    for (const Json& option : game.at("options")) {
      const std::string name = option.at("name");
      ASSERT_TRUE(listed.contains(name)) << id << " " << name;
      for (const auto& [in_schema, described] :
           {std::pair{"default", "default"}, {"minimum", "min"}, {"maximum", "max"}}) {
        if (!listed[name].contains(in_schema)) continue;
        EXPECT_EQ(listed[name][in_schema], option.at(described)) << id << " " << name;
      }
      listed.erase(name);
    }
    EXPECT_EQ(listed, Json::object()) << id;
  }
}

TEST_F(Descriptions, OfferOnlyValuesThatTheGameTakes) {
  const Json games = get("/api/v1/games").json().at("games");
  for (const Json& game : games) {
    const Json usual = rules_of(game.at("id"), "{}").json();
    EXPECT_EQ(usual.at("rules"), game.at("rules"));
    EXPECT_EQ(usual.at("unranked_reason"), nullptr);
    EXPECT_EQ(game.at("options").at(0).at("kind"), "choice");
    for (const Json& option : game.at("options")) {
      for (const Json& value : values_offered(option)) {
        Json options = Json::object({{option.at("name"), value}});
        if (const Json needs = option.value("only_with", Json()); !needs.is_null()) {
          options[needs.at("option").get<std::string>()] = needs.at("value");
        }
        EXPECT_EQ(rules_of(game.at("id"), to_text(options)).status, 200) << options;
      }
    }
  }
}

TEST_F(Descriptions, GiveTheRulesUnderTheOptions) {
  const Json bog = rules_of("bog", R"({"size": 5, "seconds": 0, "min_length": 4, "reuse": "apart"})").json();
  EXPECT_EQ(bog.at("options_text"), (Json{"5 × 5", "untimed", "4 letters or more", "cubes reused apart"}));
  EXPECT_EQ(bog.at("board"), "bog-5");
  EXPECT_EQ(bog.at("unranked_reason"), "Cubes can be used again.");
  EXPECT_THAT(to_text(bog.at("rules")), HasSubstr("but not twice in a row. A word needs at least 4 letters"));

  EXPECT_EQ(rules_of("target-word", "{}").json().at("options_text"), Json::array({"3 letters", "no time limit"}));
  EXPECT_EQ(rules_of("target-word", "{}", "2").json().at("options_text"),
            Json::array({"3 letters", "1 minute a turn"}));
  const Json own =
      rules_of("parimpar", R"({"level": 8, "own_level": {"name": "Old", "tenses": ["perf", "plup"]}})").json();
  EXPECT_EQ(own.at("options_text").at(0), "own level \"Old\" (perfect and pluperfect; indicative; active)");
  EXPECT_THAT(to_text(own.at("rules")), HasSubstr("a group pays 30"));
}

TEST_F(Descriptions, RefuseWhatIsNoGameOrNoOptions) {
  EXPECT_EQ(rules_of("chess", "{}").status, 404);
  EXPECT_EQ(rules_of("bog", R"({"size": 6})").json().at("params"), (Json{{"option", "size"}, {"min", 4}, {"max", 5}}));
  for (const char* options : {"[]", "{", "7"}) EXPECT_EQ(rules_of("bog", options).status, 400) << options;
  for (const char* seats : {"x", "-1", "65", "1.5"}) EXPECT_EQ(rules_of("bog", "{}", seats).status, 400) << seats;
}

}  // namespace
}  // namespace ludus::test

#include "client-cli/games/options.hpp"

#include <gmock/gmock.h>

#include "tests/client-cli/unit/sample_descriptions.hpp"

namespace ludus::client {
namespace {

Options target_word_options() { return sample_options("target-word"); }

TEST(Options, SettingsChangeAndClearValues) {
  const Json changed = apply_settings(target_word_options(), {{"seed", 1}, {"turn_seconds", 5}},
                                      words_of("LENGTH=4 targets=Lamp,bell strict=no seed="));
  EXPECT_EQ(changed, parse_json(R"({"length":4,"targets":["lamp","bell"],"strict":false,"turn_seconds":5})"));
}

TEST(Options, BadSettingsAreExplained) {
  const std::map<std::string, std::string> faults{
      {"length=9", "3, 4, 5 or 6"}, {"seed=x", "whole number"}, {"colour=red", "no option"}, {"seed", "seed=VALUE"}};
  for (const auto& fault : faults) {
    EXPECT_THAT([&] { apply_settings(target_word_options(), Json::object(), {fault.first}); },
                testing::ThrowsMessage<std::invalid_argument>(testing::HasSubstr(fault.second)));
  }
}

TEST(Options, ABogBoardMayBeTypedInRowsAndOverrulesTheSize) {
  EXPECT_EQ(
      apply_settings(sample_options("bog"), {{"size", 4}}, words_of("board=ABCDE,fghij klmno pqrst uvwxy reuse=any")),
      (Json{{"board", "abcdefghijklmnopqrstuvwxy"}, {"reuse", "any"}}));
}

TEST(Options, RoomsAndLessonsHaveTheirOwnOptionsAndDefaults) {
  const Description game = sample_descriptions().front();
  EXPECT_THROW(apply_settings(game.room_options(), Json::object(), {"target_list=Tiny"}), std::invalid_argument);
  EXPECT_THROW(apply_settings(game.lesson_options(), Json::object(), {"targets=see"}), std::invalid_argument);
  EXPECT_EQ(describe_option(game.room_options().at(1)),
            "Option turn_seconds (Seconds a turn) can be 0 to 600. The default is: no limit alone.");
  EXPECT_EQ(default_text(game.lesson_options().at(2)), "60");
}

TEST(Options, ChaptersKeepTheirCaseAndSpacesAndComeBackFromAForm) {
  const Option option = sample_options("dracones").at(3);
  const std::map<std::string, Texts> typed{{"1 to 8", {"1 to 8"}},
                                           {"3,5 , 7-9,", {"3", "5", "7-9"}},
                                           {"Wild Animals", {"Wild Animals"}},
                                           {"Food, drink;", {"Food, drink"}},
                                           {"Food, drink; 2", {"Food, drink", "2"}}};
  for (const auto& [text, names] : typed) {
    EXPECT_EQ(parse_option(option, text), Json(names));
    EXPECT_EQ(parse_option(option, option_text(option, names)), Json(names));
  }
  EXPECT_EQ(without_defaults({option}, {{"chapters", Json::array()}}), Json::object());
}

TEST(Options, WhatTheServerFilledInIsNotSentBack) {
  const Json shown{{"length", 5}, {"turn_seconds", 60}, {"strict", true}, {"reuse_words", true}};
  EXPECT_EQ(without_defaults(target_word_options(), shown), (Json{{"length", 5}}));
  EXPECT_EQ(without_defaults(target_word_options(), {{"turn_seconds", 90}}), (Json{{"turn_seconds", 90}}));
}

}  // namespace
}  // namespace ludus::client

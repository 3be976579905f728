#include <fmt/format.h>
#include <gmock/gmock.h>

#include "client-cli/games/bog/parts.hpp"
#include "client-cli/games/bog/scores.hpp"
#include "tests/client-cli/unit/picture.hpp"
#include "tests/client-cli/unit/sample_view.hpp"

namespace ludus::client::bog {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

class BogResults : public testing::Test {
 protected:
  void solve(const std::string& word, const std::vector<int>& found_by = {}, bool common = true) {
    view["state"]["solution"].push_back({{"word", word}, {"points", 1}, {"common", common}, {"found_by", found_by}});
  }

  void open_words(std::optional<size_t> seat = std::nullopt) { screen = make_words_screen(read_room(view, {}), seat); }

  std::string picture() const {
    return picture_of(78, 20, [this](const Area& area) { screen->draw(area); });
  }

  std::string picture_after(Key key) const {
    screen->press(key);
    return picture();
  }

  Json view = sample_bog_view(3);
  std::unique_ptr<Screen> screen;
};

TEST_F(BogResults, WordsAreMarkedByWhoFoundThem) {
  view["options"]["cancel_shared"] = true;
  solve("quiet");
  solve("vat", {1, 2});
  solve("bat", {0});
  solve("tab", {2});
  solve("obi", {}, false);
  open_words();
  EXPECT_THAT(picture(), ContainsRegex(">  QUIET.*xVAT.*\\*BAT.*\\+TAB.*·OBI.*Nobody found it"));
  EXPECT_THAT(picture_after({.code = Key::down}), AllOf(HasSubstr("P1 and P2 found it, so it is cancelled."),
                                                        HasSubstr("╔2════╗ ╔3════╗ ┌─────┐ ┌─────┐")));
  open_words(2);
  EXPECT_THAT(picture(), AllOf(HasSubstr("[P2 2]"), HasSubstr("TAB"), Not(HasSubstr("BAT"))));
}

TEST_F(BogResults, ThousandsOfWordsAndVeryLongOnesStayOnTheScreen) {
  view["options"]["reuse"] = "any";
  for (int i = 0; i < 5000; ++i) solve(fmt::format("w{}", i));
  solve(std::string(100, 'o') + "l");
  open_words();
  EXPECT_THAT(picture(), AllOf(HasSubstr("[All 5001]"), HasSubstr("page 1 of")));
  EXPECT_THAT(picture_after({.code = Key::end}), AllOf(HasSubstr("OOO…"), HasSubstr("W4999")));
  EXPECT_THAT(picture_after({.code = Key::enter}), HasSubstr("OOL "));
  EXPECT_THAT(picture_after({.code = Key::end}), ContainsRegex(" 4\\. "));
}

TEST_F(BogResults, TypingSearchesAndEscClearsBeforeItCloses) {
  for (const char* word : {"quite", "vat", "quit"}) solve(word);
  open_words();
  EXPECT_THAT(picture_after({.character = U'q'}), AllOf(HasSubstr("QUITE"), Not(HasSubstr("VAT"))));
  EXPECT_THAT(picture_after({.character = U'x'}), HasSubstr("No word."));
  EXPECT_THAT(picture_after({.code = Key::escape}), HasSubstr("VAT"));
  EXPECT_FALSE(screen->press({.code = Key::escape}));
}

TEST_F(BogResults, StatisticsLeaveOutNewcomersAndSurviveAnEmptyBoard) {
  view["seats"][0]["totals"] = {{"rounds", 1}, {"words", 0}, {"points", 0}, {"board_words", 0}, {"board_points", 0}};
  view["seats"][2]["totals"] = {{"rounds", 2}, {"words", 5}, {"points", 7}, {"board_words", 40}, {"board_points", 70}};
  EXPECT_THAT(
      statistics_sentences(read_room(view, {})),
      testing::ElementsAre(
          "In 2 rounds, P2 found 5 of 40 words (12.5%) and scored 7 of 70 points (10.0%), which is 3.5 a round.",
          HasSubstr("P0 found 0 of 0 words (0.0%)")));
}

}  // namespace
}  // namespace ludus::client::bog

#include "server/games/bog/deal.hpp"
#include "tests/server/support/bog_table.hpp"

namespace ludus::test {
namespace {

using BogDeal = BogTable;

games::bog::Dealt deal_for(const Json& options) {
  return games::bog::deal_board(games::bog::Options::table().read(options), games::Library::built_in());
}

ptrdiff_t count_words(const std::string& words) { return std::ranges::count(words, ' '); }

TEST_F(BogDeal, ASeedGivesTheSameBoardEverywhere) {
  const auto board = [](Json options) {
    options["seed"] = 7;
    return deal_for(options).options.board;
  };
  EXPECT_EQ(board(Json::object()), "dlsaugsezqofttwh");
  EXPECT_EQ(board({{"size", 5}}), "ctroynoaemwnrmyfenleekedn");
  EXPECT_EQ(board({{"letters", "dictionary"}}), "ienoaueeotiaagms");
  EXPECT_EQ(board({{"richness", "very_rich"}}), "mytsoreaatlnrhop");
}

TEST_F(BogDeal, ARematchDealsAfresh) {
  game({&ada}, {{"board", "abcdefghijklmnopqrstuvwxy"}});
  finish(ada);
  std::set<std::string> boards = {letters_in(ada)};
  for (int round = 0; round < 3; ++round) {
    ada.ok("room.again");
    EXPECT_EQ(ada.at("/ranked"), true);
    boards.insert(letters_in(ada));
    finish(ada);
  }
  EXPECT_THAT(boards, testing::AllOf(testing::SizeIs(4), testing::Each(testing::SizeIs(25))));
  EXPECT_EQ(ada.at("/results/0/board"), "bog-5");
}

TEST_F(BogDeal, ARolledBoardHoldsTwentyFiveCommonWords) {
  for (int seed = 0; seed < 60; ++seed) {
    const Json options = {
        {"seed", seed}, {"letters", seed % 2 == 0 ? "cubes" : "dictionary"}, {"min_length", 3 + seed % 3}};
    EXPECT_GE(count_words(deal_for(options).common), 25) << options;
  }
}

TEST_F(BogDeal, ABoardWithNoWordIsRefused) {
  const auto cause = [&](const Json& options) {
    lobby({&ada}, options);
    const Json reply = ada.request("room.start");
    EXPECT_EQ(reply.value("code", ""), "bad_option") << options;
    EXPECT_EQ(ada.at("/phase"), "lobby");
    return reply.value("message", "");
  };
  EXPECT_THAT(cause({{"min_length", 1000}}), HasSubstr("Lower the minimum length"));
  EXPECT_THAT(cause({{"board", "xxxxxxxxxxxxxxxx"}}), HasSubstr("holds no word of 3 letters or more"));
  EXPECT_THAT(cause({{"board", "sexzzzzzzzzzzzzz"}}), HasSubstr("holds no word")) << "none that could be listed";
}

TEST_F(BogDeal, RicherBoardsHoldMoreWords) {
  const auto words_in_three_deals = [](const char* richness) {
    ptrdiff_t words = 0;
    for (int seed = 0; seed < 3; ++seed) {
      const games::bog::Dealt deal = deal_for({{"seed", seed}, {"richness", richness}});
      words += count_words(deal.common) + count_words(deal.rare);
    }
    return words;
  };
  const ptrdiff_t rich = words_in_three_deals("rich");
  EXPECT_LT(words_in_three_deals("any"), rich);
  EXPECT_GT(words_in_three_deals("very_rich"), rich);
}

TEST_F(BogDeal, LettersAreDrawnInProportionToTheDictionary) {
  as_admin("PUT", "dictionary", std::string(90, 'z') + "\n" + std::string(30, 'k') + "\n");
  std::string letters;
  for (int seed = 0; seed < 8; ++seed) {
    words_dealt({{"letters", "dictionary"}, {"size", 5}, {"seed", seed}, {"reuse", "any"}});
    letters += letters_in(cy);
  }
  EXPECT_EQ(letters.find_first_not_of("zk"), std::string::npos);
  EXPECT_NEAR(static_cast<double>(std::ranges::count(letters, 'k')), 50, 20);
}

TEST_F(BogDeal, OnlyTheDefaultRulesAreRanked) {
  const auto is_ranked = [&](const char* name, const Json& value) {
    lobby({&ada}, {{name, value}});
    return ada.at("/ranked") == true && ada.at("/unranked_reason").is_null();
  };
  const Json defaults = {{"size", 5}, {"letters", "dictionary"}, {"seconds", 180}, {"richness", "any"}};
  for (const auto& option : defaults.items()) {
    EXPECT_TRUE(is_ranked(option.key().c_str(), option.value())) << option.key();
  }
  const Json changes = on_known_board({{"seconds", 0},
                                       {"min_length", 4},
                                       {"reuse", "apart"},
                                       {"richness", "rich"},
                                       {"bare_q", true},
                                       {"cancel_shared", true},
                                       {"seed", 1}});
  for (const auto& option : changes.items())
    EXPECT_FALSE(is_ranked(option.key().c_str(), option.value())) << option.key();
}

TEST_F(BogDeal, BadOptionsAreRefusedWithTheCause) {
  const auto cause = [&](const Json& options) {
    const Json reply = ada.request("room.create", {{"game", "bog"}, {"options", options}});
    EXPECT_EQ(reply.value("code", ""), "bad_option") << options;
    return reply.value("message", "");
  };
  EXPECT_THAT(cause({{"seconds", 3601}}), HasSubstr("0 to 3600"));
  EXPECT_THAT(cause({{"min_length", 2}}), HasSubstr("from 3"));
  EXPECT_THAT(cause({{"size", 6}}), HasSubstr("4 to 5"));
  EXPECT_THAT(cause({{"reuse", "+"}}), HasSubstr("none, apart, any"));
  EXPECT_THAT(cause({{"board", "abc"}}), HasSubstr("16 or 25"));
  EXPECT_THAT(cause(on_known_board({{"size", 5}})), HasSubstr("size 5 needs 25"));
  EXPECT_THAT(cause({{"word_list", "nothing"}}), HasSubstr("no word list"));
  EXPECT_THAT(cause({{"length", 3}}), HasSubstr("does not exist"));
  lobby({&ada});
  EXPECT_EQ(ada.outcome("room.add_computer"), "bad_request");
}

TEST_F(BogDeal, ABoardWithTooMuchToListIsRefused) {
  as_admin("PUT", "dictionary", std::string(games::bog::max_board_letters + 1, 'a'));
  lobby({&ada}, on_known_board({{"reuse", "any"}}));
  EXPECT_EQ(ada.outcome("room.start"), "too_many_words");
  EXPECT_EQ(ada.at("/phase"), "lobby");
}

class SlowBogDeal : public BogTable {
 protected:
  SlowBogDeal() {
    code = lobby({&ada, &ben}, on_known_board());
    runtime().hold_pool(true);
    ada.begin("room.start");
  }

  void finish_dealing() {
    runtime().hold_pool(false);
    runtime().run_until_idle();
  }

  // Ada drops, and the room goes to Ben.
  void hand_over() {
    ada.disconnect();
    wait(1s);
    wait(hosting::wait_for_absent_host);
  }

  std::string code;
};

TEST_F(SlowBogDeal, WhoeverJoinsMeanwhilePlays) {
  cy.ok("room.join", {{"room", code}});
  finish_dealing();
  EXPECT_EQ(ada.reply()->at("type"), "ok");
  EXPECT_EQ(enter(cy, "vat"), 1);
}

TEST_F(SlowBogDeal, ItIsDroppedIfItsHostHasBeenReplaced) {
  hand_over();
  ben.ok("room.options", {{"options", {{"size", 5}}}});
  ben.begin("room.start");
  finish_dealing();
  EXPECT_EQ(ben.at("/round"), 1);
  EXPECT_EQ(letters_in(ben).size(), 25U);
}

TEST_F(SlowBogDeal, ItIsDroppedIfTheRoomHasClosed) {
  hand_over();
  ben.ok("room.remove", {{"seat", 0}});
  ben.ok("room.leave");
  wait(1s);
  finish_dealing();
  EXPECT_EQ(database().number("SELECT count(*) FROM games"), 0);
}

}  // namespace
}  // namespace ludus::test

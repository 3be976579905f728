// Seeded checks, over the built-in words and teachers' own lists, that nobody is marked wrong for what is right. They
// ask the Latin engine and the list itself what is right, and not the game.

#include <fmt/format.h>

#include <cstring>
#include <regex>

#include "common/files/files.hpp"
#include "common/latin/built_in.hpp"
#include "common/latin/spelling.hpp"
#include "common/text/ascii.hpp"
#include "server/games/verba/quiz.hpp"
#include "tests/server/games/verba/questions.hpp"
#include "tests/support/public_data.hpp"

namespace ludus::test {
namespace {

using verba::Kind;
using verba::Question;

std::set<std::string> plain_senses(std::string meaning) {
  static const std::regex asides(R"(\([^)]*\))");
  static const std::regex article("^(to|an?|the|der|die|das|de|het) ");
  meaning = std::regex_replace(fold(meaning), asides, "");
  std::ranges::replace_if(meaning, [](char mark) { return std::strchr(";?!", mark) != nullptr; }, ',');
  std::set<std::string> senses;
  for (const std::string_view sense : split(meaning, ',')) senses.insert(std::regex_replace(trim(sense), article, ""));
  senses.erase("");
  return senses;
}

bool share_a_sense(const std::set<std::string>& some, const std::set<std::string>& others) {
  return std::ranges::find_first_of(some, others) != some.end();
}

// Such as "you (one person)".
bool is_one_qualified_sense(const std::string& meaning) {
  return meaning.ends_with(')') && meaning.find(',') == std::string::npos;
}

std::set<std::string> terms_of(std::string reading) {
  if (const size_t place = reading.find("future perfect"); place != std::string::npos) reading.erase(place + 6, 1);
  std::erase(reading, ',');
  const std::vector<std::string_view> terms = split(reading, ' ');
  return {terms.begin(), terms.end()};
}

// All that is right for a question, by the rules.
class Oracle {
 public:
  Oracle(const games::Library& library, const std::string& list)
      : words_({.vocabulary = list}, library, games::LatinWords::Unchosen::all_words),
        has_macrons_(words_.listed().shows_lengths()) {
    for (const latin::Word& word : words_.listed().words()) {
      entries_.push_back({&word, shown(word.spelt(word.headword())), plain_senses(word.meaning)});
    }
  }

  std::set<std::string> right_answers(const Question& question) const {
    std::set<std::string> right;
    const std::set<std::string> asked = question.kind == Kind::latin ? plain_senses(question.prompt) : right;
    for (const auto& [word, headword, senses] : entries_) {
      const bool is_asked = headword == question.prompt;
      if (question.kind == Kind::meaning && is_asked) right.insert(senses.begin(), senses.end());
      const bool fits =
          !question.prompt.starts_with("to ") || question.note != "verb" || word->part == latin::Part::verb;
      const bool is_told_apart = word->meaning != question.prompt && is_one_qualified_sense(word->meaning) &&
                                 is_one_qualified_sense(question.prompt);
      if (question.kind == Kind::latin && fits && !is_told_apart && share_a_sense(senses, asked))
        right.insert(headword);
      if (question.kind != Kind::form || !is_asked || shown(latin::entry_of(*word)) != question.entry) continue;
      for (const latin::Cell& cell : latin::paradigm_of(*word)) {
        if (cell.tags == question.tags) right.insert(cell.forms.begin(), cell.forms.end());
      }
    }
    for (const latin::Slot& slot : readings(question)) right.insert(latin::name_of(slot));
    return right;
  }

  bool is_right_choice(const Question& question, const std::string& choice) const {
    const std::set<std::string> right = right_answers(question);
    if (question.kind == Kind::meaning) return share_a_sense(plain_senses(choice), right);
    return std::ranges::any_of(right, [&](const std::string& answer) {
      if (question.kind != Kind::parse) return verba::letters_of(answer) == verba::letters_of(choice);
      // A choice may leave out what the class has nothing to tell from.
      return std::ranges::includes(terms_of(answer), terms_of(choice));
    });
  }

 private:
  struct Entry {
    const latin::Word* word;
    std::string headword;
    std::set<std::string> senses;
  };

  std::string shown(const std::string& text) const { return has_macrons_ ? text : latin::without_macrons(text); }

  std::vector<latin::Slot> readings(const Question& question) const {
    std::vector<latin::Slot> slots;
    if (question.kind != Kind::parse) return slots;
    const auto match = has_macrons_ ? latin::Match::exact : latin::Match::without_macrons;
    for (const latin::Reading& reading : words_.readings_of(latin::standard_spelling(question.prompt), match)) {
      if (reading.slot != latin::Slot()) slots.push_back(reading.slot);
    }
    return slots;
  }

  games::LatinWords words_;
  bool has_macrons_;
  std::vector<Entry> entries_;
};

// These give the number of questions that they have checked.
size_t expect_one_right_choice(const Oracle& oracle, const verba::Dealt& deal) {
  for (const Question& question : deal.questions) {
    const verba::Texts& choices = question.choices.value();
    EXPECT_EQ(std::set(choices.begin(), choices.end()).size(), choices.size()) << question.prompt;
    EXPECT_EQ(std::ranges::count(choices, question.answers.front()), 1) << question.prompt;
    for (const std::string& choice : choices) {
      EXPECT_EQ(verba::mark_choice(question, choice).right, oracle.is_right_choice(question, choice))
          << question.prompt << ", " << question.ask << ": " << choice;
    }
  }
  return deal.questions.size();
}

size_t expect_all_right_answers_count(const Oracle& oracle, const verba::Dealt& deal) {
  for (const Question& question : deal.questions) {
    std::set<std::string> answers = oracle.right_answers(question);
    EXPECT_FALSE(answers.empty()) << question.prompt;
    answers.insert(question.answers.begin(), question.answers.end());
    for (const std::string& answer : answers) {
      for (const std::string& typed : {answer, ascii_upper(latin::without_macrons(answer))}) {
        EXPECT_EQ(mark_of(deal, question, typed), "right") << question.prompt << ", " << question.ask << ": " << typed;
      }
    }
    for (const verba::Decoy& decoy : question.decoys) {
      EXPECT_THAT(mark_of(deal, question, decoy.text), testing::AnyOf("wrong", "incomplete"))
          << question.prompt << ", " << question.ask << ": " << decoy.text;
    }
  }
  return deal.questions.size();
}

size_t expect_fair_deals(const Oracle& oracle, Json options, const games::Library& library, uint64_t seed) {
  options["answering"] = "choose";
  const size_t chosen = expect_one_right_choice(oracle, deal_verba(options, library, seed));
  options["answering"] = "type";
  return chosen + expect_all_right_answers_count(oracle, deal_verba(options, library, seed));
}

TEST(VerbaFairness, HoldsForTheMeaningOfEveryBuiltInWordBothWays) {
  const Oracle oracle(games::Library::built_in(), "");
  size_t checked = 0;
  for (size_t first = 1; first <= latin::built_in_chapters().size(); first += 2) {
    const Json options = {{"chapters", {first, first + 1}}, {"questions", 200}};
    checked += expect_fair_deals(oracle, options, games::Library::built_in(), first);
  }
  EXPECT_GT(checked, 4900U);
}

TEST(VerbaFairness, HoldsWhenAllBuiltInWordsAreRivals) {
  const Oracle oracle(games::Library::built_in(), "");
  EXPECT_EQ(expect_fair_deals(oracle, {{"questions", 200}}, games::Library::built_in(), 1), 400U);
}

TEST(VerbaFairness, HoldsForBuiltInFormsInABeginnersGrammarAndInAll) {
  const Oracle oracle(games::Library::built_in(), "");
  const Json options = {{"kinds", {"parse", "form"}}, {"questions", 200}};
  for (uint64_t seed = 0; seed < 3; ++seed) {
    const Json grammar = seed == 0 ? options : with_all_grammar(options);
    EXPECT_EQ(expect_fair_deals(oracle, grammar, games::Library::built_in(), seed), 400U);
  }
}

TEST(VerbaFairness, HoldsForListsAsTeachersBringThem) {
  if (!std::filesystem::exists(teachers_files())) GTEST_SKIP() << teachers_files() << " is missing";
  std::set<std::filesystem::path> files;
  for (const auto& file : std::filesystem::directory_iterator(teachers_files())) {
    if (file.path().filename().string().starts_with("latin-")) files.insert(file.path());
  }
  ASSERT_GE(files.size(), 8U);
  for (const std::filesystem::path& file : files) {
    SCOPED_TRACE(file);
    // Most are too short for a game, so each gets five more words, in the plain form that its reader gave its own.
    std::string list =
        "hircus, hircī, m.: goat\nvacca, vaccae, f.: cow\ntaeda, taedae, f.: torch\n"
        "carbō, carbōnis, m.: coal\nlatebra, latebrae, f.: hiding place\n";
    for (const latin::ListedWord& word : latin::read_vocabulary({.text = read_file(file).value()}).words) {
      list += fmt::format("{}: {}\n", word.entry, word.meaning);
    }
    const games::Library library = library_with(list);
    const Json options = {{"vocabulary", "list"}, {"kinds", {"meaning", "latin", "parse", "form"}}, {"questions", 80}};
    EXPECT_EQ(expect_fair_deals(Oracle(library, "list"), with_all_grammar(options), library, 1), 160U);
  }
}

TEST(VerbaFairness, SynonymsAreNoWrongChoicesInAnyLanguage) {
  const games::Library library = library_with(
      "necō, necāre, necāvī, necātum\ttöten\n"
      "interficiō, interficere, interfēcī, interfectum\tumbringen\n"
      "dūcō, dūcere, dūxī, ductum\tführen\n"
      "ēdūcō, ēdūcere, ēdūxī, ēductum\thinaus führen\n"
      "rīdeō, rīdēre, rīsī, rīsum\tlachen\n"
      "dormiō, dormīre, dormīvī, dormītum\tschlafen\n");
  for (const Question& question : deal_verba({{"vocabulary", "list"}, {"kinds", {"latin"}}}, library).questions) {
    const auto offered = [&question](const char* word) { return std::ranges::count(*question.choices, word); };
    EXPECT_LT(offered("necō") + offered("interficiō"), 2) << question.prompt;
    EXPECT_LT(offered("dūcō") + offered("ēdūcō"), 2) << question.prompt;
  }
}

TEST(VerbaFairness, WrongChoicesAreOfTheSamePartOfSpeechAndLookAlike) {
  const verba::Dealt deal = deal_verba({{"kinds", {"latin"}}, {"questions", 100}});
  size_t same_start = 0;
  for (const Question& question : deal.questions) {
    ASSERT_EQ(question.decoys.size(), 3U);
    for (const verba::Decoy& decoy : question.decoys) {
      same_start += decoy.text.front() == question.answers.front().front() ? 1 : 0;
      const auto is_of_its_part = [&](const latin::Word& word) {
        return word.spelt(word.headword()) == decoy.text && latin::name_of(word.part) == question.note;
      };
      EXPECT_TRUE(question.note.empty() || std::ranges::any_of(latin::built_in_words(), is_of_its_part)) << decoy.text;
    }
  }
  EXPECT_GT(same_start, 200U) << "chance would give about 25";
}

// The guesser answers every question and every return at once. The careful player knows three in four, and has had time
// for only `careful_answers` when the game ends.
bool guesser_ends_below(const Json& options, size_t careful_answers, uint64_t seed) {
  verba::Dealt deal = deal_verba(options, games::Library::built_in(), seed);
  for (games::Seat seat = 0; seat < 2; ++seat) deal.orders.push_back(verba::order_for(seat, deal, {.seed = seed}));
  verba::Quiz quiz(deal);
  Random random = Random::seeded(seed);
  const std::array<games::SeatTime, 2> times{};
  const auto answer = [&](games::Seat seat, bool knows) {
    const verba::ShownQuestion question = quiz.view({.seat = seat}).question.value();
    const verba::Texts& choices = question.choices.value();
    const auto right = std::ranges::find(choices, deal.questions[question.id].answers.front()) - choices.begin();
    const verba::Answer action{question.id, knows ? static_cast<size_t>(right) : random.below(choices.size())};
    const auto decision = quiz.decide(action, {seat, {}, games::Library::built_in()});
    quiz.apply(std::get<verba::Answered>(decision.events.front()), {.seats = times});
  };
  while (!quiz.result(0)) answer(0, false);
  for (size_t count = 0; count < careful_answers && !quiz.result(1); ++count) answer(1, random.below(4) > 0);
  return quiz.progress(0).score < quiz.progress(1).score;
}

TEST(VerbaFairness, AFastGuesserEndsBelowASlowCarefulPlayer) {
  const Json two_choices = {{"kinds", {"parse"}},
                            {"chapters", {1, 2}},
                            {"syllabus", {{"cases", {"nom", "acc"}}, {"numbers", {"sg"}}, {"tenses", Json::array()}}}};
  size_t cut_short = 0;
  for (uint64_t seed = 0; seed < 50; ++seed) {
    EXPECT_TRUE(guesser_ends_below({{"chapters", {1}}}, 100, seed)) << seed;
    EXPECT_TRUE(guesser_ends_below({{"chapters", {1, 2}}, {"questions", 100}}, 15, seed)) << seed;
    cut_short += guesser_ends_below(two_choices, 10, seed) ? 1 : 0;
  }
  EXPECT_GE(cut_short, 45U) << "with only two choices, and time for half of the questions";
}

}  // namespace
}  // namespace ludus::test

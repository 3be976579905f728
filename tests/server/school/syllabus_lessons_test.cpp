// Whole lessons from a syllabus. What a class has met is worked out here, without the syllabus's own code.

#include "common/latin/built_in.hpp"
#include "common/latin/inflect.hpp"
#include "common/latin/spelling.hpp"
#include "tests/server/support/classroom.hpp"
#include "tests/server/support/verba_player.hpp"

namespace ludus::test {
namespace {

constexpr const char* first_weeks =
    "Latin\tChapter\n"
    "puella, puellae, f.\t1\nfēmina, fēminae, f.\t1\nvīlla, vīllae, f.\t1\nmēnsa, mēnsae, f.\t1\n"
    "amō, amāre, amāvī, amātum\t1\nportō, portāre, portāvī, portātum\t1\n"
    "servus, servī, m.\t2\ndominus, dominī, m.\t2\nhortus, hortī, m.\t2\namīcus, amīcī, m.\t2\n"
    "laudō, laudāre, laudāvī, laudātum\t2\nvideō, vidēre, vīdī, vīsum\t2\n"
    "via, viae, f.\t3\naqua, aquae, f.\t3\ncibus, cibī, m.\t3\nvīnum, vīnī, n.\t3\n"
    "habeō, habēre, habuī, habitum\t3\n"
    "rosa, rosae, f.\t4\nequus, equī, m.\t4\nrēx, rēgis, m.\t4\ncantō, cantāre, cantāvī, cantātum\t4\n";

constexpr const char* forms_of_week_three =
    "puella puellam fēmina fēminam vīlla vīllam mēnsa mēnsam via viam aqua aquam servus servum dominus dominum hortus "
    "hortum amīcus amīcum cibus cibum vīnum amō amās amat portō portās portat laudō laudās laudat videō vidēs videt "
    "habeō habēs habet";

class SyllabusLesson : public Classroom {
 protected:
  void meet(std::string_view form) {
    met_.emplace(form);
    met_without_macrons_.insert(latin::without_macrons(form));
  }

  // Each game starts from the syllabus alone. Ben comes late to each of them.
  void play_every_game(const Json& syllabus) {
    teach("PATCH", in_class(), {{"syllabus", syllabus}});
    const Json trials = teach("POST", in_class("/previews/syllabus")).at("games");
    EXPECT_THAT(column(trials, "problem"), ElementsAre(nullptr, nullptr, nullptr, nullptr, nullptr));
    enter({&ada, &ben});
    play_tiles("dracones");
    play_tiles("parimpar");
    play_bog();
    play_target_word();
    play_verba();
    EXPECT_EQ(teach("GET", in_class("/report")).at("totals").at("wrong"), 0);
  }

  std::set<std::string> borrowed_adjectives;
  Json dracones_adjustments;

 private:
  void start_without_ben(const std::string& game, const Json& options = Json::object()) {
    ben.disconnect();
    const Json activity = begin(game, options).at("activity");
    if (game == "dracones") dracones_adjustments = activity.at("adjustments");
    ben.reconnect();
    wait(1s);
    ASSERT_EQ(ben.at("/phase"), "playing") << game;
  }

  void expect_in_top_ten_of_class(const std::string& board) {
    EXPECT_THAT(column(teach("GET", in_class("/leaderboards/" + board)).at("entries"), "name"),
                testing::Contains("Ada"))
        << board;
  }

  // This has the covered tiles and the stack too.
  Json dealt_tiles() {
    const auto events = database().query("SELECT events FROM journal ORDER BY game DESC, id LIMIT 1").texts();
    return Json::parse(events.at(0)).at(0).at("tiles");
  }

  void play_tiles(const std::string& game) {
    start_without_ben(game);
    const Json tiles = dealt_tiles();
    EXPECT_GE(tiles.size(), 18U) << game;
    for (const Json& tile : tiles) {
      const std::string text = tile.at("text");
      const bool is_borrowed = tile.value("kind", "") == "adjective" && borrowed_adjectives.contains(text);
      EXPECT_TRUE(text == "praemium" || is_borrowed || met_.contains(text)) << game << ": " << text;
    }
    clear(ada);
    stop();
    expect_in_top_ten_of_class(game);
  }

  void play_bog() {
    start_without_ben("bog", {{"language", "latin"}});
    const auto found = std::ranges::find_if(met_without_macrons_, [this, tried = 0](const std::string& word) mutable {
      if (!is_spelt_from_board(word)) return false;
      if (++tried % 50 == 0) wait(1s);
      return find_word(ada, word) == "ok";
    });
    EXPECT_NE(found, met_without_macrons_.end());
    wait(3min);
    EXPECT_GE(ben.at("/state/solution").size(), 6U);
    for (const Json& listed : ben.at("/state/solution")) {
      EXPECT_TRUE(met_without_macrons_.contains(listed.at("word"))) << "bog: " << listed.at("word");
    }
    expect_in_top_ten_of_class(ada.at("/board"));
  }

  bool is_spelt_from_board(const std::string& word) const {
    const std::string letters = to_text(ada.at("/state/board"));
    return word.size() >= 4 &&
           std::ranges::all_of(word, [&](char letter) { return letters.find(letter) != std::string::npos; });
  }

  void play_target_word() {
    start_without_ben("target-word", {{"language", "latin"}});
    const std::string target = target_of(0);
    EXPECT_EQ(ada.probe(target), "found");
    ben.quit();
    const Json hunters = ada.at("/state/players");
    ASSERT_EQ(hunters.size(), 2U);
    for (const Json& hunter : hunters) {
      EXPECT_TRUE(met_without_macrons_.contains(hunter.at("target"))) << "target: " << hunter.at("target");
    }
    expect_in_top_ten_of_class(ada.at("/board"));
  }

  // Only questions about forms show any word in another form than its first.
  void play_verba() {
    start_without_ben("verba", {{"kinds", {"parse", "form"}}, {"questions", 40}});
    const games::verba::Dealt deal = verba_deal(*this);
    EXPECT_GE(deal.questions.size(), 30U);
    for (const games::verba::Question& question : deal.questions) {
      const bool is_parsed = question.kind == games::verba::Kind::parse;
      std::vector<std::string> forms = is_parsed ? std::vector{question.prompt} : question.choices.value();
      for (const auto& row : question.table.value_or(games::verba::Table()).rows) {
        forms.insert(forms.end(), row.cells.begin(), row.cells.end());
      }
      for (const std::string& form : forms) EXPECT_TRUE(form.empty() || met_.contains(form)) << "verba: " << form;
      answer_verba(deal, ada, true);
    }
    stop();
  }

  std::set<std::string> met_;
  std::set<std::string> met_without_macrons_;
};

TEST_F(SyllabusLesson, AClassInItsThirdWeekPlaysEveryGameWithOnlyTheFormsThatItHasMet) {
  teach("PUT", in_class("/vocabularies/Primer"), first_weeks);
  for (const std::string_view form : split(forms_of_week_three, ' ')) meet(form);
  for (const latin::Word& word : latin::built_in_words()) {
    if (word.part != latin::Part::adjective || word.declension != 1) continue;
    borrowed_adjectives.insert(word.headword());
    for (const char* ending : {"a", "um", "am"}) borrowed_adjectives.insert(word.stem + ending);
  }
  play_every_game({{"vocabulary", "Primer"},
                   {"chapters", {"1-3"}},
                   {"cases", {"nom", "acc"}},
                   {"numbers", {"sg"}},
                   {"declensions", {1, 2}},
                   {"conjugations", {1, 2}}});
  EXPECT_THAT(to_text(dracones_adjustments), HasSubstr("Adjectives are added"));
}

// It has all the grammar, and has yet to learn the last ten chapters of words.
TEST_F(SyllabusLesson, AnExamClassPlaysEveryGameWithOnlyTheFormsThatItHasMet) {
  const std::span chapters = std::span(latin::built_in_chapters()).first(latin::built_in_chapters().size() - 10);
  for (const latin::BuiltInChapter& chapter : chapters) {
    for (const size_t place : chapter.words) {
      const latin::Word& word = latin::built_in_words()[place];
      for (const latin::Form& form : latin::inflect(word)) {
        meet(form.text);
        meet(word.spelt(form.text));
      }
    }
  }
  Json syllabus = {{"chapters", {"1-" + chapters.back().name}}};
  const Json fields = teach("GET", "teacher/syllabus-fields").at("fields");
  for (const Json& field : fields) {
    syllabus[field.value("name", "")] = field.contains("choices") ? column(field.at("choices"), "value") : Json(true);
  }
  play_every_game(syllabus);
}

}  // namespace
}  // namespace ludus::test

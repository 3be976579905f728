// What is right and wrong to type, by example.

#include <deque>

#include "common/text/ascii.hpp"
#include "tests/server/games/verba/questions.hpp"

namespace ludus::test {
namespace {

// The typed questions of one kind about a list.
class Marking {
 public:
  Marking(const std::string& list, const char* kind, Json options = Json::object()) : library_(library_with(list)) {
    options.update({{"vocabulary", "list"}, {"answering", "type"}, {"kinds", {kind}}, {"questions", 200}});
    options_ = std::move(options);
  }

  // The answers are parted by bars.
  void expect(const std::string& asked, const std::string& mark, std::string_view answers) {
    const auto& [deal, question] = find(asked);
    for (const std::string_view answer : split(answers, '|')) {
      EXPECT_EQ(mark_of(deal, question, std::string(answer)), mark) << asked << ": " << answer;
    }
  }

  std::string taken_for(const std::string& asked, const std::string& typed) {
    const auto& [deal, question] = find(asked);
    return verba::mark_typed(question, deal, typed).taken_for.value_or("");
  }

  std::pair<const verba::Dealt&, const verba::Question&> find(const std::string& asked) {
    for (size_t seed = 0; seed < 40; ++seed) {
      if (seed == deals_.size()) deals_.push_back(deal_verba(options_, library_, seed));
      for (const verba::Question& question : deals_[seed].questions) {
        if (question.prompt + (question.tags ? " " + *question.tags : "") == asked) return {deals_[seed], question};
      }
    }
    throw std::out_of_range("never asked: " + asked);
  }

 private:
  games::Library library_;
  Json options_;
  std::deque<verba::Dealt> deals_;
};

constexpr const char* english =
    "rēx, rēgis, m.: king\n"
    "via, viae, f.: road, way (of life)\n"
    "iter, itineris, n.: journey; way\n"
    "equus, equī, m.: horse\n"
    "domus, domūs, f.: house\n"
    "amō, amāre, amāvī, amātum: to love\n"
    "amor, amōris, m.: love\n"
    "eō, īre, iī, itum: to go\n"
    "afferō, afferre, attulī, allātum: to bring\n"
    "cūrō, cūrāre, cūrāvī, cūrātum: to look at/after\n"
    "bonus, bona, bonum: good\n"
    "ad (prep.): to (+ acc.)\n"
    "centum (numeral): 100\n"
    "in animō habēre: to intend\n";

TEST(VerbaMeanings, AnyOneSenseIsRightWhateverItsCaseArticlesAndBrackets) {
  Marking marking(english, "meaning");
  marking.expect("via", "right",
                 "road|way|The Road|a way|way of life|way (of life)|road, way|road/way|road or way|ROAD!");
  marking.expect("amō", "right", "love|to love|I love|To  Love.");
  marking.expect("cūrō", "right", "look at|to look after|look at/after");
  marking.expect("ad", "right", "to");
  marking.expect("in animō habēre", "right", "intend");
  marking.expect("via", "wrong", "life|the|,|/|()|road, king|road/king|road or king|road king|king, horse, way");
}

TEST(VerbaMeanings, ASenseThatTheListLacksIsRightIfTheBuiltInWordHasIt) {
  Marking marking(english, "meaning");
  marking.expect("via", "right", "street");
  marking.expect("domus", "right", "home");
  EXPECT_THAT(marking.find("domus").second.answers, testing::ElementsAre("house"));
}

TEST(VerbaMeanings, OneSlipIsForgivenUnlessItSpellsAnotherMeaningOfTheList) {
  Marking marking(english, "meaning");
  marking.expect("rēx", "slip", "kinf|kin|kings|knig|the kimg|ikng");
  marking.expect("rēx", "wrong", "kimf|k|gnik");
  marking.expect("eō", "slip", "to gp|ti go");
  marking.expect("equus", "slip", "hors|horze");
  marking.expect("equus", "wrong", "house|a house");
  marking.expect("centum", "wrong", "200|1000");
  EXPECT_EQ(marking.taken_for("equus", "House"), "domus: house");
}

TEST(VerbaMeanings, TheyMayBeInAnyLanguageAndScript) {
  Marking marking(
      "rēx, rēgis, m.\tder König\n"
      "via, viae, f.\tStraße\n"
      "aqua, aquae, f.\tl’eau\n"
      "equus, equī, m.\tτο άλογο\n"
      "domus, domūs, f.\t房子，家\n"
      "puella, puellae, f.\tיַלְדָּה\n"
      "lūna, lūnae, f.\t🌙\n"
      "māter, mātris, f.\tмать\n"
      "dōnum, dōnī, n.\tGeschenk\n",
      "meaning");
  marking.expect("rēx", "right", "König|ein könig|Ko\u0308nig");
  marking.expect("rēx", "slip", "Konig|Koenig");
  marking.expect("via", "right", "die Strasse|STRASSE");
  marking.expect("aqua", "right", "eau|l'eau");
  marking.expect("equus", "right", "Άλογο");
  marking.expect("domus", "right", "家|房子");
  marking.expect("domus", "wrong", "桌子|水");
  marking.expect("puella", "slip", "ילדה");
  marking.expect("lūna", "right", "🌙");
  marking.expect("lūna", "wrong", "🌞");
  marking.expect("māter", "slip", "Мат");
  marking.expect("dōnum", "wrong", "Gift");
}

TEST(VerbaMeanings, AVerbMayBeQuotedWithItsPerson) {
  Marking marking(
      std::string(english) + "possum, posse, potuī: to be able\nportō, portāre, portāvī, portātum: to carry\n",
      "meaning");
  marking.expect("possum", "right", "I am able|I'm able|be able|he is able");
  marking.expect("portō", "right", "I carry|he carries|he/she/it carries");
  marking.expect("eō", "right", "she goes");
}

TEST(VerbaMeanings, AVerbWhoseMeaningIsInTheThirdPersonIsAskedInIt) {
  const char* list =
      "portō, portāre, portāvī, portātum: carries\n"
      "currō, currere, cucurrī, cursum: runs\n"
      "sum, esse, fuī, futūrus: is\n"
      "morior, morī, mortuus sum: he dies\n"
      "premō, premere, pressī, pressum: press\n";
  Marking meanings(list, "meaning");
  meanings.expect("portat", "right", "carries|he carries|to carry");
  meanings.expect("est", "right", "he is|to be");
  meanings.expect("moritur", "right", "die");
  meanings.expect("premō", "right", "presses");
  Marking latin(list, "latin");
  latin.expect("runs", "right", "currit|curro|currere");
  EXPECT_EQ(latin.find("carries").second.answers.front(), "portat");
}

TEST(VerbaMeanings, NotesAreNoSenses) {
  const std::string list = std::string(english) +
                           "locus, locī, m.: place; pl., region\n"
                           "cōpia, cōpiae, f.: plenty; pl., troops\n"
                           "servus, servī, m.: (male) slave\n"
                           "serva, servae, f.: (female) slave\n"
                           "spectō, spectāre, spectāvī, spectātum: (an)schauen\n"
                           "melior, melius: better\n";
  Marking meanings(list, "meaning");
  meanings.expect("locus", "wrong", "pl|pl.");
  meanings.expect("spectō", "right", "anschauen|schauen");
  meanings.expect("servus", "right", "slave");
  meanings.expect("melior", "wrong", "good");
  Marking latin(list, "latin");
  latin.expect("place; pl., region", "wrong", "copia");
  latin.expect("(male) slave", "wrong", "serva");
}

TEST(VerbaMeanings, SemicolonsBetweenRunOnSensesPartNoColumns) {
  Marking marking(
      "fāma, -ae, f., talk, gossip; good name\n"
      "honor, honōris, m., respect; a post in the state\n"
      "tum, adv., then, at that time; next\n"
      "mare, maris, n., sea\n"
      "vincō, vincere, vīcī, victum, to beat\n",
      "meaning");
  marking.expect("fāma", "right", "gossip|good name");
  EXPECT_EQ(marking.find("tum").second.meaning, "then, at that time; next");
}

TEST(VerbaMarking, TakesAnyText) {
  const verba::Dealt deal =
      deal_verba({{"answering", "type"}, {"kinds", {"meaning", "latin", "parse", "form"}}, {"questions", 8}});
  const std::u32string_view pieces = U" /,()+?.1q\u0304\u200Déж水🌙";
  Random random = Random::seeded(1);
  for (const verba::Question& question : deal.questions) {
    for (int text = 0; text < 60; ++text) {
      std::u32string typed(random.below(12), U' ');
      for (char32_t& piece : typed) piece = pieces[random.below(pieces.size())];
      EXPECT_THAT(mark_of(deal, question, to_utf8(typed)), testing::AnyOf("wrong", "incomplete")) << to_utf8(typed);
    }
  }
}

TEST(VerbaLatin, AnyWordWithThatSenseIsRightInItsDictionaryForms) {
  Marking marking(english, "latin");
  marking.expect("king", "right", "rex|RĒX|rêx|rex, regis|rex regis m.|rex, -is");
  marking.expect("king", "wrong", "rez|re|rexx|regis|regem|rex equus|equus, rex|m");
  marking.expect("road, way (of life)", "right", "via|uia|iter|via, iter");
  marking.expect("to love", "right", "amo|amare|amo, amare, amavi, amatum|amo -are");
  marking.expect("to love", "wrong", "amor|amat");
  marking.expect("to bring", "right", "affero|adfero|adferre");
  marking.expect("good", "right", "bonus|bona|bonus, -a, -um");
  marking.expect("to intend", "right", "in animo habere");
  marking.expect("to intend", "wrong", "in animo|habere");
  EXPECT_EQ(marking.taken_for("king", "equus"), "equus: horse");
}

constexpr const char* inflected =
    "puella, puellae, f.: girl\n"
    "rēx, rēgis, m.: king\n"
    "bonus, bona, bonum: good\n"
    "amō, amāre, amāvī, amātum [passive]: to love\n"
    "hortor, hortārī, hortātus sum: to urge\n";

TEST(VerbaParsing, AnyReadingOfANounOrAnAdjectiveIsRight) {
  Marking marking(inflected, "parse");
  marking.expect("puellae", "right",
                 "genitive singular|dat. sg.|Nom Pl|voc pl|plural nominative|gen.sg|gen s f|gen or dat sg|"
                 "gen sg, nom pl|Genitiv Singular|1st declension genitive singular");
  marking.expect("puellae", "wrong", "acc sg|gen pl|gen sg m|nom gen dat acc abl sg pl|accusative|girl|?");
  marking.expect("puellae", "incomplete", "genitive|singular");
  marking.expect("puellā", "wrong", "nom sg");
  marking.expect("bonīs", "right", "dat pl|ablative plural neuter|dat/abl pl, any gender");
  marking.expect("bonam", "incomplete", "acc sg");
  marking.expect("bonam", "right", "Akkusativ Singular Femininum");
}

TEST(VerbaParsing, WithoutMacronsAFormHasMoreReadings) {
  Marking marking(inflected, "parse", {{"macrons", false}});
  marking.expect("puella", "right", "nom sg|abl sg");
}

TEST(VerbaParsing, WhatIsUsualInAVerbNeedNotBeSaid) {
  Marking marking(inflected, "parse", {{"tenses", latin::tense_tags}, {"voices", latin::voice_tags}});
  marking.expect("amat", "right",
                 "3rd person singular present indicative active|3 sg pres|3s present|3. P. Sg. Präsens");
  marking.expect("amat", "wrong", "3 sg pres pass|3 sg pres subj|3 pl pres");
  marking.expect("amat", "incomplete", "3 sg");
  marking.expect("amābant", "right", "3p imp|third plural imperfect");
  marking.expect("amāverit", "right", "3 sg future perfect|3 sg perf subj|3 sg Futur II");
  marking.expect("amāverit", "wrong", "3 sg future");
  marking.expect("amāverat", "right", "3 sg past perfect|3 sg plu perfect");
  marking.expect("amāvit", "right", "3 sg present perfect|3 sg past");
  marking.expect("amāvit", "wrong", "3 sg plu perfect");
  marking.expect("amātur", "incomplete", "3 sg pres");
  marking.expect("hortātur", "right", "3 sg pres|3 sg pres deponent|3 sg pres passive|3 sg pres active");
}

TEST(VerbaParsing, AGerundiveIsAlsoAFuturePassiveParticiple) {
  Marking marking(inflected, "parse", {{"moods", {"gdv"}}});
  marking.expect("amandam", "right", "gerundive acc sg f|future passive participle, accusative singular feminine");
}

TEST(VerbaForms, AnyAcceptedFormIsRightAndNoSlipIs) {
  Marking marking(inflected, "form", with_all_grammar(Json::object()));
  marking.expect("rēx gen.pl", "right", "regum|RĒGUM| regum. ");
  marking.expect("rēx gen.pl", "wrong", "regium|regom|regum regis|regis");
  marking.expect("amō perf.ind.act.3.pl", "right", "amaverunt|amauere|amāvērunt, amāvēre|amaverunt or amavere");
  marking.expect("amō perf.ind.pass.3.sg", "right",
                 "amatus est|amata est|est amatum|amatus, -a, -um est|amatus/a/um est");
  marking.expect("amō perf.ind.pass.3.sg", "wrong", "amatus|amati est");
  EXPECT_EQ(marking.taken_for("rēx gen.pl", "regis"), "rēgis: genitive singular");
}

}  // namespace
}  // namespace ludus::test

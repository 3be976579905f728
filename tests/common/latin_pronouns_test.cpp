// Pronouns, numerals, small words, and the nouns that do not go like any of the five declensions.

#include <gmock/gmock.h>

#include "common/latin/entries/known_words.hpp"
#include "common/latin/entry.hpp"
#include "common/latin/forms/minor_parts.hpp"
#include "common/latin/lists/vocabulary.hpp"
#include "common/text/ascii.hpp"

namespace ludus::latin {
namespace {

using EntriesAnd = std::initializer_list<std::pair<const char*, const char*>>;

// The built-in words are left out, so that it is the rules that are tested.
std::optional<Word> word_by_rule(const std::string& entry) {
  ReadEntry read = read_entries({.text = entry}, KnownWords({})).front();
  return read.problem.empty() ? std::move(read.word) : std::nullopt;
}

// The forms of the cells whose tags hold this text, with bars between the alternatives if they are wanted.
std::string forms_tagged(const std::string& entry, std::string_view tags, bool with_alternatives = true) {
  const std::optional<Word> word = word_by_rule(entry);
  if (!word) return "not read";
  std::string row;
  for (const Cell& cell : paradigm_of(*word)) {
    if (cell.tags.find(tags) == std::string::npos) continue;
    row += (row.empty() ? "" : " ") + cell.forms.front();
    for (size_t place = 1; with_alternatives && place < cell.forms.size(); ++place) row += "|" + cell.forms[place];
  }
  return row;
}

std::string textbook_forms(const std::string& entry) { return forms_tagged(entry, "", false); }

std::string described(const std::optional<Word>& word) {
  return word ? std::string(name_of(word->part)) + " " + marked_entry_of(*word) : "no word";
}

TEST(LatinPronouns, EachHasItsWholeParadigm) {
  for (const auto& [entry, forms] : EntriesAnd{
           {"ego", "ego meī mihi mē mē nōs nostrum nōbīs nōs nōbīs"},
           {"tū", "tū tuī tibi tē tē tū vōs vestrum vōbīs vōs vōbīs vōs"},
           {"nōs", "nōs nostrum nōbīs nōs nōbīs"},
           {"vōs", "vōs vestrum vōbīs vōs vōbīs vōs"},
           {"sē", "suī sibi sē sē suī sibi sē sē"},
           {"nēmō", "nēmō nēminis nēminī nēminem nēmine"},
           {"nihil", "nihil nihilī nihil nihilō"},
           {"hic",
            "hic huius huic hunc hōc haec huius huic hanc hāc hoc huius huic hoc hōc "
            "hī hōrum hīs hōs hīs hae hārum hīs hās hīs haec hōrum hīs haec hīs"},
           {"ille",
            "ille illīus illī illum illō illa illīus illī illam illā illud illīus illī illud illō "
            "illī illōrum illīs illōs illīs illae illārum illīs illās illīs illa illōrum illīs illa illīs"},
           {"is",
            "is eius eī eum eō ea eius eī eam eā id eius eī id eō "
            "eī eōrum eīs eōs eīs eae eārum eīs eās eīs ea eōrum eīs ea eīs"},
           {"īdem",
            "īdem eiusdem eīdem eundem eōdem eadem eiusdem eīdem eandem eādem idem eiusdem eīdem idem eōdem eīdem "
            "eōrundem eīsdem eōsdem eīsdem eaedem eārundem eīsdem eāsdem eīsdem eadem eōrundem eīsdem eadem eīsdem"},
           {"quī",
            "quī cuius cui quem quō quae cuius cui quam quā quod cuius cui quod quō "
            "quī quōrum quibus quōs quibus quae quārum quibus quās quibus quae quōrum quibus quae quibus"},
           {"quīdam",
            "quīdam cuiusdam cuidam quendam quōdam quaedam cuiusdam cuidam quandam quādam quoddam cuiusdam cuidam "
            "quoddam quōdam quīdam quōrundam quibusdam quōsdam quibusdam quaedam quārundam quibusdam quāsdam "
            "quibusdam quaedam quōrundam quibusdam quaedam quibusdam"},
           {"ūnusquisque",
            "ūnusquisque ūnīuscuiusque ūnīcuique ūnumquemque ūnōquōque ūnaquaeque ūnīuscuiusque ūnīcuique "
            "ūnamquamque ūnāquāque ūnumquodque ūnīuscuiusque ūnīcuique ūnumquodque ūnōquōque"},
           {"mīlle", "mīlle mīlia mīlium mīlibus mīlia mīlibus"},
           {"duo, duae, duo",
            "duo duōrum duōbus duōs duōbus duo duae duārum duābus duās duābus duae duo duōrum duōbus duo duōbus duo"},
           {"trēs, tria",
            "trēs trium tribus trēs tribus trēs trēs trium tribus trēs tribus trēs tria trium tribus tria tribus tria"},
           {"fās, n. indecl.", "fās fās"},
       }) {
    EXPECT_EQ(textbook_forms(entry), forms) << entry;
  }
}

TEST(LatinPronouns, CompoundsAndAlternativesAreRight) {
  for (const auto& [entry, tags, forms] : std::initializer_list<std::array<const char*, 3>>{
           {"iste", "nom.sg", "iste ista istud"},
           {"ipse", "sg.n", "ipsum ipsīus ipsī ipsum ipsō"},
           {"is", "pl.m", "eī|iī|ī eōrum eīs|iīs|īs eōs eīs|iīs|īs"},
           {"quī", "dat.pl.f", "quibus|quīs"},
           {"quis", "sg.n", "quid cuius cui quid quō"},
           {"quis", "nom.sg.f", "quis|quae|qua"},
           {"aliquis", "sg.n", "aliquid|aliquod alicuius alicui aliquid|aliquod aliquō"},
           {"aliquī", "nom", "aliquī aliqua aliquod aliquī aliquae aliqua"},
           {"quīdam", "acc.sg", "quendam|quemdam quandam|quamdam quoddam|quiddam"},
           {"quisque", "sg.m", "quisque cuiusque cuique quemque quōque"},
           {"quisquam", ".n", "quicquam|quidquam cuiusquam cuiquam quicquam|quidquam quōquam"},
           {"quisquis", "abl.sg", "quōquō quāquā quōquō"},
           {"quīcumque", "gen.pl", "quōrumcumque quārumcumque quōrumcumque"},
           {"quīvīs", "acc.sg", "quemvīs quamvīs quodvīs|quidvīs"},
           {"quīlibet", "dat.sg.f", "cuilibet"},
           {"quispiam", "nom.sg", "quispiam quaepiam quidpiam|quodpiam|quippiam"},
           {"quisnam", "nom.sg", "quisnam|quīnam quaenam quidnam|quodnam"},
           {"uterque", "sg.f", "utraque utrīusque utrīque utramque utrāque"},
           {"plērīque", "pl.m", "plērīque plērōrumque plērīsque plērōsque plērīsque"},
           {"nōs", "gen", "nostrum|nostrī"},
           {"sē", "abl.pl", "sē|sēsē|sēcum|sēmet"},
           {"ambō, ambae, ambō", "acc", "ambōs|ambō ambās ambō"},
           {"inquam", "3.sg", "inquit inquiēbat inquiet inquit"},
           {"aiō", "pres.ind", "aiō ais ait aiunt"},
           {"meminī, meminisse", "plup.ind.act.3", "meminerat meminerant"},
           {"saepe, saepius, saepissimē (adv.)", "comp.adv", "saepius"},
           {"saepe, saepius, saepissimē (adv.)", "superl.adv", "saepissimē"},
       }) {
    EXPECT_EQ(forms_tagged(entry, tags), forms) << entry << " " << tags;
  }
}

TEST(LatinPronouns, EveryTableIsFoundByItsOwnEntry) {
  for (const TabledWord& tabled : tabled_words()) {
    EXPECT_EQ(described(word_by_rule(entry_of(tabled.word))), described(tabled.word));
    EXPECT_EQ(described(read_entry(entry_of(tabled.word) + ": a meaning").word), described(tabled.word));
    for (const std::string& part : tabled.word.parts)
      EXPECT_THAT(tabled.forms, testing::Contains(testing::Field(&Form::text, part)));
  }
}

TEST(LatinPronouns, AnEntryMayBeSpeltAsAnyBookDoes) {
  for (const auto& [typed, word] : EntriesAnd{
           {"hic haec hoc", "pronoun hic, haec, hoc"},
           {"hīc, haec, hoc", "pronoun hic, haec, hoc"},
           {"hic/haec/hoc", "pronoun hic, haec, hoc"},
           {"ille -a -ud", "pronoun ille, illa, illud"},
           {"ipse, a, um", "pronoun ipse, ipsa, ipsum"},
           {"is ea id", "pronoun is, ea, id"},
           {"is, ea, id (gen. ejus)", "pronoun is, ea, id"},
           {"idem, eadem, idem", "pronoun īdem, eadem, idem"},
           {"ego mei mihi me", "pronoun ego, meī"},
           {"–, suī, sibi, sē, sē", "pronoun sē, suī"},
           {"quis? quid?", "pronoun quis, quid"},
           {"aliquis -quid", "pronoun aliquis, aliquid"},
           {"quī- quae- quodcumque", "pronoun quīcumque, quaecumque, quodcumque"},
           {"nihil, n. (indecl.)", "pronoun nihil, nīl"},
           {"nēmō, nūllīus, m./f.", "pronoun nēmō, nēminis"},
           {"mīlle, pl. mīlia", "numeral mīlle, mīlia"},
           {"hīc", "adverb hīc"},
           {"hic (adv.)", "adverb hic"},
           {"mihi", "pronoun mihi"},
           {"ā, ab (+ abl.)", "preposition ā, ab + abl."},
           {"ē/ex + abl.", "preposition ē, ex + abl."},
           {"ā(b) + abl.", "preposition ā, ab + abl."},
           {"in (prep. + acc./abl.)", "preposition in + acc./abl."},
           {"in (into)", "preposition in"},
           {"in, into", "preposition in"},
           {"ā ab abs (prep.)", "preposition ā, ab, abs"},
           {"necesse (est)", "adverb necesse"},
           {"bene, melius, optimē", "adverb bene, melius, optimē"},
           {"plērus- plēra- plērumque", "pronoun plērīque, plēraeque, plēraque"},
           {"uterque utraque utrumque (conj.)", "pronoun uterque, utraque, utrumque"},
           {"suī, suōrum", "pronoun suī"},
           {"atque or ac", "conjunction atque, ac"},
           {"neque (nec)", "conjunction neque, nec"},
           {"ecce!", "other ecce"},
           {"quattuor", "numeral quattuor"},
           {"sē recipere", "no word"},
           {"sē servāre", "no word"},
           {"quid agis?", "no word"},
           {"et ... et", "no word"},
           {"nōn iam", "no word"},
           {"mīlle passūs", "no word"},
           {"-que", "no word"},
       }) {
    EXPECT_EQ(described(word_by_rule(typed)), word) << typed;
  }
}

TEST(LatinNouns, GreekNounsDeclineByTheirEntry) {
  for (const auto& [entry, forms] : EntriesAnd{
           {"Aenēās, -ae, m.", "Aenēās Aenēae Aenēae Aenēān|Aenēam Aenēā Aenēā|Aenēa"},
           {"Anchīsēs, Anchīsae, m.",
            "Anchīsēs Anchīsae Anchīsae Anchīsēn|Anchīsam|Anchīsem Anchīsē|Anchīsā Anchīsē|Anchīsā|Anchīsa"},
           {"Circē, -ēs, f.", "Circē|Circa Circēs|Circae Circae Circēn|Circam Circē|Circā Circē|Circa"},
           {"Dēlos, -ī, f.", "Dēlos|Dēlus Dēlī Dēlō Dēlon|Dēlum Dēlō Dēle"},
           {"Īlion, -ī, n.", "Īlion|Īlium Īliī Īliō Īlion|Īlium Īliō Īlion|Īlium"},
           {"Orpheus, -eī, m.", "Orpheus Orpheī|Orpheos Orpheō|Orpheī Orpheum|Orphea Orpheō Orpheu"},
           {"Orpheus, -eos, m.", "Orpheus Orpheī|Orpheos Orpheō|Orpheī Orpheum|Orphea Orpheō Orpheu"},
           {"Dīdō, -ūs, f.", "Dīdō Dīdūs|Dīdōnis Dīdō|Dīdōnī Dīdō|Dīdōnem Dīdō|Dīdōne Dīdō"},
           {"Dīdō, -ōnis, f.", "Dīdō Dīdōnis|Dīdūs Dīdōnī|Dīdō Dīdōnem|Dīdō Dīdōne|Dīdō Dīdō"},
           {"hērōs, -ōis, m.", "hērōs hērōis|hērōos hērōī hērōa|hērōem hērōe hērōs"},
           {"āēr, āeris, m.", "āēr āeris|āeros āerī āera|āerem āere āēr"},
           {"Sōcratēs, -is, m.",
            "Sōcratēs Sōcratis|Sōcratī Sōcratī Sōcratem|Sōcratēn Sōcrate|Sōcratē Sōcratēs|Sōcratē"},
           {"Paris, -idis, m.", "Paris Paridis|Paridos Paridī Paridem|Parida|Parim|Parin Paride Paris|Pari"},
           {"Atlās, -antis, m.", "Atlās Atlantis|Atlantos Atlantī Atlantem|Atlanta Atlante Atlās|Atlā"},
           {"Caesar, -aris, m.", "Caesar Caesaris Caesarī Caesarem Caesare Caesar"},
           {"Iuppiter, Iovis, m.", "Iuppiter Iovis Iovī Iovem Iove Iuppiter"},
       }) {
    EXPECT_EQ(forms_tagged(entry, "sg"), forms) << entry;
  }
  EXPECT_EQ(forms_tagged("hērōs, hērōis, m.", "acc.pl"), "hērōēs|hērōas");
  EXPECT_EQ(forms_tagged("poēma, -atis, n.", "gen.pl"), "poēmatum|poēmatōrum");
  EXPECT_EQ(forms_tagged("honor, -ōris, m.", "nom.sg"), "honor|honōs");
  EXPECT_EQ(forms_tagged("rose, roses", ""), "not read");
}

TEST(LatinNouns, OnlyPlacesAndThreeOthersHaveALocative) {
  for (const auto& [entry, forms] : EntriesAnd{
           {"Rōma, -ae, f. [place]", "Rōmae"},
           {"Corinthus, -ī, f. [place]", "Corinthī"},
           {"Brundisium, -ī, n. sg. [place]", "Brundisiī"},
           {"Carthāgō, -inis, f. [place]", "Carthāginī|Carthāgine"},
           {"Athēnae, -ārum, f. pl. [place]", "Athēnīs"},
           {"Gādēs, -ium, f. pl. [place]", "Gādibus"},
           {"domus, -ūs, f.", "domī|domuī"},
           {"rūs, rūris, n.", "rūrī|rūre"},
           {"humus, -ī, f.", "humī"},
           {"Italia, -ae, f.", ""},
           {"locus, -ī, m. (place)", ""},
       }) {
    EXPECT_EQ(forms_tagged(entry, "loc"), forms) << entry;
  }
  EXPECT_EQ(forms_tagged("Athēnae, -ārum, f. pl. [place]", "loc.pl"), "Athēnīs");
  EXPECT_EQ(described(read_entry("Capua, -ae, f. [place]: a town").word), "noun Capua, Capuae, f. [place]");
  EXPECT_EQ(read_entry("situs, -ūs, m. place").word.value().meaning, "place");
}

TEST(LatinNouns, BothWordsOfATwoWordNounDeclineUnlessOneIsAGenitive) {
  for (const auto& [entry, tags, forms] : std::initializer_list<std::array<const char*, 3>>{
           {"rēs pūblica, reī pūblicae, f.", "gen", "reī pūblicae|reīpūblicae rērum pūblicārum|rērumpūblicārum"},
           {"res publica", "acc.sg", "rem pūblicam|rempūblicam"},
           {"rēspūblica, reīpūblicae, f.", "abl.sg", "rēpūblicā|rē pūblicā"},
           {"iūs iūrandum, iūris iūrandī, n.", "abl.sg", "iūre iūrandō|iūreiūrandō"},
           {"pater familiās", "dat.pl", "patribus familiās|patribusfamiliās"},
           {"senātūs cōnsultum, -ī, n.", "nom.pl", "senātūs cōnsulta|senātūscōnsulta"},
           {"nāvis longa, nāvis longae, f.", "gen", "nāvis longae nāvium longārum"},
           {"rēs mīlitāris, reī mīlitāris, f. sg.", "abl", "rē mīlitārī"},
           {"bellum cīvīle, bellī cīvīlis, n.", "acc", "bellum cīvīle bella cīvīlia"},
           {"tribūnus plēbis, tribūnī plēbis, m.", "acc", "tribūnum plēbis tribūnōs plēbis"},
           {"tribūnus plēbis, -ī, m.", "dat.sg", "tribūnō plēbis"},
           {"orbis terrārum, orbis terrārum, m.", "acc.sg", "orbem terrārum"},
           {"populus Rōmānus, populī Rōmānī, m.", "voc.sg", "popule Rōmāne"},
           {"rēs gestae, rērum gestārum, f. pl.", "dat", "rēbus gestīs"},
           {"Via Appia, -ae -ae, f.", "acc.sg", "Viam Appiam"},
           {"exercitus Romanus, exercitus Romani, m.", "acc.sg", "exercitum Romanum"},
           {"rēs gestae, rērum, f. pl.", "", "not read"},
           {"populus Rōmānus, -ī, m.", "", "not read"},
           {"bellum gerere", "", "not read"},
           {"rēs pūblica nostra", "", "not read"},
       }) {
    EXPECT_EQ(forms_tagged(entry, tags), forms) << entry;
  }
  const std::string too_long(longest_word, 'l');
  EXPECT_EQ(forms_tagged("via " + too_long + "a, viae " + too_long + "ae, f.", ""), "not read");
  EXPECT_EQ(described(read_entry("porta gate, door").word), "no word");
  EXPECT_EQ(read_entry("rēs pūblica, reī pūblicae, f. the state").word.value().meaning, "the state");
}

std::vector<std::string> words_of_list(std::string text) {
  const VocabularyReading list = read_vocabulary({.text = std::move(text)});
  EXPECT_THAT(list.problems, testing::IsEmpty());
  std::vector<std::string> words;
  words.reserve(list.words.size());
  for (const ListedWord& word : list.words) words.push_back(described(word.inflected));
  return words;
}

TEST(LatinSmallWords, EverySingleWordOfAListHasItsForms) {
  EXPECT_THAT(words_of_list("cūria -ae f: hall\nqui, quae, quod: who\nā, ab: from\nhic: here\nbellum gerere: wage war"),
              testing::ElementsAre("noun cūria, cūriae, f.", "pronoun quī, quae, quod",
                                   testing::StartsWith("preposition ā, ab"), "adverb hīc", "no word"));
}

TEST(LatinSmallWords, TheyNeitherHideNorBringTheMacronsOfAList) {
  EXPECT_THAT(words_of_list("cūria -ae f: hall\nfurtim: by stealth\nnavis longa, navis longae, f.: warship\nsed: but"),
              testing::ElementsAre("noun cūria, cūriae, f.", "adverb furtim", "no word", "conjunction sed"));
  EXPECT_THAT(words_of_list("hircus, hirci, m.: goat\nquī, quae, quod: who\nnōn: not"),
              testing::ElementsAre("noun hircus, hirci, m.", "pronoun qui, quae, quod", "adverb non"));
  EXPECT_THAT(words_of_list("tū: you\nnōn: not"), testing::ElementsAre("pronoun tū, tuī", "adverb nōn"));
}

TEST(LatinSmallWords, AKnownWordBringsItsMacronsMeaningAndPart) {
  const std::vector<Word> words{{.part = Part::adverb, .parts = {"nōn"}, .meaning = "not"},
                                {.part = Part::adverb, .parts = {"tūtō"}, .meaning = "safely"},
                                {.part = Part::preposition, .parts = {"cum"}, .meaning = "with", .governs = "abl"},
                                {.part = Part::conjunction, .parts = {"cum"}, .meaning = "when, since"},
                                {.part = Part::adverb, .parts = {"adeō"}, .meaning = "so much"},
                                word_by_rule("adeō, adīre, adiī, aditum").value(),
                                word_by_rule("trēs, tria").value()};
  const KnownWords known(words);
  for (const auto& [typed, word] : EntriesAnd{{"non", "adverb nōn: not"},
                                              {"tuto", "adverb tūtō: safely"},
                                              {"cum", "preposition cum + abl.: with"},
                                              {"adeo: so much", "adverb adeō: so much"},
                                              {"trēs: drei", "adjective trēs, tria: drei"},
                                              {"cum: since", "conjunction cum: since"},
                                              {"cum (conj.)", "conjunction cum: when, since"}}) {
    const std::optional<Word> read = read_entries({.text = typed, .may_have_meaning = true}, known).front().word;
    EXPECT_EQ(described(read) + ": " + read.value_or(Word()).meaning, word);
  }
}

TEST(LatinSmallWords, ACorrectionKeepsThePartOfSpeechThatItNames) {
  const VocabularyReading list =
      read_vocabulary({.text = "xyzzy\nplugh\n",
                       .corrections = {{.source = "xyzzy", .entry = "hic, haec, hoc", .part = Part::pronoun},
                                       {.source = "plugh", .entry = "pedibus", .part = Part::adverb}}});
  EXPECT_EQ(inflect(list.words.at(0).inflected.value()).front().slot, slot_of("nom.sg.m"));
  EXPECT_EQ(described(list.words.at(1).inflected), "adverb pedibus");
}

}  // namespace
}  // namespace ludus::latin

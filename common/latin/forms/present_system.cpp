#include "common/latin/forms/present_system.hpp"

#include <map>

#include "common/latin/spelling.hpp"

namespace ludus::latin {
namespace {

constexpr Endings am_as{"am ās at āmus ātis ant", "ar āris ātur āmur āminī antur"};
constexpr Endings am_es{"am ēs et ēmus ētis ent", "ar ēris ētur ēmur ēminī entur"};
constexpr Endings em_es{"em ēs et ēmus ētis ent", "er ēris ētur ēmur ēminī entur"};
constexpr Endings im_is{"im īs it īmus ītis int", ""};
constexpr Endings o_is{"ō is it imus itis unt", "or eris itur imur iminī untur"};

constexpr Endings amo{"ō ās at āmus ātis ant", "or āris ātur āmur āminī antur"};
constexpr Endings moneo{"eō ēs et ēmus ētis ent", "eor ēris ētur ēmur ēminī entur"};
constexpr Endings capio{"iō is it imus itis iunt", "ior eris itur imur iminī iuntur"};
constexpr Endings audio{"iō īs it īmus ītis iunt", "ior īris ītur īmur īminī iuntur"};

// Their stems are d-, fer-, f- and or-, with any prefix. The stem of the rest is only the prefix.
constexpr Endings do_das{"ō ās at amus atis ant", "or aris atur amur aminī antur"};
constexpr Endings fero{"ō s t imus tis unt", "or ris tur imur iminī untur"};
constexpr Endings fio{"īō īs it īmus ītis īunt", ""};
constexpr Endings orior{"", "ior eris|īris itur imur|īmur iminī|īminī iuntur"};
constexpr Endings edo{"edō edis|ēs edit|ēst edimus editis|ēstis edunt",
                      "edor ederis editur|ēstur edimur ediminī eduntur"};
constexpr Endings eo{"eō īs it īmus ītis eunt", "eor īris ītur īmur īminī euntur"};
constexpr Endings sum{"sum es est sumus estis sunt", ""};
constexpr Endings possum{"possum potes potest possumus potestis possunt", ""};
constexpr Endings volo{"volō vīs vult|volt volumus vultis|voltis volunt", ""};
constexpr Endings nolo{"nōlō nōn_vīs nōn_vult|nōn_volt nōlumus nōn_vultis|nōn_voltis nōlunt", ""};
constexpr Endings malo{"mālō māvīs māvult|māvolt mālumus māvultis|māvoltis mālunt", ""};

}  // namespace

const PresentSystem& present_system_of(Conjugation conjugation) {
  using enum Conjugation;
  static const std::map<Conjugation, PresentSystem> systems = {
      {first, {{{"", amo}, {"āb", am_as}, {"āb", o_is}, {"", em_es}, {"ār", em_es}}}},
      {second, {{{"", moneo}, {"ēb", am_as}, {"ēb", o_is}, {"e", am_as}, {"ēr", em_es}}}},
      {third, {{{"", o_is}, {"ēb", am_as}, {"", am_es}, {"", am_as}, {"er", em_es}}}},
      {third_io, {{{"", capio}, {"iēb", am_as}, {"i", am_es}, {"i", am_as}, {"er", em_es}}}},
      {fourth, {{{"", audio}, {"iēb", am_as}, {"i", am_es}, {"i", am_as}, {"īr", em_es}}}},
      {dare, {{{"", do_das}, {"ab", am_as}, {"ab", o_is}, {"", em_es}, {"ar", em_es}}}},
      {edere, {{{"", edo}, {"edēb", am_as}, {"ed", am_es}, {"ed", am_as}, {"eder|ēss", em_es}}}},
      {esse, {{{"", sum}, {"er", am_as}, {"er", o_is}, {"s", im_is}, {"ess|for", em_es}}}},
      {ferre, {{{"", fero}, {"ēb", am_as}, {"", am_es}, {"", am_as}, {"r", em_es}}}},
      {fieri, {{{"", fio}, {"īēb", am_as}, {"ī", am_es}, {"ī", am_as}, {"ier", em_es}}}},
      {ire, {{{"", eo}, {"īb", am_as}, {"īb", o_is}, {"e", am_as}, {"īr", em_es}}}},
      {malle, {{{"", malo}, {"mālēb", am_as}, {"māl", am_es}, {"māl", im_is}, {"māll", em_es}}}},
      {nolle, {{{"", nolo}, {"nōlēb", am_as}, {"nōl", am_es}, {"nōl", im_is}, {"nōll", em_es}}}},
      {oriri, {{{"", orior}, {"iēb", am_as}, {"i", am_es}, {"i", am_as}, {"īr|er", em_es}}}},
      {posse, {{{"", possum}, {"poter", am_as}, {"poter", o_is}, {"poss", im_is}, {"poss", em_es}}}},
      {velle, {{{"", volo}, {"volēb", am_as}, {"vol", am_es}, {"vel", im_is}, {"vell", em_es}}}},
  };
  return systems.at(conjugation);
}

const PresentMoods& present_moods_of(Conjugation conjugation) {
  using enum Conjugation;
  // The imperative fer has no ending.
  static const std::map<Conjugation, PresentMoods> moods = {
      {first, {{"ā āte ātō ātōte antō", "āre āminī ātor antor"}, {"āre", "ārī"}, "āns", "ant"}},
      {second, {{"ē ēte ētō ētōte entō", "ēre ēminī ētor entor"}, {"ēre", "ērī"}, "ēns", "ent"}},
      {third, {{"e ite itō itōte untō", "ere iminī itor untor"}, {"ere", "ī"}, "ēns", "ent"}},
      {third_io, {{"e ite itō itōte iuntō", "ere iminī itor iuntor"}, {"ere", "ī"}, "iēns", "ient"}},
      {fourth, {{"ī īte ītō ītōte iuntō", "īre īminī ītor iuntor"}, {"īre", "īrī"}, "iēns", "ient"}},
      {dare, {{"ā ate atō atōte antō", "are aminī ator antor"}, {"are", "arī"}, "āns", "ant"}},
      {edere,
       {{"ede|ēs edite|ēste editō|ēstō editōte|ēstōte eduntō", "edere ediminī editor eduntor"},
        {"edere|ēsse", "edī"},
        "edēns",
        "edent"}},
      {esse, {{"es este estō estōte suntō", ""}, {"esse", ""}, "", ""}},
      {ferre, {{" te tō tōte untō", "re iminī tor untor"}, {"re", "rī"}, "ēns", "ent"}},
      {fieri, {{"ī īte ītō ītōte īuntō", ""}, {"ierī", ""}, "", ""}},
      {ire, {{"ī īte ītō ītōte euntō", "īre īminī ītor euntor"}, {"īre", "īrī"}, "iēns", "eunt"}},
      {malle, {{"", ""}, {"mālle", ""}, "", ""}},
      {nolle, {{"nōlī nōlīte nōlītō nōlītōte nōluntō", ""}, {"nōlle", ""}, "nōlēns", "nōlent"}},
      {oriri, {{"", "īre|ere īminī|iminī ītor|itor iuntor"}, {"", "īrī"}, "iēns", "ient"}},
      {posse, {{"", ""}, {"posse", ""}, "potēns", "potent"}},
      {velle, {{"", ""}, {"velle", ""}, "volēns", "volent"}},
  };
  return moods.at(conjugation);
}

std::string stem_before(const Word& verb, std::string_view ending) {
  if (verb.conjugation != Conjugation::esse || ending.starts_with('s')) return verb.stem;
  const bool is_before_f = ending.starts_with('f') && ends_in(verb.parts[perfect], "fui");
  return is_before_f ? drop_letters(verb.parts[perfect], 3) : drop_letters(verb.parts[infinitive], 4);
}

}  // namespace ludus::latin

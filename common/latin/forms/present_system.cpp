#include "common/latin/forms/present_system.hpp"

#include <map>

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

}  // namespace ludus::latin

#include <algorithm>
#include <set>

#include "common/latin/entries/readers.hpp"
#include "common/latin/spelling.hpp"
#include "common/text/ascii.hpp"

namespace ludus::latin {
namespace {

// How the end of a nominative can turn into the end of its stem, in skeletons.
constexpr std::string_view third_stem_changes =
    "l>l r>r n>n o>on o>in as>at as>ad as>ant us>ut us>ud us>or us>er us>ur os>or os>ot os>od os>o es> es>it es>et "
    "es>id "
    "es>ed es>er is> is>id is>er is>it is>in e> en>in er>r ur>or ns>nt ns>nd rs>rt rs>rd ls>lt x>c x>g ex>ic ex>ig "
    "bs>b "
    "ps>p ms>m eps>ip put>pit ma>mat iter>itiner nox>noct nix>niu bos>bou caro>carn senex>sen cor>cord lac>lact "
    "ceps>cipit ceps>cup el>ell uas>uas grex>greg";

bool can_be_stem_of(const std::string& nominative, const std::string& stem) {
  const std::string name = skeleton(nominative);
  const std::string letters = skeleton(stem);
  return std::ranges::any_of(split(third_stem_changes, ' '), [&](std::string_view change) {
    const std::string_view from = change.substr(0, change.find('>'));
    const std::string_view to = change.substr(from.size() + 1);
    return name.ends_with(from) && letters == name.substr(0, name.size() - from.size()).append(to);
  });
}

// Lengths that the nominative hides or adds: mōns but montis, amor but amōris, animal but animālis.
std::string with_stem_length(const std::string& nominative, const std::string& stem, size_t letters_kept) {
  const size_t last_vowel = skeleton(stem).find_last_of("aeiouy");
  if (last_vowel >= letters_kept) return stem;
  if (ends_in(stem, "nt nd")) return with_last_vowel(stem, false);
  const bool is_long = ends_in(nominative, "or al ar") && skeleton(stem) == skeleton(nominative) &&
                       !ends_in(nominative, "aequor arbor marmor memor castor rhetor par sal lar nectar iubar caesar");
  return is_long ? with_last_vowel(stem, true) : stem;
}

// Without the vowel before it, an ending such as "-tis" or "-is" may not show a change, as in mīlitis and imbris.
bool hides_change(const std::string& nominative, const std::string& end_of_stem) {
  if (end_of_stem.size() == 1) {
    return nominative.ends_with("es") || (nominative.ends_with("us") && end_of_stem == "r") ||
           ends_in(nominative, "do go en lex dex tex mex nex") || is_one_of(nominative, "apollo homo nemo turbo");
  }
  return end_of_stem.empty() && (ends_in(nominative, "en ter ber bur cur mur el os") ||
                                 is_one_of(nominative,
                                           "cassis cinis comes cuspis eques heres hospes lapis limes miles "
                                           "obses pedes praeses pulvis sanguis"));
}

}  // namespace

bool is_third_declension_in_us(std::string_view nominative) {
  return is_one_of(
      nominative,
      "corpus crus decus dedecus facinus foedus frigus funus genus holus ius iuventus latus lepus litus munus mus "
      "nemus onus opus palus pectus pecus pignus pondus rus salus scelus senectus servitus sidus tellus tempus "
      "venus virtus vulnus");
}

bool keeps_its_e(std::string_view nominative) {
  if (is_one_of(nominative, "impiger niger piger")) return false;
  return !ends_in(nominative, "er") || ends_in(nominative, "ifer iger") ||
         is_one_of(nominative, "adulter alter asper celer gener gibber lacer miser prosper puer socer tener vesper") ||
         nominative == "līber";
}

std::optional<std::string> stem_of_er_word(const std::string& nominative, const Token* typed, std::string_view ending) {
  if (!typed || letter_count(typed->text) < ending.size()) return std::nullopt;
  std::string short_stem = drop_letters(nominative, 2) + "r";
  const bool fits_long = is_end_of(typed, nominative + std::string(ending));
  const bool fits_short = ends_in(nominative, "er") && is_end_of(typed, short_stem + std::string(ending));
  if (fits_long && (!fits_short || keeps_its_e(nominative))) return nominative;
  // Books write "-rī" and "-ra" where the e drops out. In the third declension it always does, but for celer.
  const bool is_only_ending = letter_count(typed->text) == ending.size();
  if (fits_short && (!is_only_ending || ending == "is")) return short_stem;
  return std::nullopt;
}

std::optional<std::string> third_genitive(const std::string& nominative, const Token& typed) {
  if (!is_latin_word(typed.text) || !typed.text.ends_with("is")) return std::nullopt;
  const std::string end_of_stem = drop_letters(typed.text, 2);
  if (!typed.has_hyphen && can_be_stem_of(nominative, end_of_stem)) return typed.text;

  if (end_of_stem.size() == 1 && is_end_of(&typed, nominative)) return nominative;

  // The ending overlaps the nominative, and only some places for the join make a word of this declension.
  std::set<std::string> stems;
  for (size_t kept = 1; kept <= letter_count(nominative); ++kept) {
    const std::string stem = first_letters(nominative, kept) + end_of_stem;
    if (can_be_stem_of(nominative, stem)) stems.insert(with_stem_length(nominative, stem, kept));
  }
  if (stems.size() == 1 && !hides_change(nominative, end_of_stem)) return *stems.begin() + "is";

  const bool starts_alike =
      skeleton(typed.text).starts_with(skeleton(first_letters(nominative, 2))) || is_one_of(typed.text, "iovis");
  if (!typed.has_hyphen && starts_alike && stems.empty() && !ends_in(nominative, "a ae i u um")) return typed.text;
  return std::nullopt;
}

}  // namespace ludus::latin

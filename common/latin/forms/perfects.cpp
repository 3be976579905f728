#include <optional>

#include "common/latin/forms/verb_moods.hpp"
#include "common/latin/forms/verb_usage.hpp"
#include "common/latin/spelling.hpp"

namespace ludus::latin {
namespace {

// Whether the v of this perfect stem is a tense sign, which can drop out: amāstī, but not lāvistī or mōvistī.
bool can_contract(const Word& verb, const std::string& stem) {
  if (stem.ends_with("āv")) return skeleton(stem) == skeleton(verb.stem) + "au";
  if (skeleton(stem) == skeleton(verb.stem)) return false;
  return stem.ends_with("ēv") || stem.ends_with("īv") || stem.ends_with("nōv");
}

// One stem of a verb's perfect, and how it may be shortened.
class PerfectStem {
 public:
  PerfectStem(const Word& verb, std::string text)
      : text_(std::move(text)),
        is_going_(verb.conjugation == Conjugation::ire),
        has_short_third_(is_going_ || verb.stem.ends_with("pet")) {
    if (text_.ends_with('i')) before_i_ = drop_letters(text_, 1);
    if (!can_contract(verb, text_)) return;
    if (text_.ends_with("īv")) {
      before_i_ = drop_letters(text_, 2);
    } else {
      without_v_ = drop_letters(text_, 1);
    }
  }

  void add_spellings(SlotFiller& filler, std::string_view ending) const {
    const bool is_before_s = ending.starts_with("is");
    const std::string_view rest = ending.substr(first_letters(ending, 1).size());
    if (!text_.ends_with('i')) filler.add(text_, ending);
    if (without_v_ && (is_before_s || (rest.starts_with('r') && ending != "ēre"))) filler.add(*without_v_, rest);
    if (!before_i_) return;
    if (is_before_s && is_going_) filler.add(*before_i_ + "ī", rest);
    filler.add(*before_i_ + "i", ending);
    if (is_before_s || (ending == "it" && has_short_third_)) filler.add(*before_i_ + "ī", rest);
  }

 private:
  std::string text_;
  bool is_going_;
  bool has_short_third_;                  // poets have abīt and petīt
  std::optional<std::string> without_v_;  // the amā- of amāstī
  std::optional<std::string> before_i_;   // the aud- of audiī and audīstī
};

std::vector<PerfectStem> perfect_stems_of(const Word& verb) {
  if (verb.parts[perfect].empty()) return {};
  if (has_deponent_perfect(verb)) {
    // Caesar has revertī where later writers have reversus sum.
    if (is_one_of(verb.headword(), "devertor revertor")) return {{verb, verb.stem}};
    return {};
  }
  const size_t ending = verb.is_impersonal() ? 2 : 1;
  const std::string first = drop_letters(verb.parts[perfect], ending);
  std::vector<PerfectStem> stems{{verb, first}};
  if (!verb.other_perfect.empty()) stems.emplace_back(verb, drop_letters(verb.other_perfect, ending));
  const bool has_short_perfect = verb.conjugation == Conjugation::fourth && first == verb.stem + "i";
  if (verb.conjugation == Conjugation::ire || has_short_perfect) stems.emplace_back(verb, verb.stem + "īv");
  return stems;
}

}  // namespace

void add_active_perfects(std::vector<Form>& forms, const Word& verb, std::span<const Form> endings) {
  const std::vector<PerfectStem> stems = perfect_stems_of(verb);
  const Use use = has_deponent_perfect(verb) ? Use::rare : Use::dealt;
  while (!endings.empty()) {
    size_t count = 1;
    while (count < endings.size() && endings[count].use == Use::alternative) ++count;
    SlotFiller filler(forms, endings.front().slot, use);
    for (const PerfectStem& stem : stems) {
      for (const Form& ending : endings.first(count)) stem.add_spellings(filler, ending.text);
    }
    endings = endings.subspan(count);
  }
}

}  // namespace ludus::latin

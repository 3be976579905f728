#include "common/latin/forms/minor_parts.hpp"

#include <algorithm>
#include <map>

#include "common/latin/spelling.hpp"
#include "common/text/ascii.hpp"

namespace ludus::latin {
namespace {

// Its cells are "TAGS=FORM", with spaces between them.
TabledWord with_cells(Part part, std::vector<std::string> parts, std::string_view cells) {
  TabledWord tabled{.word = {.part = part, .parts = std::move(parts)}};
  for (const std::string_view cell : split(cells, ' ')) {
    const size_t sign = cell.find('=');
    const Slot slot = slot_of(cell.substr(0, sign));
    const bool is_further = !tabled.forms.empty() && tabled.forms.back().slot == slot;
    tabled.forms.push_back({slot, std::string(cell.substr(sign + 1)), is_further ? Use::alternative : Use::dealt});
  }
  return tabled;
}

// They are of no declension or conjugation, so they stand apart from the nouns and verbs that tiles are made of.
std::vector<TabledWord> defective_words() {
  return {with_cells(Part::numeral, {"mīlle", "mīlia"},
                     "=mīlle nom.pl.n=mīlia nom.pl.n=mīllia gen.pl.n=mīlium gen.pl.n=mīllium dat.pl.n=mīlibus "
                     "dat.pl.n=mīllibus acc.pl.n=mīlia acc.pl.n=mīllia abl.pl.n=mīlibus abl.pl.n=mīllibus"),
          with_cells(Part::other, {"inquam", "inquit"},
                     "pres.ind.act.1.sg=inquam pres.ind.act.2.sg=inquis pres.ind.act.3.sg=inquit "
                     "pres.ind.act.1.pl=inquimus pres.ind.act.2.pl=inquitis pres.ind.act.3.pl=inquiunt "
                     "impf.ind.act.3.sg=inquiēbat fut.ind.act.2.sg=inquiēs fut.ind.act.3.sg=inquiet "
                     "perf.ind.act.1.sg=inquiī perf.ind.act.2.sg=inquīstī perf.ind.act.3.sg=inquit "
                     "pres.imp.act.2.sg=inque"),
          with_cells(Part::other, {"aiō", "ait"},
                     "pres.ind.act.1.sg=aiō pres.ind.act.2.sg=ais pres.ind.act.3.sg=ait pres.ind.act.3.pl=aiunt "
                     "impf.ind.act.1.sg=aiēbam impf.ind.act.2.sg=aiēbās impf.ind.act.3.sg=aiēbat "
                     "impf.ind.act.1.pl=aiēbāmus impf.ind.act.2.pl=aiēbātis impf.ind.act.3.pl=aiēbant "
                     "perf.ind.act.3.sg=ait pres.subj.act.2.sg=aiās pres.subj.act.3.sg=aiat pres.subj.act.3.pl=aiant"),
          with_cells(Part::other, {"fās"}, "nom.sg.n=fās acc.sg.n=fās"),
          with_cells(Part::other, {"nefās"}, "nom.sg.n=nefās acc.sg.n=nefās voc.sg.n=nefās")};
}

const TabledWord* table_for(const Word& word) {
  const TabledWord* tabled = tabled_word_called(word.headword());
  return tabled && tabled->word.part == word.part ? tabled : nullptr;
}

// An adverb's entry may go on to its comparative and superlative: "saepe, saepius, saepissimē".
Slot slot_of_spelling(const Word& word, std::string_view spelling) {
  const std::string& first = word.headword();
  if (word.part != Part::adverb || spelling == first) return {};
  if (ends_in(spelling, "ime plurimum potissimum") && !ends_in(first, "ime imum"))
    return {.is_adverb = true, .degree = Degree::superlative};
  if (ends_in(spelling, "ius magis minus plus") && !ends_in(first, "ius"))
    return {.is_adverb = true, .degree = Degree::comparative};
  return {};
}

}  // namespace

std::span<const TabledWord> tabled_words() {
  static const std::vector<TabledWord> all = [] {
    std::vector<TabledWord> words = pronouns();
    std::ranges::move(defective_words(), std::back_inserter(words));
    return words;
  }();
  return all;
}

const TabledWord* tabled_word_called(std::string_view headword) {
  static const auto by_headword = [] {
    std::map<std::string, const TabledWord*> all;
    for (const TabledWord& tabled : tabled_words()) all.emplace(skeleton(tabled.word.headword()), &tabled);
    return all;
  }();
  const auto found = by_headword.find(skeleton(headword));
  return found == by_headword.end() ? nullptr : found->second;
}

bool has_paradigm(const Word& word) { return is_inflected(word.part) || table_for(word); }

std::vector<Form> minor_part_forms(const Word& word) {
  if (const TabledWord* tabled = table_for(word)) return tabled->forms;
  std::vector<Form> forms;
  forms.reserve(word.parts.size());
  for (const std::string& spelling : word.parts) forms.push_back({slot_of_spelling(word, spelling), spelling});
  return forms;
}

}  // namespace ludus::latin

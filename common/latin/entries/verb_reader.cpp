#include <fmt/format.h>

#include "common/latin/entries/conjugations.hpp"
#include "common/latin/entries/principal_parts.hpp"
#include "common/latin/entries/readers.hpp"
#include "common/latin/spelling.hpp"

namespace ludus::latin {
namespace {

// The verb with its present system, and the number of parts that gave it.
Parse read_present(const Candidate& candidate) {
  if (const Token* typed = candidate.part(1)) {
    if (auto verb = verb_with_infinitive(candidate.head().text, *typed)) return {2, std::move(verb)};
  }
  const Marks marks = candidate.marks(1);
  // The number may be that of a declension, as for amor.
  const bool may_be_verb = marks.genders.empty() && marks.part.value_or(Part::verb) == Part::verb &&
                           !(candidate.part(1) && ends_in(candidate.part(1)->text, "is ius"));
  auto verb = may_be_verb ? verb_numbered(candidate.head().text, marks.number) : std::nullopt;
  return verb ? Parse{1, std::move(verb)} : Parse{};
}

bool looks_like_supine(const Token* typed) {
  return typed && is_latin_word(typed->text) && (typed->has_hyphen || typed->text != "sum") &&
         ends_in(typed->text, "tum sum xum tus sus xus mortuus urus urum");
}

// Reads the parts after the infinitive into the verb.
class LaterParts {
 public:
  LaterParts(const Candidate& candidate, Parse present)
      : candidate_(candidate), used_(present.used), verb_(std::move(*present.word)) {}

  Parse read() {
    if (is_other_spelling(used_) && ends_in(candidate_.part(used_)->text, "esse")) ++used_;
    if (is_gap(used_) && looks_like_supine(candidate_.part(used_ + 1)) && (verb_.is_deponent() || is_sum(used_ + 2)))
      ++used_;
    if (!read_passive_perfect()) read_perfect_and_supine();
    if (unsettled_) {
      return {.used = used_,
              .problem = fmt::format("\"-{}\" does not settle the stem. Write that part in full.", unsettled_->text)};
    }
    if (verb_.parts[perfect].empty() && !has_gap_ && !complete_regular_verb()) {
      return {used_, verb_,
              verb_.is_deponent()
                  ? "Add the perfect, as in \"sequor, sequī, secūtus sum\". Until then it has no perfect tenses."
                  : "Add the perfect and supine, as in \"regō, regere, rēxī, rēctum\". Until then it has no "
                    "perfect tenses."};
    }
    restore_regular_endings();
    if (verb_.conjugation == Conjugation::third && is_one_of(verb_.parts[first_person], "edo comedo") &&
        !ends_in(verb_.parts[perfect], "didi") && !verb_.stem.starts_with("ē")) {
      verb_.conjugation = Conjugation::edere;
      verb_.stem = drop_letters(verb_.stem, 2);
    }
    return {used_, verb_};
  }

 private:
  bool is_gap(size_t place) const { return candidate_.part(place) && candidate_.part(place)->is_gap(); }
  bool is_other_spelling(size_t place) const { return candidate_.part(place) && candidate_.part(place)->follows_slash; }
  bool is_sum(size_t place) const {
    return candidate_.part(place) && is_one_of(candidate_.part(place)->text, "sum esse est");
  }

  // A word without a hyphen that does not fit may be the start of the meaning.
  std::string take(const Token& typed) {
    const std::optional<std::string> whole = whole_part(verb_, typed);
    if (!whole && typed.has_hyphen && !unsettled_) unsettled_ = candidate_.part(used_);
    if (whole || typed.has_hyphen) ++used_;
    return whole.value_or("");
  }

  bool read_passive_perfect() {
    const Token* typed = candidate_.part(used_);
    if (!looks_like_supine(typed) || (!verb_.is_deponent() && !is_sum(used_ + 1) && !ends_in(typed->text, "us")))
      return false;
    const std::string participle = take(*typed);
    if (!participle.empty()) verb_.parts[perfect] = drop_letters(participle, 2) + "us sum";
    if (is_other_spelling(used_) && looks_like_supine(candidate_.part(used_))) ++used_;
    if (is_sum(used_)) ++used_;
    return true;
  }

  std::string take_perfect() {
    if (!candidate_.part(used_) || !is_latin_word(candidate_.part(used_)->text)) return "";
    Token typed = *candidate_.part(used_);
    if (candidate_.head().text.ends_with('t') && typed.text.ends_with("it")) typed.text.pop_back();
    if (!ends_in(typed.text, "i")) return "";
    const std::string whole = take(typed);
    return whole.empty() ? "" : drop_letters(whole, 1) + (verb_.is_impersonal() ? "it" : "ī");
  }

  void read_perfect_and_supine() {
    has_gap_ = is_gap(used_);
    if (has_gap_) {
      ++used_;
    } else {
      if (!is_other_spelling(used_) || !ends_in(candidate_.part(used_)->text, "ari"))
        verb_.parts[perfect] = take_perfect();
      if (verb_.parts[perfect].empty() && !unsettled_) return;
      if (is_other_spelling(used_)) verb_.other_perfect = take_perfect();
    }
    if (is_gap(used_)) {
      has_gap_ = true;
      ++used_;
    } else if (looks_like_supine(candidate_.part(used_))) {
      const std::string part = take(*candidate_.part(used_));
      if (ends_in(part, "urus urum")) {
        verb_.parts[supine] = drop_letters(part, 4) + "ūrus";
      } else if (!part.empty()) {
        verb_.parts[supine] = drop_letters(part, 2) + "um";
      }
      if (is_sum(used_)) ++used_;
    }
  }

  std::string regular_stem() const { return verb_.stem + (verb_.conjugation == Conjugation::first ? "ā" : "ī"); }

  bool complete_regular_verb() {
    if (!is_regular(verb_) || verb_.is_impersonal()) return false;
    verb_.parts[perfect] = regular_stem() + (verb_.is_deponent() ? "tus sum" : "vī");
    return true;
  }

  void restore_regular_endings() {
    if (!is_regular(verb_)) return;
    for (const auto& [place, ending] :
         {std::pair(perfect, "vī"), std::pair(perfect, "tus sum"), std::pair(supine, "tum")}) {
      const std::string regular = regular_stem() + ending;
      if (skeleton(verb_.parts[place]) == skeleton(regular)) verb_.parts[place] = regular;
    }
    if (verb_.parts[perfect] == regular_stem() + "vī" && verb_.parts[supine].empty() && !has_gap_) {
      verb_.parts[supine] = regular_stem() + "tum";
    }
  }

  const Candidate& candidate_;
  size_t used_;
  Word verb_;
  bool has_gap_ = false;
  const Token* unsettled_ = nullptr;
};

// Ōdī, ōdisse has no present system.
Parse read_perfect_only(const Candidate& candidate) {
  const std::string stem = drop_letters(candidate.head().text, 1);
  const Token* typed = candidate.part(1);
  if (!ends_in(candidate.head().text, "i") || !is_end_of(typed, stem + "isse") || !ends_in(typed->text, "isse"))
    return {};
  const bool has_participle = looks_like_supine(candidate.part(2)) && candidate.part(2)->text[0] == stem[0];
  return {has_participle ? size_t{3} : size_t{2}, Word{.part = Part::verb, .parts = {"", "", stem + "ī", ""}}};
}

Passive passive_shown_by(const Word& verb, const Marks& marks) {
  if (marks.passive) return *marks.passive;
  if (marks.takes_accusative) return Passive::usual;
  const bool is_going =
      verb.conjugation == Conjugation::ire && !is_one_of(verb.stem, "ad ante circum circu in ob praeter sub trans");
  return !marks.governs.empty() || verb.parts[supine].ends_with("ūrus") || is_going ? Passive::none : Passive::unknown;
}

}  // namespace

Parse read_verb(const Candidate& candidate) {
  Parse present = read_present(candidate);
  Parse parse = present.word ? LaterParts(candidate, std::move(present)).read() : read_perfect_only(candidate);
  if (!parse.word) return parse;
  const Marks marks = candidate.marks(parse.used);
  if (!marks.takes_accusative) parse.word->governs = marks.governs;
  if (!parse.word->is_deponent()) parse.word->passive = passive_shown_by(*parse.word, marks);
  return parse;
}

}  // namespace ludus::latin

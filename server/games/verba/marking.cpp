#include "server/games/verba/marking.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "common/latin/parsing.hpp"
#include "common/text/ascii.hpp"
#include "server/games/verba/grammar_terms.hpp"
#include "server/games/verba/meanings.hpp"
#include "server/games/verba/stock.hpp"

namespace ludus::games::verba {
namespace {

bool has(const Texts& texts, const std::string& text) { return std::ranges::count(texts, text) > 0; }

// Meanings.

enum class Fit : uint8_t { none, slip, exact };

bool share_a_key(std::span<const Wording> some, std::span<const Wording> others) {
  return std::ranges::find_first_of(some, others, {}, &Wording::key, &Wording::key) != some.end();
}

Fit fit_of_sense(std::string_view sense, std::span<const Wording> right, const Question& question, bool is_english) {
  const std::vector<Wording> typed = wordings_of(sense, is_english);
  if (share_a_key(typed, right)) return Fit::exact;
  if (share_a_key(typed, wordings_of(question.too_near, is_english))) return Fit::none;
  const auto is_slip = [](const Wording& one, const Wording& other) { return one.is_a_slip_from(other); };
  return std::ranges::find_first_of(typed, right, is_slip) != typed.end() ? Fit::slip : Fit::none;
}

// "king/queen" and "king or queen" are two senses, where the list does not have them as one.
Texts alternatives_in(std::string sense) {
  for (size_t place = 0; (place = sense.find(" or ")) != std::string::npos;) sense.replace(place, 4, ",");
  std::ranges::replace(sense, '/', ',');
  return senses_in(sense);
}

// Every sense that was typed must be right, or a list of guesses would do.
Fit fit_of_meaning(const Question& question, bool is_english, std::string_view typed) {
  const std::vector<Wording> right = wordings_of(question.accepted, is_english);
  const Texts senses = senses_in(typed);
  Fit worst = senses.empty() ? Fit::none : Fit::exact;
  for (const std::string& sense : senses) {
    const std::vector<Wording> whole = wordings_of(sense, is_english);
    if (!whole.empty() && share_a_key(std::span(whole).first(1), right)) continue;
    for (const std::string& one : alternatives_in(sense)) {
      worst = std::min(worst, fit_of_sense(one, right, question, is_english));
    }
    if (alternatives_in(sense).empty()) return Fit::none;
  }
  return worst;
}

// Latin.

// Their skeletons. Anything but a letter parts them.
Texts latin_words_in(std::string_view text) {
  std::u32string letters = to_code_points(letters_of(text));
  std::ranges::replace_if(letters, std::not_fn(is_letter), U' ');
  const std::string spaced = to_utf8(letters);
  Texts words;
  for (const std::string_view word : split(spaced, ' ')) {
    if (!word.empty()) words.emplace_back(word);
  }
  return words;
}

// Takes one of the right answers off the front of the words. The two words of a form may come in either order.
bool take_answer(std::span<const std::string>& words, const Texts& accepted) {
  size_t longest = 0;
  for (const std::string& answer : accepted) {
    Texts wanted = latin_words_in(answer);
    if (wanted.size() <= longest || wanted.size() > words.size()) continue;
    for (const std::string& spelling : latin::with_other_prefixes(wanted.front())) {
      wanted.front() = spelling;
      if (std::ranges::is_permutation(wanted, words.first(wanted.size()))) longest = wanted.size();
    }
  }
  words = words.subspan(longest);
  return longest > 0;
}

// "rēx, rēgis, m." and "amō, -āre" are as right as their first words.
bool is_quoted_from(const Texts& entries, const std::string& word) {
  if (is_listed(word, "m f n sg pl gen dat acc abl")) return true;
  return std::ranges::any_of(entries, [&word](const std::string& entry) {
    return std::ranges::any_of(latin_words_in(entry),
                               [&word](const std::string& part) { return part.ends_with(word); });
  });
}

bool is_right_latin(const Question& question, std::string_view typed) {
  const Texts all = latin_words_in(typed);
  std::span<const std::string> words = all;
  if (!take_answer(words, question.accepted)) return false;
  while (!words.empty()) {
    if (take_answer(words, question.accepted)) continue;
    if (question.entries.empty() || !is_quoted_from(question.entries, words.front())) return false;
    words = words.subspan(1);
  }
  return true;
}

// Readings.

bool allows(const Parsing& parsing, const Texts& term) {
  return std::ranges::any_of(term,
                             [&](const std::string& tag) { return has(parsing.needs, tag) || has(parsing.may, tag); });
}

Texts tags_missing_from(const Terms& terms, const Parsing& parsing) {
  Texts missing = parsing.needs;
  std::erase_if(missing, [&terms](const std::string& tag) {
    return std::ranges::any_of(terms, [&tag](const Texts& term) { return has(term, tag); });
  });
  return missing;
}

bool cover(const std::vector<const Parsing*>& parsings, const Terms& terms) {
  return !terms.empty() && std::ranges::all_of(terms, [&parsings](const Texts& term) {
    return std::ranges::any_of(parsings, [&term](const Parsing* parsing) { return allows(*parsing, term); });
  });
}

// Several readings may be given at once, and then each term must belong to one that is given in full.
Mark mark_reading(const Question& question, std::string_view typed) {
  const Terms terms = terms_in(typed);
  std::vector<const Parsing*> all;
  std::vector<const Parsing*> given;
  for (const Parsing& parsing : question.parsings) {
    all.push_back(&parsing);
    if (tags_missing_from(terms, parsing).empty()) given.push_back(&parsing);
  }
  if (cover(given, terms)) {
    Mark mark{.right = true};
    const bool has_topic = std::ranges::count(given, question.skill, &Parsing::skill) > 0;
    if (!has_topic && !given.front()->skill.empty()) mark.skill = given.front()->skill;
    return mark;
  }
  for (const Parsing* parsing : all) {
    if (!cover({parsing}, terms)) continue;
    Texts features;
    for (const std::string& tag : tags_missing_from(terms, *parsing)) features.emplace_back(feature_of(tag));
    throw Refusal("incomplete", "That is right so far. Add the {features}.", {{"features", list_of(features)}});
  }
  return {};
}

// What a wrong answer really is.

bool says_the_same(Kind kind, bool is_english, std::string_view typed, const std::string& text) {
  if (kind == Kind::parse) return terms_in(typed) == terms_in(text);
  if (kind != Kind::meaning) return latin_words_in(typed) == latin_words_in(text);
  return share_a_key(wordings_of(typed, is_english), wordings_of(senses_in(text), is_english));
}

Omittable<std::string> taken_for(const Question& question, const QuestionSet& set, std::string_view typed) {
  for (const Decoy& decoy : question.decoys) {
    if (says_the_same(question.kind, set.english, typed, decoy.text)) return decoy.is;
  }
  if (!is_about_a_word(question.kind)) return std::nullopt;
  for (const auto& [word, meaning] : set.words) {
    if (says_the_same(question.kind, set.english, typed, question.kind == Kind::meaning ? meaning : word)) {
      return fmt::format("{}: {}", word, meaning);
    }
  }
  return std::nullopt;
}

bool was_accepted(const Question& question, const QuestionSet& set, std::string_view typed) {
  if (question.ruled.empty()) return false;
  const std::string key = key_of_answer(question, set, typed);
  return !key.empty() && std::ranges::any_of(question.ruled, [&](const std::string& text) {
    return key_of_answer(question, set, text) == key;
  });
}

}  // namespace

Mark mark_choice(const Question& question, const std::string& chosen) {
  const auto decoy = std::ranges::find(question.decoys, chosen, &Decoy::text);
  return decoy == question.decoys.end() ? Mark{.right = true} : Mark{.taken_for = decoy->is};
}

Mark mark_typed(const Question& question, const QuestionSet& set, std::string_view typed) {
  if (typed.empty()) return {};
  Mark mark;
  if (typed == question.answers.front() || was_accepted(question, set, typed)) {
    mark.right = true;
  } else if (question.kind == Kind::meaning) {
    const Fit fit = fit_of_meaning(question, set.english, typed);
    mark = {.right = fit != Fit::none, .slip = if_true(fit == Fit::slip)};
  } else {
    mark = question.kind == Kind::parse ? mark_reading(question, typed) : Mark{is_right_latin(question, typed)};
  }
  if (!mark.right) mark.taken_for = taken_for(question, set, typed);
  return mark;
}

std::string key_of_answer(const Question& question, const QuestionSet& set, std::string_view typed) {
  if (question.choices || !is_about_a_word(question.kind)) return "";
  if (question.kind == Kind::latin) return fmt::format("{}", fmt::join(latin_words_in(typed), " "));
  std::set<std::string> keys;
  for (const std::string& sense : senses_in(typed)) {
    if (const auto wordings = wordings_of(sense, set.english); !wordings.empty()) keys.insert(wordings.front().key);
  }
  return fmt::format("{}", fmt::join(keys, ","));
}

bool is_about(const Ruling& ruling, const Question& question) {
  return ruling.skill == question.skill && ruling.kind == enumerator_name(question.kind);
}

}  // namespace ludus::games::verba

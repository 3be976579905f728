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

Fit fit_of_sense(std::span<const Wording> typed, std::span<const Wording> right, std::span<const Wording> too_near) {
  if (share_a_key(typed, right)) return Fit::exact;
  if (share_a_key(typed, too_near)) return Fit::none;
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
  const std::vector<Wording> too_near = wordings_of(question.too_near, is_english);
  std::optional<Fit> worst;
  for (const std::string& sense : senses_in(typed)) {
    const std::vector<Wording> whole = wordings_of(sense, is_english);
    const bool is_one_sense = !whole.empty() && share_a_key(std::span(whole).first(1), right);
    for (const std::string& one : is_one_sense ? Texts{sense} : alternatives_in(sense)) {
      worst = std::min(worst.value_or(Fit::exact), fit_of_sense(wordings_of(one, is_english), right, too_near));
      if (worst == Fit::none) return Fit::none;
    }
  }
  return worst.value_or(Fit::none);
}

// Latin.

// Their skeletons. Anything but a letter parts them.
Texts latin_words_in(std::string_view text) {
  std::u32string letters = to_code_points(letters_of(text));
  std::ranges::replace_if(letters, std::not_fn(is_letter), U' ');
  return words_between_spaces(to_utf8(letters));
}

// Each right answer as words, in every spelling of its prefix.
std::vector<Texts> spellings_of(const Texts& accepted) {
  std::vector<Texts> spellings;
  for (const std::string& answer : accepted) {
    const Texts words = latin_words_in(answer);
    for (const std::string& first : words.empty() ? words : latin::with_other_prefixes(words.front())) {
      spellings.emplace_back(words).front() = first;
    }
  }
  return spellings;
}

// How many of the first words are a right answer. Those of one answer may come in any order.
size_t length_of_answer(std::span<const std::string> words, std::span<const Texts> right) {
  size_t longest = 0;
  for (const Texts& answer : right) {
    if (answer.size() > longest && answer.size() <= words.size() &&
        std::ranges::is_permutation(answer, words.first(answer.size()))) {
      longest = answer.size();
    }
  }
  return longest;
}

// "rēx, rēgis, m." and "amō, -āre" are as right as their first words.
bool is_right_latin(const Question& question, std::string_view typed) {
  const std::vector<Texts> right = spellings_of(question.accepted);
  Texts words = latin_words_in(typed);
  std::erase(words, "or");
  // Books print "monitus, -a, -um erās".
  if (question.kind == Kind::form && std::ranges::any_of(right, [](const Texts& one) { return one.size() > 1; })) {
    std::erase_if(words, [](const std::string& word) { return is_listed(word, "a um ae am as"); });
  }
  size_t place = length_of_answer(words, right);
  if (place == 0 || place == words.size()) return place > 0;
  const Texts quotable =
      question.entries.empty()
          ? Texts()
          : latin_words_in(fmt::format("{} m f n sg pl gen dat acc abl", fmt::join(question.entries, " ")));
  while (place < words.size()) {
    const size_t length = length_of_answer(std::span(words).subspan(place), right);
    const auto ends_in_it = [&word = words[place]](const std::string& part) { return part.ends_with(word); };
    if (length == 0 && std::ranges::none_of(quotable, ends_in_it)) return false;
    place += std::max<size_t>(length, 1);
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

// Gives a test of whether a text says what was typed.
std::function<bool(const std::string&)> same_as(std::string_view typed, Kind kind, bool is_english) {
  if (kind == Kind::parse)
    return [terms = terms_in(typed)](const std::string& text) { return terms_in(text) == terms; };
  if (kind != Kind::meaning) {
    return [words = latin_words_in(typed)](const std::string& text) { return latin_words_in(text) == words; };
  }
  return [wordings = wordings_of(typed, is_english), is_english](const std::string& text) {
    return share_a_key(wordings, wordings_of(senses_in(text), is_english));
  };
}

Omittable<std::string> taken_for(const Question& question, const QuestionSet& set, std::string_view typed) {
  const auto was_typed = same_as(typed, question.kind, set.english);
  for (const Decoy& decoy : question.decoys) {
    if (was_typed(decoy.text)) return decoy.is;
  }
  if (!is_about_a_word(question.kind)) return std::nullopt;
  for (const auto& [word, meaning] : set.words) {
    if (was_typed(question.kind == Kind::meaning ? meaning : word)) return fmt::format("{}: {}", word, meaning);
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

#include "server/games/verba/glossary.hpp"

#include <algorithm>
#include <set>

#include "common/latin/built_in.hpp"
#include "common/latin/spelling.hpp"
#include "common/text/ascii.hpp"
#include "server/games/latin_gloss.hpp"
#include "server/games/verba/english_verbs.hpp"

namespace ludus::games::verba {
namespace {

using latin::Lexicon;
using latin::Word;

Texts built_in_senses(size_t place) {
  Texts senses = senses_in(latin::built_in_words()[place].meaning);
  std::ranges::move(senses_in(latin::further_senses()[place]), std::back_inserter(senses));
  return senses;
}

// Those of a verb are there with and without the ending of the third person.
Texts senses_in_english(const Word& word) {
  const Texts own = senses_in(word.meaning);
  Texts senses = own;
  for (const std::string& sense : word.part == latin::Part::verb ? std::span(own) : std::span<const std::string>()) {
    senses.push_back(from_third_person(sense).value_or(in_third_person(sense)));
  }
  return senses;
}

// It is made at the first game.
struct BuiltIn {
  std::shared_ptr<const Glossary::Senses> own = std::make_shared<Glossary::Senses>(Lexicon::built_in(), true);
  std::vector<Texts> keys;  // by word, of the further senses too
  std::unordered_multimap<std::string_view, size_t> words_by_key;
  std::unordered_multimap<std::string, size_t> words_by_headword;

  BuiltIn() : keys(latin::built_in_words().size()) {
    for (size_t place = 0; place < keys.size(); ++place) {
      for (Wording& wording : wordings_of(built_in_senses(place), true)) keys[place].push_back(std::move(wording.key));
      for (const std::string& key : keys[place]) words_by_key.emplace(key, place);
      words_by_headword.emplace(latin::skeleton(latin::built_in_words()[place].headword()), place);
    }
  }
};

const BuiltIn& built_in() {
  static const BuiltIn senses;
  return senses;
}

bool is_built_in(const Word& word) { return Lexicon::built_in().has(word); }

// Lists disagree on the parts of speech of small words.
bool are_of_a_kind(const Word& one, const Word& other) {
  return one.part == other.part || !latin::is_inflected(one.part) || !latin::is_inflected(other.part);
}

// A list's order is the same everywhere, and a hash table's is not.
template <class Index, class Key>
void add_places(std::set<size_t>& places, const Index& index, const Key& key) {
  for (auto [found, end] = index.equal_range(key); found != end; ++found) places.insert(found->second);
}

}  // namespace

Glossary::Senses::Senses(const Lexicon& lexicon, bool is_english) {
  by_word.reserve(lexicon.words().size());
  for (const Word& word : lexicon.words()) {
    for (const Wording& wording : by_word.emplace_back(wordings_of(senses_in(word.meaning), is_english))) {
      words_by_key.emplace(wording.key, lexicon.place_of(word));
    }
  }
}

Glossary::Glossary(const LatinWords& words)
    : words_(words),
      is_english_(&words.listed() == &Lexicon::built_in() || agrees_with_built_in()),
      listed_(&words.listed() == &Lexicon::built_in() ? built_in().own
                                                      : std::make_shared<Senses>(words.listed(), is_english_)) {}

// Another language has a few words that look English, such as "Wind" and "Hand".
bool Glossary::agrees_with_built_in() const {
  constexpr size_t enough_to_tell = 60;
  size_t shared = 0;
  size_t agreeing = 0;
  for (const Word& word : words_.listed().words()) {
    const Texts keys = word.meaning.empty() ? Texts() : english_keys(word);
    if (keys.empty()) continue;
    const std::vector<Wording> own = wordings_of(senses_in_english(word), true);
    if (std::ranges::find_first_of(own, keys, {}, &Wording::key) != own.end()) ++agreeing;
    if (++shared == enough_to_tell) break;
  }
  return agreeing > 1 && 2 * agreeing > shared;
}

std::vector<size_t> Glossary::built_in_twins_of(const Word& word) const {
  if (is_built_in(word)) return {Lexicon::built_in().place_of(word)};
  std::set<size_t> namesakes;
  add_places(namesakes, built_in().words_by_headword, latin::skeleton(word.headword()));
  std::vector<size_t> twins;
  std::ranges::copy_if(namesakes, std::back_inserter(twins), [&](size_t place) {
    const Word& other = latin::built_in_words()[place];
    return (!latin::is_inflected(word.part) && !latin::is_inflected(other.part)) || is_same_word(word, other, words_);
  });
  // Mālum is not malum.
  const auto has_its_lengths = [&word](size_t place) {
    return latin::built_in_words()[place].headword() == word.headword();
  };
  if (std::ranges::any_of(twins, has_its_lengths)) std::erase_if(twins, std::not_fn(has_its_lengths));
  return twins;
}

const std::vector<Wording>& Glossary::own_wordings(const Word& word) const {
  const Lexicon& listed = words_.listed();
  return listed.has(word) ? listed_->by_word[listed.place_of(word)]
                          : built_in().own->by_word[Lexicon::built_in().place_of(word)];
}

Texts Glossary::english_keys(const Word& word) const {
  Texts keys;
  for (const size_t twin : built_in_twins_of(word)) std::ranges::copy(built_in().keys[twin], std::back_inserter(keys));
  return keys;
}

Texts Glossary::accepted_senses(const Word& word) const {
  Texts senses;
  if (words_.listed().has(word)) senses = is_english_ ? senses_in_english(word) : senses_in(word.meaning);
  for (const size_t twin : is_english_ ? built_in_twins_of(word) : std::vector<size_t>()) {
    for (std::string& sense : built_in_senses(twin)) {
      if (std::ranges::count(senses, sense) == 0) senses.push_back(std::move(sense));
    }
  }
  return senses;
}

bool Glossary::is_in_third_person(const Word& word) const {
  if (!is_english_ || word.part != latin::Part::verb || word.is_impersonal()) return false;
  const Texts senses = senses_in(word.meaning);
  return !senses.empty() && from_third_person(senses.front());
}

// "To lead" is half right for "to lead out", so it is no wrong choice either.
bool Glossary::may_mean_the_same(const Word& one, const Word& other) const {
  const auto overlap = [](const Wording& first, const Wording& second) {
    return first.key == second.key || first.words.find(second.words) != std::string::npos ||
           second.words.find(first.words) != std::string::npos;
  };
  const std::vector<Wording>& own = own_wordings(one);
  if (std::ranges::find_first_of(own, own_wordings(other), overlap) != own.end()) return true;
  const auto all_keys = [this](const Word& word) {
    Texts keys = english_keys(word);
    for (const Wording& wording : own_wordings(word)) keys.push_back(wording.key);
    return keys;
  };
  const Texts keys = all_keys(one);
  return std::ranges::find_first_of(keys, all_keys(other)) != keys.end();
}

// Amor does not mean "to love", nor vōs "you (one person)".
Glossary::Synonyms Glossary::synonyms_of(const Word& word) const {
  std::set<size_t> listed;
  std::set<size_t> further;
  for (const Wording& wording : own_wordings(word)) {
    add_places(listed, listed_->words_by_key, wording.key);
    if (is_english_) add_places(further, built_in().words_by_key, wording.key);
  }
  const bool needs_a_verb = word.part == latin::Part::verb && ascii_lower(word.meaning).starts_with("to ");
  const auto is_told_apart = [&word](const Word& other) {
    const std::string aside = aside_in(word.meaning);
    const std::string its_aside = aside_in(other.meaning);
    return !aside.empty() && !its_aside.empty() && aside != its_aside && senses_in(word.meaning).size() == 1 &&
           senses_in(other.meaning).size() == 1;
  };
  Synonyms synonyms{.listed = {&word}};
  for (const size_t place : listed) {
    const Word& other = words_.listed().words()[place];
    if (&other == &word || (needs_a_verb && other.part != latin::Part::verb)) continue;
    if (!is_told_apart(other)) {
      synonyms.listed.push_back(&other);
      continue;
    }
    for (const size_t twin : built_in_twins_of(other)) further.erase(twin);
  }
  for (const size_t place : further) {
    const Word& other = latin::built_in_words()[place];
    if (&other != &word && (needs_a_verb ? other.part == word.part : are_of_a_kind(word, other)))
      synonyms.further.push_back(&other);
  }
  return synonyms;
}

Texts Glossary::senses_near(const Texts& senses) const {
  const std::vector<Wording> right = wordings_of(senses, is_english_);
  std::set<std::string> near;
  for (const std::vector<Wording>& wordings : listed_->by_word) {
    for (const Wording& other : wordings) {
      const auto is_near = [&other](const Wording& one) { return one.key != other.key && one.is_a_slip_from(other); };
      if (std::ranges::any_of(right, is_near)) near.insert(other.key);
    }
  }
  return {near.begin(), near.end()};
}

}  // namespace ludus::games::verba

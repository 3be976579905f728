#include "server/games/tiles/dracones/stock.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

#include "common/latin/spelling.hpp"
#include "common/random/draw.hpp"
#include "common/text/ascii.hpp"

namespace ludus::games::dracones {
namespace {

using latin::Part;

// A verb has over a hundred participles, so each deal takes those of a few verbs. The same goes for degrees.
constexpr size_t words_in_a_sample = 20;

// Up to so many are all taken, as those of the ranked games are. Of more, a deal takes half that number.
constexpr size_t most_adjectives = 140;

// Those in -er give a masculine noun a partner that does not rhyme with it.
constexpr std::string_view plain_adjectives = "bonus magnus parvus laetus miser pulcher";
constexpr std::string_view plain_third_adjectives = "fortis trīstis";
constexpr std::string_view plain_pronouns = "hic ille is ipse īdem quī";

// On a tile, this noun would be taken for the bonus.
bool is_form_of_praemium(const latin::Reading& reading) {
  return reading.stem.starts_with("praemi") &&
         latin::is_one_of(reading.text(), "praemium praemii praemio praemia praemiorum praemiis");
}

// Quis and its compounds stand for a noun, and not beside one.
bool stands_alone(const latin::Word& pronoun) {
  return pronoun.headword().starts_with("quis") || pronoun.headword() == "aliquis";
}

// Some comparatives and superlatives are built-in words of their own, for the ranked games. Under a syllabus they come
// only as degrees of their adjectives.
bool is_a_degree(const latin::Word& adjective) {
  const std::string& name = adjective.headword();
  return name.ends_with("ior") || name.ends_with("issimus") || name.ends_with("errimus") || name.ends_with("illimus");
}

Part part_with(Modifier kind) {
  if (kind == Modifier::participle || kind == Modifier::gerundive) return Part::verb;
  return kind == Modifier::pronoun ? Part::pronoun : Part::adjective;
}

bool may_be_dealt(const latin::Reading& reading, const Options& options, const tiles::Words& words) {
  // Only a syllabus can say that the class has met deponents.
  const bool is_usual = reading.use == latin::Use::dealt || (reading.use == latin::Use::deponent && words.syllabus());
  return is_usual && options.is_inside_level(reading) && words.has_met(reading) &&
         tiles::fits_in(longest_dealt_form, reading.stem, reading.ending);
}

Spelling spelling_of(const latin::Reading& reading, Modifier kind, const Options& options) {
  Spelling spelling{reading.stem, reading.ending, static_cast<uint8_t>(place_of(reading.slot)), kind};
  if (const auto topic = tiles::place_in(options.common.focus, reading)) spelling.topic = static_cast<uint8_t>(*topic);
  return spelling;
}

}  // namespace

Stock::Stock(const Options& options, tiles::Words words) : words_(std::move(words)) {
  gather_nouns(options);
  require_enough(nouns_, Part::noun);

  Random random = Random::seeded(options.common.random().next());
  std::vector<std::string> missing;
  for (const Modifier kind : options.modifiers) {
    if (gather(kind, options, words_.offered(), random) > 0 || kind == Modifier::adjective) continue;
    if (kind != Modifier::pronoun || words_.syllabus()) {
      missing.emplace_back(modifier_names.at(static_cast<size_t>(kind)));
      continue;
    }
    const std::vector<std::string> added = borrow(plain_pronouns, kind, options);
    // The words of the ranked games have no pronoun, and to their players these are just more built-in words.
    const bool has_chosen_words = !options.common.latin.vocabulary.empty() || !words_.chapters().empty();
    if (has_chosen_words && !added.empty())
      adjustments_.push_back(fmt::format("Pronouns are added: {}.", list_of(added)));
  }
  if (!missing.empty()) adjustments_.push_back(fmt::format("The words give no {}.", list_of(missing, "or")));
  if (count_texts(modifiers_, fewest_spellings) < fewest_spellings) borrow_adjectives(options);
  require_enough(modifiers_, Part::adjective);

  std::bitset<slot_count> modifier_slots;
  for (const Spelling& modifier : modifiers_) modifier_slots.set(modifier.slot);
  std::erase_if(nouns_, [&modifier_slots](const Spelling& noun) { return !modifier_slots[noun.slot]; });
  require_enough(nouns_, Part::noun);
}

size_t Stock::count_texts(const std::vector<Spelling>& spellings, size_t most) const {
  std::unordered_set<std::string> texts;
  for (const Spelling& spelling : spellings) {
    texts.insert(words_.shown(spelling.text()));
    if (texts.size() == most) break;
  }
  return texts.size();
}

void Stock::gather_nouns(const Options& options) {
  const auto add = [&](const latin::Reading& reading) {
    if (!may_be_dealt(reading, options, words_) || is_form_of_praemium(reading)) return;
    noun_slots_.set(nouns_.emplace_back(spelling_of(reading, Modifier::adjective, options)).slot);
  };
  for (const latin::Word* word : words_.offered()) {
    if (word->part == Part::noun) words_.listed().for_each_form(*word, add);
  }
}

// Gives the number of words that had forms of that kind.
size_t Stock::gather(Modifier kind, const Options& options, std::vector<const latin::Word*> words, Random& random) {
  std::erase_if(words, [kind](const latin::Word* word) { return word->part != part_with(kind); });
  size_t found = 0;
  if (kind == Modifier::adjective && words.size() <= most_adjectives) {
    for (const latin::Word* word : words) found += add_modifiers(*word, kind, options) ? 1U : 0U;
    return found;
  }
  const size_t most = kind == Modifier::adjective ? most_adjectives / 2 : words_in_a_sample;
  draw_if(words, random,
          [&](const latin::Word* word) { return add_modifiers(*word, kind, options) && ++found == most; });
  return found;
}

// Gives whether the word had any that go with a noun.
bool Stock::add_modifiers(const latin::Word& word, Modifier kind, const Options& options) {
  if (kind == Modifier::pronoun && stands_alone(word)) return false;
  const bool is_built_in = latin::Lexicon::built_in().has(word);
  if (kind == Modifier::adjective && is_built_in && words_.syllabus() && is_a_degree(word)) return false;
  const size_t before = modifiers_.size();
  const latin::Lexicon& lexicon = is_built_in ? latin::Lexicon::built_in() : words_.listed();
  lexicon.for_each_form(word, [&](const latin::Reading& reading) {
    if (!reading.slot.gender || modifier_of(reading) != kind || !may_be_dealt(reading, options, words_)) return;
    if (noun_slots_[place_of(reading.slot)]) modifiers_.push_back(spelling_of(reading, kind, options));
  });
  return modifiers_.size() > before;
}

// Gives those of the built-in words that were of use. One that is dealt anyway is passed over.
std::vector<std::string> Stock::borrow(std::string_view headwords, Modifier kind, const Options& options) {
  const std::span<const latin::Word> built_in = latin::Lexicon::built_in().words();
  const bool has_own = std::ranges::count(modifiers_, kind, &Spelling::kind) > 0;
  std::vector<std::string> added;
  for (const std::string_view headword : split(headwords, ' ')) {
    const auto word = std::ranges::find_if(
        built_in, [&](const latin::Word& one) { return one.part == part_with(kind) && one.headword() == headword; });
    const auto is_same = [&](const latin::Word* own) {
      return own->part == part_with(kind) && latin::skeleton(own->headword()) == latin::skeleton(headword);
    };
    if (word == built_in.end() || (has_own && std::ranges::any_of(words_.offered(), is_same))) continue;
    if (!add_modifiers(*word, kind, options)) continue;
    words_.borrow(*word);
    added.push_back(words_.shown(headword));
  }
  return added;
}

void Stock::borrow_adjectives(Options options) {
  const bool knows_third = words_.syllabus() || std::ranges::any_of(words_.offered(), [](const latin::Word* word) {
                             return word->declension >= 3;
                           });
  options.modifiers = {Modifier::adjective};
  const std::string headwords =
      knows_third ? fmt::format("{} {}", plain_adjectives, plain_third_adjectives) : std::string(plain_adjectives);
  const std::vector<std::string> added = borrow(headwords, Modifier::adjective, options);
  if (!added.empty()) adjustments_.push_back(fmt::format("Adjectives are added: {}.", list_of(added)));
}

void Stock::require_enough(const std::vector<Spelling>& spellings, Part part) const {
  const size_t found = count_texts(spellings, fewest_spellings);
  if (found == fewest_spellings) return;
  Json params = {{"part", latin::name_of(part)}};
  if (found == 0) throw words_.too_small_for("Dracones: it has no {part}s for these cases and declensions.", params);
  params.update({{"needed", fewest_spellings}, {"forms", found}});
  throw words_.too_small_for(
      "Dracones, which needs {needed} different {part} forms. It has {forms} for these cases and declensions, so add "
      "more {part}s.",
      params);
}

}  // namespace ludus::games::dracones

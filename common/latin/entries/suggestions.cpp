#include "common/latin/entries/suggestions.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/latin/entries/conjugations.hpp"
#include "common/latin/entries/orders.hpp"
#include "common/latin/entries/principal_parts.hpp"
#include "common/latin/entries/readers.hpp"
#include "common/latin/spelling.hpp"

namespace ludus::latin {
namespace {

struct Suffix {
  std::string_view ending;
  Part part;
  std::string_view first;  // the ending with its macrons
  std::string_view rest;   // of the entry, in which ~ stands for the word up to the ending
  bool needs_label = false;
};

// The first that fits is taken.
constexpr auto suffixes = std::to_array<Suffix>({
    {"ivus", Part::adjective, "īvus", "-a, -um"},
    {"osus", Part::adjective, "ōsus", "-a, -um"},
    {"alis", Part::adjective, "ālis", "-e"},
    {"aris", Part::adjective, "āris", "-e"},
    {"bilis", Part::adjective, "bilis", "-e"},
    {"is", Part::adjective, "is", "-e", true},
    {"ax", Part::adjective, "āx", "gen. ~ācis"},
    {"ens", Part::adjective, "ēns", "gen. ~entis"},
    {"ans", Part::adjective, "āns", "gen. ~antis"},
    {"tio", Part::noun, "tiō", "~tiōnis, f."},
    {"sio", Part::noun, "siō", "~siōnis, f."},
    {"tas", Part::noun, "tās", "~tātis, f."},
    {"tudo", Part::noun, "tūdō", "~tūdinis, f."},
    {"tor", Part::noun, "tor", "~tōris, m."},
    {"trix", Part::noun, "trīx", "~trīcis, f."},
    {"men", Part::noun, "men", "~minis, n."},
    {"ae", Part::noun, "ae", "~ārum, f. pl.", true},
    {"a", Part::noun, "a", "~ae, f."},
    {"um", Part::noun, "um", "~ī, n."},
    {"us", Part::noun, "us", "~ī, m."},
});

// The endings of these nouns would mislead.
constexpr std::string_view masculine_in_a =
    "accola advena agrippa assecla auriga belgae catilina celtae cinna galba geta iugurtha numa numida perfuga persa "
    "persae propheta scurra seneca sequana sulla transfuga verna";
constexpr std::string_view feminine_in_us =
    "acus aegyptus alvus anus carbasus colus corinthus cupressus cyprus delus epirus fagus ficus fraxinus idus laurus "
    "lesbus myrtus nurus ornus peloponnesus pinus pirus platanus porticus quercus rhodus socrus tribus ulmus";
constexpr std::string_view fourth_in_us = "acus anus arcus idus lacus nurus porticus quercus sinus socrus tribus";

// The gender that nearly all nouns with these endings have.
std::string_view usual_gender(const Word& noun) {
  const std::string& name = noun.headword();
  if (noun.declension == 1) return is_one_of(name, masculine_in_a) || ends_in(name, "cola gena cida ista") ? "m" : "f";
  if (noun.declension == 2 || noun.declension == 4) return is_one_of(name, feminine_in_us) ? "f" : "m";
  const std::string& genitive = noun.parts[1];
  if (noun.declension == 5 ||
      ends_in(genitive, "tionis sionis xionis tatis tutis tudinis aginis iginis irginis tricis"))
    return "f";
  if (ends_in(name, "men") ||
      (ends_in(name, "us") && ends_in(genitive, "eris oris") && !is_one_of(name, "lepus venus vetus"))) {
    return "n";
  }
  return ends_in(name, "or") && !is_one_of(name, "ador aequor arbor cor marmor soror uxor") ? "m" : "";
}

std::string verb_entry(Word verb, const KnownWords& known) {
  if (!verb.parts[perfect].empty()) return entry_of(verb);
  if (auto completed = known.like_its_relatives(verb)) return entry_of(*completed);
  if (verb.conjugation == Conjugation::ire) return fmt::format("{}, -īre, -iī, -itum", verb.headword());
  const std::string present = fmt::format("{}, {}", verb.headword(), verb.parts[infinitive]);
  const std::string prefix = drop_letters(verb.headword(), 4);
  if (ends_in(verb.headword(), "icio") && is_prefix(prefix))
    return fmt::format("{0}, {1}iēcī, {1}iectum", present, prefix);
  const bool keeps_prefix = verb.conjugation == Conjugation::ferre && is_stable_prefix_of_fero(prefix);
  return keeps_prefix ? present + ", -tulī, -lātum" : present;
}

std::string bare_verb_entry(const std::string& word, const KnownWords& known, bool has_lengths) {
  if (ends_in(word, "isse"))
    return is_one_of(word, "coepisse meminisse odisse") ? drop_letters(word, 4) + "ī, " + word : "";
  if (const auto verbs = known.with_third_person(word); verbs.size() == 1) return entry_of(*verbs.front());
  for (const int number : {1, 2, 3, 4}) {
    const std::optional<Word> verb = ends_in(word, "o or") ? verb_numbered(word, number) : std::nullopt;
    if (auto completed = verb ? known.like_its_relatives(*verb) : std::nullopt) return entry_of(*completed);
  }
  std::optional<std::string> head = word;
  std::string infinitive = word;
  if (ends_in(word, "at et")) {
    infinitive = drop_letters(word, 1) + "re";
  } else {
    head = first_person_for(word, 0, known, has_lengths);
  }
  const std::optional<Word> verb = head ? verb_with_infinitive(*head, {.text = infinitive}) : std::nullopt;
  return verb ? verb_entry(*verb, known) : "";
}

// Whether the word's ending says too little. One in -tus may as well be a participle or of the fourth declension, and a
// name in -eus is Greek.
bool has_open_ending(const Token& head, const Marks& marks) {
  const std::string& word = head.text;
  if (word.ends_with("ā") || (marks.numbers == Numbers::plural_only && !ends_in(word, "ae"))) return true;
  if (is_third_declension_in_us(word) || is_one_of(word, fourth_in_us) || is_one_of(word, "plus vulgus")) return true;
  return head.has_capital ? ends_in(word, "eus") : ends_in(word, "tus sus xus") && !ends_in(word, "osus");
}

// The entry with the gender that its marks or its being an exception give it.
std::string with_own_gender(std::string entry, const std::string& word, const Marks& marks) {
  const bool is_masculine = std::ranges::count(marks.genders, Gender::masculine) > 0 || is_one_of(word, masculine_in_a);
  const bool is_feminine = std::ranges::count(marks.genders, Gender::feminine) > 0 || is_one_of(word, feminine_in_us);
  const size_t place = entry.find(is_masculine ? " f." : " m.");
  if (place != std::string::npos && (is_masculine || is_feminine)) entry[place + 1] = is_masculine ? 'm' : 'f';
  return entry;
}

std::string bare_noun_entry(const Token& head, const Marks& marks) {
  const std::string& word = head.text;
  const auto* const suffix = std::ranges::find_if(suffixes, [&](const Suffix& one) {
    const bool fits_label = marks.part ? marks.is_of(one.part) : !one.needs_label;
    return fits_label && ends_in(word, one.ending) && letter_count(word) >= one.ending.size() + 2;
  });
  if (suffix == suffixes.end() || has_open_ending(head, marks)) return "";
  const std::string letters = drop_letters(word, suffix->ending.size());
  const std::string stem = head.has_capital ? capitalised(letters) : letters;
  std::string rest(suffix->rest);
  if (const size_t place = rest.find('~'); place != std::string::npos) rest.replace(place, 1, stem);
  return with_own_gender(fmt::format("{}{}, {}", stem, suffix->first, rest), word, marks);
}

}  // namespace

std::string likeliest_entry(const Candidate& candidate, const Parse& parse, const KnownWords& known, bool has_lengths) {
  if (parse.word && parse.word->parts.front().empty()) return "";
  if (parse.word) return parse.word->part == Part::verb ? verb_entry(*parse.word, known) : entry_of(*parse.word);
  if (parse.guess) {
    // The genitive may be a slip for that of a known noun.
    const std::vector<const Word*> namesakes = known.called(candidate.head().text);
    if (namesakes.size() == 1 && namesakes.front()->part == Part::noun) return entry_of(*namesakes.front());
    Word noun = *parse.guess;
    noun.is_name = candidate.head().has_capital;
    const std::string_view gender = usual_gender(noun);
    const std::string_view number = noun.numbers == Numbers::plural_only ? " pl." : "";
    return gender.empty()
               ? ""
               : fmt::format("{}, {}, {}.{}", noun.spelt(noun.parts[0]), noun.spelt(noun.parts[1]), gender, number);
  }
  if (parse.used > 1 || candidate.stray_word(1)) return "";
  const Marks marks = candidate.marks(1);
  const std::string& word = candidate.head().text;
  const bool may_be_verb = marks.genders.empty() && marks.part.value_or(Part::verb) == Part::verb;
  // Without a macron, a word in -erī is more often a plural than a deponent's infinitive.
  if (may_be_verb && (!ends_in(word, "eri") || has_macron(drop_letters(word, 1)) || marks.part)) {
    if (std::string entry = bare_verb_entry(word, known, has_lengths || has_macron(word)); !entry.empty()) return entry;
  }
  return bare_noun_entry(candidate.head(), marks);
}

}  // namespace ludus::latin

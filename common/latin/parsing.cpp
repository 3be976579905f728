#include "common/latin/parsing.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "common/latin/spelling.hpp"
#include "common/text/unicode.hpp"

namespace ludus::latin {
namespace {

using Lexicons = std::span<const Lexicon* const>;
using Respelling = std::pair<std::string_view, std::string_view>;  // of skeletons

// Editions differ on these at the start of a word, so each stands for the other.
constexpr auto equal_starts = std::to_array<Respelling>({
    {"adc", "acc"},   {"adf", "aff"},   {"adg", "agg"},   {"adgn", "agn"},  {"adl", "all"},      {"adn", "ann"},
    {"adp", "app"},   {"adq", "acq"},   {"adr", "arr"},   {"ads", "ass"},   {"adsc", "asc"},     {"adsp", "asp"},
    {"adst", "ast"},  {"adt", "att"},   {"conb", "comb"}, {"conl", "coll"}, {"conm", "comm"},    {"conp", "comp"},
    {"conr", "corr"}, {"exs", "ex"},    {"inb", "imb"},   {"inl", "ill"},   {"inm", "imm"},      {"inp", "imp"},
    {"inr", "irr"},   {"obc", "occ"},   {"obf", "off"},   {"obp", "opp"},   {"subc", "succ"},    {"subf", "suff"},
    {"subg", "sugg"}, {"subm", "summ"}, {"subp", "supp"}, {"subr", "surr"}, {"transs", "trans"},
});

// An older or a poet's spelling and the usual one, where ^ is the start of a word. They are tried only if nothing else
// fits.
constexpr auto older_spellings = std::to_array<Respelling>({
    {"uo", "uu"},       {"uort", "uert"},    {"uors", "uers"},     {"quo", "cu"},        {"quu", "cu"},
    {"ecun", "equun"},  {"ocun", "oquun"},   {"cus", "quus"},      {"cum", "quum"},      {"ssum", "ssim"},
    {"xum", "xim"},     {"optum", "optim"},  {"stum", "stim"},     {"ultum", "ultim"},   {"rrum", "rrim"},
    {"lub", "lib"},     {"iic", "ic"},       {"cl", "cul"},        {"mt", "mpt"},        {"ms", "mps"},
    {"mps", "ms"},      {"nq", "mq"},        {"ngu", "ng"},        {"rgu", "rg"},        {"aps", "abs"},
    {"ops", "obs"},     {"opt", "obt"},      {"prend", "prehend"}, {"prens", "prehens"}, {"^retul", "rettul"},
    {"^relli", "reli"}, {"und", "end"},      {"iba", "ieba"},      {"^uost", "uest"},    {"^gnat", "nat"},
    {"^nauit", "naut"}, {"^clus", "claus"},  {"^clud", "claud"},   {"^des", "dees"},     {"^der", "deer"},
    {"llig", "lleg"},   {"tenta", "tempta"}, {"pulcr", "pulchr"},
});

constexpr auto enclitics = std::to_array<std::string_view>({"que", "ne", "ve", "met", "pte"});

enum class Fit : uint8_t { close, loose, none };

// How well the form suits a spelling with the same skeleton. A u may be a v, and a word with no macron may have any.
Fit fit_of(const std::string& spelling, const Reading& reading) {
  const std::u32string typed = to_code_points(spelling);
  const std::u32string form = to_code_points(reading.text());
  const bool compares_lengths = has_macron(spelling) && reading.word->shows_lengths;
  const auto is_long = [](char32_t letter) { return letter > U'z'; };
  Fit fit = Fit::close;
  for (size_t place = 0; place < std::min(typed.size(), form.size()); ++place) {
    if (compares_lengths && is_long(typed[place]) && !is_long(form[place])) return Fit::none;
    const bool lacks_macron = compares_lengths && !is_long(typed[place]) && is_long(form[place]);
    if (lacks_macron || (typed[place] == U'v' && form[place] != U'v')) fit = Fit::loose;
  }
  return fit;
}

// Gathers the readings that fit best, of one spelling after another.
class BestReadings {
 public:
  explicit BestReadings(Lexicons lexicons) : lexicons_(lexicons) {}

  void try_spelling(const std::string& spelling) {
    const std::string letters = skeleton(spelling);
    for (const Lexicon* lexicon : lexicons_) {
      for (const Reading& reading : lexicon->readings_of(letters, Match::skeleton)) {
        const Fit fit = fit_of(spelling, reading);
        if (fit < best_) readings_.clear();
        best_ = std::min(best_, fit);
        if (fit == best_ && fit != Fit::none) readings_.push_back(reading);
      }
    }
  }

  bool is_empty() const { return readings_.empty(); }
  std::vector<Reading> take() { return std::move(readings_); }

 private:
  Lexicons lexicons_;
  Fit best_ = Fit::none;
  std::vector<Reading> readings_;
};

// The spelling with `count` letters from `place` on replaced.
std::string respelt(const std::string& spelling, size_t place, size_t count, std::string_view letters) {
  return first_letters(spelling, place).append(letters).append(spelling, first_letters(spelling, place + count).size());
}

std::vector<std::string> with_equal_starts(const std::string& spelling) {
  std::vector<std::string> spellings{spelling};
  const std::string letters = skeleton(spelling);
  for (const auto& [one, other] : equal_starts) {
    if (letters.starts_with(one)) spellings.push_back(respelt(spelling, 0, one.size(), other));
    if (letters.starts_with(other)) spellings.push_back(respelt(spelling, 0, other.size(), one));
  }
  return spellings;
}

void try_older_spellings(BestReadings& best, const std::string& spelling) {
  const std::string letters = skeleton(spelling);
  for (const auto& [older, usual] : older_spellings) {
    if (older.starts_with('^')) {
      if (letters.starts_with(older.substr(1))) best.try_spelling(respelt(spelling, 0, older.size() - 1, usual));
      continue;
    }
    for (size_t place = letters.find(older); place != std::string::npos; place = letters.find(older, place + 1)) {
      best.try_spelling(respelt(spelling, place, older.size(), usual));
    }
  }
}

std::vector<Reading> readings_in_any_spelling(const std::string& spelling, Lexicons lexicons) {
  BestReadings best(lexicons);
  const std::vector<std::string> spellings = with_equal_starts(spelling);
  for (const std::string& one : spellings) best.try_spelling(one);
  if (best.is_empty()) {
    for (const std::string& one : spellings) try_older_spellings(best, one);
  }
  std::vector<Reading> readings = best.take();
  std::ranges::stable_sort(readings, {}, [](const Reading& reading) { return std::max(reading.use, Use::deponent); });
  return readings;
}

// Only pronouns and possessives take -met and -pte.
bool can_take(const Word& word, std::string_view enclitic) {
  return (enclitic != "met" && enclitic != "pte") || word.part == Part::pronoun ||
         is_one_of(word.headword(), "meus tuus suus noster");
}

}  // namespace

Parsing parse_form(std::string_view typed, std::span<const Lexicon* const> lexicons) {
  if (typed.size() > longest_parsed) return {};
  const std::string spelling = standard_spelling(typed);
  Parsing parsing{.readings = readings_in_any_spelling(spelling, lexicons)};
  for (const std::string_view enclitic : enclitics) {
    if (!parsing.readings.empty() || !ends_in(spelling, enclitic) || letter_count(spelling) < enclitic.size() + 2)
      continue;
    parsing.readings = readings_in_any_spelling(drop_letters(spelling, enclitic.size()), lexicons);
    std::erase_if(parsing.readings, [enclitic](const Reading& reading) { return !can_take(*reading.word, enclitic); });
    if (!parsing.readings.empty()) parsing.enclitic = enclitic;
  }
  return parsing;
}

// An s may be dropped after ex and trans, but none may be put in.
std::vector<std::string> with_other_prefixes(const std::string& letters) {
  std::vector<std::string> spellings{letters};
  for (const auto& [full, usual] : equal_starts) {
    if (letters.starts_with(full)) spellings.push_back(std::string(usual) + letters.substr(full.size()));
    if (letters.starts_with(usual) && !full.starts_with(usual)) {
      spellings.push_back(std::string(full) + letters.substr(usual.size()));
    }
  }
  return spellings;
}

}  // namespace ludus::latin

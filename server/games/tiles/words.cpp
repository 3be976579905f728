#include "server/games/tiles/words.hpp"

#include <algorithm>

#include "common/latin/spelling.hpp"
#include "common/latin/topic.hpp"
#include "common/text/unicode.hpp"
#include "protocol/refusal.hpp"

namespace ludus::games::tiles {
namespace {

using latin::Reading;

bool counts_as(latin::Part part, const Reading& reading) {
  const latin::Part own = reading.word->part;
  if (part == latin::Part::verb) return own == part;
  return can_agree(reading.slot) && own != latin::Part::other &&
         (own == latin::Part::noun) == (part == latin::Part::noun);
}

// The readings of each word. A teacher's word may well be a built-in one too, and then the two are one.
std::vector<std::vector<Reading>> by_word(const std::vector<Reading>& readings, const latin::Lexicon& listed) {
  const auto plain_entry = [](const latin::Word& word) { return latin::without_macrons(latin::entry_of(word)); };
  std::vector<std::vector<Reading>> groups;
  const latin::Word* last_word = nullptr;
  size_t place = 0;
  for (const Reading& reading : readings) {
    if (std::exchange(last_word, reading.word) != reading.word) {
      const auto same = std::ranges::find_if(groups, [&](const std::vector<Reading>& group) {
        const latin::Word& other = *group.front().word;
        return listed.has(other) != listed.has(*reading.word) && plain_entry(other) == plain_entry(*reading.word);
      });
      place = static_cast<size_t>(same - groups.begin());
      if (same == groups.end()) groups.emplace_back();
    }
    groups[place].push_back(reading);
  }
  return groups;
}

void sort_cases(std::vector<Reading>& readings, latin::CaseOrder order) {
  const std::span<const latin::Case> cases = latin::cases_in(order);
  std::ranges::stable_sort(readings, {}, [cases](const Reading& reading) {
    latin::Slot rest = reading.slot;
    const std::optional<latin::Case> its_case = std::exchange(rest.grammatical_case, std::nullopt);
    return std::pair(rest, std::ranges::find(cases, its_case) - cases.begin());
  });
}

}  // namespace

bool fits_in(size_t letters, std::string_view stem, std::string_view ending) {
  return stem.size() + ending.size() <= letters || latin::letter_count(stem) + latin::letter_count(ending) <= letters;
}

Words::Words(LatinWords words, bool wants_macrons, latin::CaseOrder case_order)
    : LatinWords(std::move(words)),
      has_macrons_(wants_macrons && listed().shows_lengths()),
      case_order_(case_order),
      offered_(dealt()) {}

void Words::check(const std::function<void(const Words&)>& make_dealer) const {
  constexpr size_t few = 40;
  Words thinned = *this;
  thinned.offered_.clear();
  for (size_t place = 0; place < offered_.size(); place += offered_.size() / few + 1) {
    thinned.offered_.push_back(offered_[place]);
  }
  try {
    make_dealer(thinned);
  } catch (const Refusal&) {
    make_dealer(*this);
  }
}

bool Words::is_on_tiles(const latin::Word& word) const {
  return deals(word) || std::ranges::count(borrowed_, &word) > 0;
}

std::string Words::shown(std::string_view form) const {
  return has_macrons_ ? std::string(form) : latin::without_macrons(form);
}

std::vector<Reading> Words::readings_of(std::string_view text, latin::Part part) const {
  std::vector<Reading> readings =
      LatinWords::readings_of(text, has_macrons_ ? latin::Match::exact : latin::Match::without_macrons);
  std::erase_if(readings, [part](const Reading& reading) { return !counts_as(part, reading); });
  return readings;
}

Face::Word Words::described(std::vector<Reading> readings) const {
  const latin::Word& word = *readings.front().word;
  Face::Word shown{latin::entry_of(word), word.meaning, {}, latin::column_of(word)};
  if (case_order_ != latin::CaseOrder::american) sort_cases(readings, case_order_);
  std::ranges::stable_partition(readings, [this](const Reading& reading) { return has_met(reading); });
  for (const Reading& reading : readings) {
    if (std::ranges::count(shown.readings, reading.slot) > 0) continue;
    shown.readings.push_back(reading.slot);
    if (has_met(reading)) ++shown.known;
  }
  if (shown.known == shown.readings.size()) shown.known = 0;
  return shown;
}

Face Words::face_of(const std::string& text, latin::Part part, const LevelTest& is_in_level) const {
  const auto is_inside = [&](const Reading& reading) { return is_in_level(reading) && has_met(reading); };
  std::vector<Reading> readings = readings_of(text, part);
  std::ranges::stable_partition(readings, [this](const Reading& reading) { return is_on_tiles(*reading.word); });
  std::vector<std::vector<Reading>> groups = by_word(readings, listed());
  std::ranges::stable_sort(groups, std::greater(), [&](const std::vector<Reading>& group) {
    const bool is_known = std::ranges::any_of(group, [this](const Reading& reading) { return has_met(reading); });
    return std::tuple(is_known, is_on_tiles(*group.front().word), std::ranges::any_of(group, is_inside));
  });
  Face face{.text = text};
  face.words.reserve(groups.size());
  for (std::vector<Reading>& group : groups) face.words.push_back(described(std::move(group)));

  std::vector<latin::Slot> expected;
  std::vector<latin::Slot> unexpected;
  for (const Reading& reading : readings) {
    const bool is_expected = is_on_tiles(*reading.word) && reading.use != latin::Use::alternative;
    if (is_inside(reading)) (is_expected ? expected : unexpected).push_back(reading.slot);
  }
  // Nobody must see a poet's ending, or a word from outside their chapters, unless the tile can be nothing else.
  face.inside = expected.empty() ? std::move(unexpected) : std::move(expected);
  face.gather_readings();
  return face;
}

Words Words::for_fixed_deal(std::span<const Chosen> tiles) const {
  const auto is_unknown_to = [](const Words& words) {
    return [&words](const Chosen& tile) { return words.readings_of(words.shown(tile.text), tile.part).empty(); };
  };
  Words plain = *this;
  plain.has_macrons_ = false;
  const bool has_any_macron = std::ranges::any_of(tiles, latin::has_macron, &Chosen::text);
  const Words& words = !has_any_macron && std::ranges::any_of(tiles, is_unknown_to(*this)) ? plain : *this;
  const auto unknown = std::ranges::find_if(tiles, is_unknown_to(words));
  if (unknown == tiles.end()) return words;

  const std::vector<Reading> similar = plain.readings_of(plain.shown(unknown->text), unknown->part);
  Json params = {{"option", "tiles"}, {"part", latin::name_of(unknown->part)}, {"form", excerpt(unknown->text)}};
  if (similar.empty()) throw Refusal("bad_option", "No {part} in the vocabulary has the form \"{form}\".", params);
  params["similar"] = similar[0].text();
  throw Refusal("bad_option", R"(No {part} in the vocabulary has the form "{form}". Is it "{similar}"?)", params);
}

}  // namespace ludus::games::tiles

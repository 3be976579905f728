#include "server/games/tiles/words.hpp"

#include <algorithm>

#include "common/latin/spelling.hpp"
#include "common/latin/topic.hpp"
#include "common/text/unicode.hpp"
#include "protocol/refusal.hpp"

namespace ludus::games::tiles {
namespace {

using latin::Reading;

}  // namespace

Words::Words(LatinWords words, bool wants_macrons)
    : LatinWords(std::move(words)), has_macrons_(wants_macrons && listed().shows_lengths()) {}

std::string Words::shown(std::string_view form) const {
  return has_macrons_ ? std::string(form) : latin::without_macrons(form);
}

std::vector<Reading> Words::readings_of(std::string_view text, latin::Part part) const {
  std::vector<Reading> readings =
      LatinWords::readings_of(text, has_macrons_ ? latin::Match::exact : latin::Match::without_macrons);
  std::erase_if(readings, [part](const Reading& reading) {
    const bool is_usual = part == latin::Part::verb ? reading.slot.is_conjugated() : is_plainly_declined(reading.slot);
    return reading.word->part != part || !is_usual;
  });
  return readings;
}

Face Words::face_of(const std::string& text, latin::Part part, const LevelTest& is_inside) const {
  Face face{.text = text};
  std::vector<latin::Slot> expected;
  std::vector<latin::Slot> unexpected;
  size_t own_words = 0;
  const latin::Word* last_word = nullptr;
  size_t place = 0;
  std::vector<Reading> readings = readings_of(text, part);
  std::ranges::stable_partition(readings, [this](const Reading& reading) { return deals(*reading.word); });
  for (const Reading& reading : readings) {
    const bool is_own = listed().has(*reading.word);
    if (std::exchange(last_word, reading.word) != reading.word) {
      // A teacher's word may well be a built-in one too, and is then shown once.
      const std::string entry = latin::entry_of(*reading.word);
      const auto own = std::span(face.words).first(is_own ? 0 : own_words);
      const auto same = std::ranges::find_if(own, [&entry](const Face::Word& word) {
        return latin::without_macrons(word.entry) == latin::without_macrons(entry);
      });
      place = same == own.end() ? face.words.size() : static_cast<size_t>(same - own.begin());
      if (place == face.words.size())
        face.words.push_back({entry, reading.word->meaning, {}, latin::column_of(*reading.word)});
      if (is_own) ++own_words;
    }
    std::vector<latin::Slot>& slots = face.words[place].readings;
    if (std::ranges::count(slots, reading.slot) == 0) slots.push_back(reading.slot);
    const bool is_expected = deals(*reading.word) && reading.use != latin::Use::alternative;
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

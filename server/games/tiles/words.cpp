#include "server/games/tiles/words.hpp"

#include <algorithm>

#include "common/latin/spelling.hpp"
#include "common/latin/topic.hpp"
#include "common/text/unicode.hpp"
#include "protocol/refusal.hpp"

namespace ludus::games::tiles {
namespace {

using latin::Reading;

bool is_in(const latin::Lexicon& lexicon, const latin::Word* word) {
  const std::span<const latin::Word> all = lexicon.words();
  return !std::less()(word, all.data()) && std::less()(word, all.data() + all.size());
}

}  // namespace

Words::Words(std::shared_ptr<const Vocabulary> vocabulary, bool wants_macrons, std::span<const std::string> chapters)
    : vocabulary_(std::move(vocabulary)),
      chapters_(vocabulary_ ? vocabulary_->chapters.choose(chapters, title(), vocabulary_->name)
                            : Chapters().choose(chapters, title())),
      has_macrons_(wants_macrons && listed().shows_lengths()) {}

bool Words::deals(const latin::Word& word) const {
  return is_in(listed(), &word) && chapters_.have(static_cast<size_t>(&word - listed().words().data()));
}

Refusal Words::too_small_for(const std::string& lack, Json params) const {
  if (vocabulary_) params["list"] = vocabulary_->name;
  if (chapters().empty()) return {"bad_option", title() + " is too small for " + lack, params};
  params["chapters"] = describe_chapters(chapters());
  return {"bad_option",
          title() + ", with only {chapters}, is too small for " + lack + " You can also choose more chapters.", params};
}

std::string Words::title() const {
  if (!vocabulary_) return "The built-in vocabulary";
  return vocabulary_->name.empty() ? "This list" : "The vocabulary \"{list}\"";
}

std::string Words::shown(std::string_view form) const {
  return has_macrons_ ? std::string(form) : latin::without_macrons(form);
}

std::vector<const Reading*> Words::readings_of(std::string_view text, latin::Part part) const {
  std::vector<const Reading*> readings = listed().readings_of(text, has_macrons_);
  if (vocabulary_) {
    std::ranges::copy(latin::Lexicon::built_in().readings_of(text, has_macrons_), std::back_inserter(readings));
  }
  std::erase_if(readings, [part](const Reading* reading) { return reading->word->part != part; });
  return readings;
}

Face Words::face_of(const std::string& text, latin::Part part, const LevelTest& is_inside) const {
  Face face{.text = text};
  std::vector<latin::Slot> expected;
  std::vector<latin::Slot> unexpected;
  size_t own_words = 0;
  const latin::Word* last_word = nullptr;
  size_t place = 0;
  std::vector<const Reading*> readings = readings_of(text, part);
  std::ranges::stable_partition(readings, [this](const Reading* reading) { return deals(*reading->word); });
  for (const Reading* reading : readings) {
    const bool is_own = is_in(listed(), reading->word);
    if (std::exchange(last_word, reading->word) != reading->word) {
      // A teacher's word may well be a built-in one too, and is then shown once.
      const std::string entry = latin::entry_of(*reading->word);
      const auto own = std::span(face.words).first(is_own ? 0 : own_words);
      const auto same = std::ranges::find_if(own, [&entry](const Face::Word& word) {
        return latin::without_macrons(word.entry) == latin::without_macrons(entry);
      });
      place = same == own.end() ? face.words.size() : static_cast<size_t>(same - own.begin());
      if (place == face.words.size())
        face.words.push_back({entry, reading->word->meaning, {}, latin::column_of(*reading->word)});
      if (is_own) ++own_words;
    }
    std::vector<latin::Slot>& slots = face.words[place].readings;
    if (std::ranges::count(slots, reading->slot) == 0) slots.push_back(reading->slot);
    const bool is_expected = deals(*reading->word) && reading->use != latin::Use::alternative;
    if (is_inside(*reading)) (is_expected ? expected : unexpected).push_back(reading->slot);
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

  const std::vector<const Reading*> similar = plain.readings_of(plain.shown(unknown->text), unknown->part);
  Json params = {{"option", "tiles"}, {"part", latin::name_of(unknown->part)}, {"form", excerpt(unknown->text)}};
  if (similar.empty()) throw Refusal("bad_option", "No {part} in the vocabulary has the form \"{form}\".", params);
  params["similar"] = similar[0]->text;
  throw Refusal("bad_option", R"(No {part} in the vocabulary has the form "{form}". Is it "{similar}"?)", params);
}

}  // namespace ludus::games::tiles

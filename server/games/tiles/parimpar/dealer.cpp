#include "server/games/tiles/parimpar/dealer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/random/draw.hpp"
#include "common/text/ascii.hpp"

namespace ludus::games::parimpar {
namespace {

// Only a list with very few kinds of form comes near it.
constexpr int most_tries = 40;

// On average, where the verbs are few.
constexpr size_t tiles_for_a_spelling = 3;

constexpr size_t conjugated_slots = size_t{2} * 2 * latin::tense_tags.size() * 2 * 3;

size_t number_of(const latin::Slot& slot) {
  const size_t kind = static_cast<size_t>(*slot.voice) * 2 + static_cast<size_t>(*slot.mood);
  const size_t row = kind * latin::tense_tags.size() + static_cast<size_t>(*slot.tense);
  return (row * 2 + static_cast<size_t>(*slot.number)) * 3 + *slot.person - 1;
}

// Three values that are all different, two times in three, or else all alike.
std::vector<size_t> alike_or_different(Random& random) {
  std::vector<size_t> values{0, 1, 2};
  shuffle(values, random);
  if (random.below(3) == 0) values.assign(group_size, size_t{values[0]});
  return values;
}

// Each destination is an ending, and the list that takes its form.
void add_forms(std::span<const std::string> stems, const auto& destinations) {
  for (const auto& [ending, forms] : destinations) {
    const std::string& stem = stems[ending->stem];
    if (tiles::fits_in(longest_dealt_verb, stem, ending->text)) forms->push_back({&stem, &ending->text});
  }
}

}  // namespace

Dealer::Dealer(Level level, tiles::Words words, const tiles::Focus& focus)
    : level_(std::move(level)), words_(std::move(words)), topics_(focus.size()) {
  gather_forms(focus);
  spellings_ = count_spellings();
  const auto refuse = [this](const std::string& lack, Json params = {}) {
    params["level"] = level_.name;
    throw words_.too_small_for("Parimpar at \"{level}\": " + lack, std::move(params));
  };
  if (std::ranges::count(words_.offered(), latin::Part::verb, &latin::Word::part) == 0) {
    throw words_.too_small_for(words_.syllabus() ? "Parimpar: it has no verbs of a kind that the class has met."
                                                 : "Parimpar: it has no verbs.",
                               Json::object());
  }
  if (forms_.empty()) {
    refuse(
        "no verb has these forms ({grammar}). Give verbs all their principal parts, and write [passive] after those "
        "that have passives.",
        {{"grammar", level_.grammar()}});
  }
  if (forms_.size() == 1) {
    throw Refusal("bad_option",
                  "Every tile would be {form}, so only the colours would matter. Parimpar needs another person, "
                  "number or tense.",
                  {{"form", latin::name_of(forms_.begin()->first)}});
  }
  if (tile_count() < table_size) {
    refuse("a deal needs {needed} different verb forms, and it has {forms}. Add more verbs.",
           {{"needed", table_size / tiles_for_a_spelling}, {"forms", spellings_}});
  }
  fit_level();
}

// The level has only what the class has met, but its passive may be there for the deponents alone.
bool Dealer::is_met(const latin::Reading& reading) const {
  return !level_.deponents || reading.slot.voice == latin::Voice::active || words_.has_met(reading);
}

// Verbs of one conjugation that share a table of endings have the same ones dealt, so those are sorted out once.
void Dealer::gather_forms(const tiles::Focus& focus) {
  using Ending = latin::Lexicon::Ending;
  using Destinations = std::vector<std::pair<const Ending*, std::vector<Form>*>>;
  std::array<std::optional<std::vector<Form>*>, conjugated_slots> lists;  // null outside the level
  const auto list_for = [&](const latin::Slot& slot) {
    auto& list = lists.at(number_of(slot));
    if (!list) list = level_.has(slot) ? &forms_[slot] : nullptr;
    return *list;
  };
  const auto destinations_for = [&](const latin::Word& verb) {
    Destinations found;
    for (const Ending& ending : words_.listed().endings_of(verb)) {
      if (!ending.slot.is_conjugated() || !level_.deals(ending.use)) continue;
      std::vector<Form>* list = list_for(ending.slot);
      const latin::Reading reading{.word = &verb, .slot = ending.slot};
      if (!list || !is_met(reading)) continue;
      found.emplace_back(&ending, list);
      if (const auto place = tiles::place_in(focus, reading))
        found.emplace_back(&ending, &topics_[*place][ending.slot]);
    }
    return found;
  };
  std::map<std::pair<const latin::Lexicon::SharedEnding*, size_t>, Destinations> by_kind;
  for (const latin::Word* word : words_.offered()) {
    if (!level_.deals(*word)) continue;
    const auto [kind, is_new] =
        by_kind.try_emplace({words_.listed().endings_of(*word).data(), latin::conjugation_of(*word)});
    if (is_new) kind->second = destinations_for(*word);
    add_forms(words_.listed().stems_of(*word), kind->second);
  }
  const auto is_empty = [](const auto& of_slot) { return of_slot.second.empty(); };
  std::erase_if(forms_, is_empty);
  for (Forms& topic : topics_) std::erase_if(topic, is_empty);
  std::erase_if(topics_, [](const Forms& topic) { return topic.empty(); });
}

// A group pays only for grammar that is dealt.
void Dealer::fit_level() {
  const auto keep_dealt = [this](auto& values, auto latin::Slot::* property) {
    std::erase_if(values, [&](auto value) {
      if (std::ranges::any_of(forms_, [&](const auto& of_slot) { return of_slot.first.*property == value; }))
        return false;
      left_out_.emplace_back(latin::name_of(value));
      return true;
    });
  };
  keep_dealt(level_.tenses, &latin::Slot::tense);
  keep_dealt(level_.moods, &latin::Slot::mood);
  keep_dealt(level_.voices, &latin::Slot::voice);
  level_.deponents = level_.deponents && tiles::is_among(latin::Voice::passive, level_.voices);
}

size_t Dealer::count_spellings() const {
  std::set<std::string> texts;
  for (const auto& [slot, forms] : forms_) {
    for (const Form& form : forms) {
      texts.insert(text_of(form));
      if (texts.size() == dealt_tiles) return dealt_tiles;
    }
  }
  return texts.size();
}

size_t Dealer::tile_count() const { return std::min(dealt_tiles, spellings_ * tiles_for_a_spelling); }

std::vector<std::string> Dealer::adjustments() const {
  std::vector<std::string> sentences;
  if (!left_out_.empty()) {
    sentences.push_back(fmt::format("The verbs give no {}, so the level is narrower.", list_of(left_out_, "or")));
  }
  if (tile_count() < dealt_tiles) {
    sentences.push_back(fmt::format("The words are few, so the deal has only {} tiles.", tile_count()));
  }
  if (spellings_ < tile_count()) sentences.emplace_back(tiles::spellings_repeat);
  return sentences;
}

// Number, mood and voice have only two values, so a group is alike in those.
std::array<latin::Slot, group_size> Dealer::choose_slots(const Forms& forms, Random& random) const {
  const latin::Slot base = std::next(forms.begin(), static_cast<std::ptrdiff_t>(random.below(forms.size())))->first;
  std::vector<latin::Tense> tenses = level_.tenses;
  std::erase_if(tenses, [&base](latin::Tense tense) { return !latin::has_mood(tense, *base.mood); });
  for (int tries = 0; tries < most_tries; ++tries) {
    shuffle(tenses, random);
    const bool tenses_differ = tenses.size() >= group_size && random.below(2) == 0;
    const std::vector<size_t> persons = alike_or_different(random);
    std::array<latin::Slot, group_size> slots{base, base, base};
    for (size_t place = 0; place < group_size; ++place) {
      slots.at(place).person = static_cast<uint8_t>(persons[place] + 1);
      if (tenses_differ) slots.at(place).tense = tenses[place];
    }
    if (std::ranges::all_of(slots, [&forms](const latin::Slot& slot) { return forms.contains(slot); })) return slots;
  }
  return {base, base, base};
}

std::string Dealer::take_least_used(std::span<const Form> forms, Random& random, Progress& progress) const {
  const size_t start = random.below(forms.size());
  std::string best = text_of(forms[start]);
  for (size_t step = 1; step < forms.size() && progress.used.contains(best); ++step) {
    std::string text = text_of(forms[(start + step) % forms.size()]);
    if (progress.used.count(text) < progress.used.count(best)) best = std::move(text);
  }
  progress.used.insert(best);
  return best;
}

// Three spellings of the next topic that has some to spare, or nothing.
std::vector<std::string> Dealer::choose_aimed_group(Random& random, Progress& progress) const {
  const size_t most_uses = spellings_ < tile_count() ? tiles_for_a_spelling : 1;
  for (size_t tries = 0; tries < most_tries * topics_.size(); ++tries) {
    const Forms& topic = topics_[(progress.next_topic + tries / most_tries) % topics_.size()];
    std::vector<std::string> texts;
    for (const latin::Slot& slot : choose_slots(topic, random)) {
      texts.push_back(take_least_used(topic.at(slot), random, progress));
    }
    if (std::ranges::all_of(texts, [&](const std::string& text) { return progress.used.count(text) <= most_uses; })) {
      progress.next_topic += tries / most_tries + 1;
      return texts;
    }
    for (const std::string& text : texts) progress.used.erase(progress.used.find(text));
  }
  return {};
}

std::vector<std::string> Dealer::choose_group(bool is_aimed, Random& random, Progress& progress) const {
  std::vector<std::string> texts;
  if (is_aimed) texts = choose_aimed_group(random, progress);
  if (!texts.empty()) return texts;
  for (const latin::Slot& slot : choose_slots(forms_, random)) {
    texts.push_back(take_least_used(forms_.at(slot), random, progress));
  }
  return texts;
}

bool Dealer::would_be_a_group(std::span<const Coloured> three) const {
  std::array<std::vector<latin::Slot>, group_size> readings;
  std::array<Card, group_size> cards;
  for (size_t place = 0; place < group_size; ++place) {
    for (const latin::Reading& reading : words_.readings_of(three[place].text, latin::Part::verb)) {
      if (reading.slot.person) readings.at(place).push_back(reading.slot);
    }
    cards.at(place) = {three[place].colour, readings.at(place)};
  }
  return is_group(cards);
}

// The deal is made from its end. Each step puts a group on the table and sends three of its tiles back to the stack,
// so played forwards there is always a whole group to take.
std::vector<Coloured> Dealer::deal(Random& random) const {
  Progress progress;
  std::vector<Coloured> table;
  std::vector<Coloured> stack;
  for (size_t group = 0; group < tile_count() / group_size; ++group) {
    if (table.size() == table_size) {
      for (int tries = 0; tries == 0 || (tries < most_tries && would_be_a_group(std::span(table).last(group_size)));
           ++tries) {
        shuffle(table, random);
      }
      stack.insert(stack.begin(), table.end() - group_size, table.end());
      table.resize(table_size - group_size);
    }
    const std::vector<size_t> colours = alike_or_different(random);
    size_t place = 0;
    for (std::string& text : choose_group(group % 2 == 0, random, progress)) {
      table.push_back({std::move(text), static_cast<Colour>(colours[place++])});
    }
  }
  shuffle(table, random);
  table.insert(table.end(), stack.begin(), stack.end());
  return table;
}

}  // namespace ludus::games::parimpar

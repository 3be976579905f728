#include "server/games/tiles/parimpar/dealer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/latin/spelling.hpp"
#include "protocol/refusal.hpp"
#include "server/games/tiles/draw.hpp"

namespace ludus::games::parimpar {
namespace {

// Only a list with very few kinds of form comes near it.
constexpr int most_tries = 40;

// Three values that are all different, two times in three, or else all alike.
std::vector<size_t> alike_or_different(Random& random) {
  std::vector<size_t> values{0, 1, 2};
  tiles::shuffle(values, random);
  if (random.below(3) == 0) values.assign(group_size, size_t{values[0]});
  return values;
}

}  // namespace

Dealer::Dealer(Level level, tiles::Words words) : level_(std::move(level)), words_(std::move(words)) {
  for (const latin::Reading& reading : words_.dealt().readings()) {
    if (level_.deals(reading) && latin::letter_count(reading.text) <= longest_dealt_verb) {
      forms_[reading.slot].push_back(reading.text);
    }
  }
  require_enough();
}

void Dealer::require_enough() const {
  const auto refuse = [this](const std::string& lack) {
    throw Refusal("bad_option",
                  fmt::format("{} is too small for Parimpar at \"{}\": {}", words_.title(), level_.name, lack));
  };
  const auto has_any = [this](auto latin::Slot::* property, auto value) {
    return std::ranges::any_of(forms_, [&](const auto& entry) { return entry.first.*property == value; });
  };
  if (words_.dealt().count(latin::Part::verb) == 0) refuse("it has no verbs.");
  if (tiles::is_among(latin::Voice::passive, level_.voices) && !has_any(&latin::Slot::voice, latin::Voice::passive)) {
    refuse(
        "no verb is known to have passives of these tenses. Write [passive] after each verb that has them, and give "
        "its supine.");
  }
  for (const latin::Tense tense : level_.tenses) {
    if (has_any(&latin::Slot::tense, tense)) continue;
    refuse(fmt::format("no verb of these conjugations has a {}. Add verbs with all their principal parts.",
                       latin::name_of(tense)));
  }
  std::set<std::string> texts;
  for (const auto& [slot, forms] : forms_) {
    for (const std::string_view form : forms) {
      texts.insert(words_.shown(form));
      if (texts.size() == dealt_tiles) return;
    }
  }
  refuse(
      fmt::format("a deal needs {} different verb forms, and it has {}. Add more verbs.", dealt_tiles, texts.size()));
}

// Number, mood and voice have only two values, so a group is alike in those.
std::array<latin::Slot, group_size> Dealer::choose_slots(Random& random) const {
  const latin::Slot base = std::next(forms_.begin(), static_cast<std::ptrdiff_t>(random.below(forms_.size())))->first;
  std::vector<latin::Tense> tenses = level_.tenses;
  std::erase_if(tenses, [&base](latin::Tense tense) { return !latin::has_mood(tense, base.mood); });
  for (int tries = 0; tries < most_tries; ++tries) {
    tiles::shuffle(tenses, random);
    const bool tenses_differ = tenses.size() >= group_size && random.below(2) == 0;
    const std::vector<size_t> persons = alike_or_different(random);
    std::array<latin::Slot, group_size> slots{base, base, base};
    for (size_t place = 0; place < group_size; ++place) {
      slots.at(place).person = static_cast<uint8_t>(persons[place] + 1);
      if (tenses_differ) slots.at(place).tense = tenses[place];
    }
    if (std::ranges::all_of(slots, [this](const latin::Slot& slot) { return forms_.contains(slot); })) return slots;
  }
  return {base, base, base};
}

// A spelling that is not in the deal yet, if the slot has one.
std::string Dealer::choose_text(const latin::Slot& slot, Random& random, std::set<std::string>& used) const {
  const std::vector<std::string_view>& forms = forms_.at(slot);
  const size_t start = random.below(forms.size());
  for (size_t step = 0; step < forms.size(); ++step) {
    const auto [text, is_new] = used.insert(words_.shown(forms[(start + step) % forms.size()]));
    if (is_new) return *text;
  }
  return words_.shown(forms[start]);
}

bool Dealer::would_be_a_group(std::span<const Coloured> three) const {
  std::array<std::vector<latin::Slot>, group_size> readings;
  std::array<Card, group_size> cards;
  for (size_t place = 0; place < group_size; ++place) {
    for (const latin::Reading* reading : words_.readings_of(three[place].text, latin::Part::verb)) {
      readings.at(place).push_back(reading->slot);
    }
    cards.at(place) = {three[place].colour, readings.at(place)};
  }
  return is_group(cards);
}

// The deal is made from its end. Each step puts a group on the table and sends three of its tiles back to the stack,
// so played forwards there is always a whole group to take.
std::vector<Coloured> Dealer::deal(Random& random) const {
  std::set<std::string> used;
  std::vector<Coloured> table;
  std::vector<Coloured> stack;
  while (table.size() + stack.size() < dealt_tiles) {
    if (table.size() == table_size) {
      for (int tries = 0; tries == 0 || (tries < most_tries && would_be_a_group(std::span(table).last(group_size)));
           ++tries) {
        tiles::shuffle(table, random);
      }
      stack.insert(stack.begin(), table.end() - group_size, table.end());
      table.resize(table_size - group_size);
    }
    const std::vector<size_t> colours = alike_or_different(random);
    size_t place = 0;
    for (const latin::Slot& slot : choose_slots(random)) {
      table.push_back({choose_text(slot, random, used), static_cast<Colour>(colours[place++])});
    }
  }
  tiles::shuffle(table, random);
  table.insert(table.end(), stack.begin(), stack.end());
  return table;
}

}  // namespace ludus::games::parimpar

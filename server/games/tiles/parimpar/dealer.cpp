#include "server/games/tiles/parimpar/dealer.hpp"

#include <algorithm>

#include "common/latin/spelling.hpp"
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

Dealer::Dealer(Level level, tiles::Words words, const tiles::Focus& focus)
    : level_(std::move(level)), words_(std::move(words)), topics_(focus.size()) {
  const auto add = [&](const latin::Reading& reading) {
    if (!level_.deals(reading)) return;
    std::string text = reading.text();
    if (text.size() > longest_dealt_verb && latin::letter_count(text) > longest_dealt_verb) return;
    if (const auto place = tiles::place_in(focus, reading)) topics_[*place][reading.slot].push_back(text);
    forms_[reading.slot].push_back(std::move(text));
  };
  for (const latin::Word* word : words_.dealt()) words_.listed().for_each_form(*word, add);
  std::erase(topics_, Forms());
  require_enough();
}

void Dealer::require_enough() const {
  const auto refuse = [this](const std::string& lack, Json params = {}) {
    params["level"] = level_.name;
    throw words_.too_small_for("Parimpar at \"{level}\": " + lack, std::move(params));
  };
  const auto has_any = [this](auto latin::Slot::* property, auto value) {
    return std::ranges::any_of(forms_, [&](const auto& entry) { return entry.first.*property == value; });
  };
  const auto is_dealt_verb = [this](const latin::Word& word) {
    return word.part == latin::Part::verb && words_.deals(word);
  };
  if (std::ranges::none_of(words_.listed().words(), is_dealt_verb)) refuse("it has no verbs.");
  if (tiles::is_among(latin::Voice::passive, level_.voices) && !has_any(&latin::Slot::voice, latin::Voice::passive)) {
    refuse(
        "no verb is known to have passives of these tenses. Write [passive] after each verb that has them, and give "
        "its supine.");
  }
  for (const latin::Tense tense : level_.tenses) {
    if (has_any(&latin::Slot::tense, tense)) continue;
    refuse("no verb of these conjugations has a {tense}. Add verbs with all their principal parts.",
           {{"tense", latin::name_of(tense)}});
  }
  std::set<std::string> texts;
  for (const auto& [slot, forms] : forms_) {
    for (const std::string_view form : forms) {
      texts.insert(words_.shown(form));
      if (texts.size() == dealt_tiles) return;
    }
  }
  refuse("a deal needs {needed} different verb forms, and it has {forms}. Add more verbs.",
         {{"needed", dealt_tiles}, {"forms", texts.size()}});
}

// Number, mood and voice have only two values, so a group is alike in those.
std::array<latin::Slot, group_size> Dealer::choose_slots(const Forms& forms, Random& random) const {
  const latin::Slot base = std::next(forms.begin(), static_cast<std::ptrdiff_t>(random.below(forms.size())))->first;
  std::vector<latin::Tense> tenses = level_.tenses;
  std::erase_if(tenses, [&base](latin::Tense tense) { return !latin::has_mood(tense, *base.mood); });
  for (int tries = 0; tries < most_tries; ++tries) {
    tiles::shuffle(tenses, random);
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

// A spelling that is not in the deal yet, if there is one.
std::optional<std::string> Dealer::unused_text(std::span<const std::string> forms, size_t start,
                                               std::set<std::string>& used) const {
  for (size_t step = 0; step < forms.size(); ++step) {
    const auto [text, is_new] = used.insert(words_.shown(forms[(start + step) % forms.size()]));
    if (is_new) return *text;
  }
  return std::nullopt;
}

// Three new spellings of the next topic that has them, or nothing.
std::vector<std::string> Dealer::choose_aimed_group(Random& random, Progress& progress) const {
  for (size_t tries = 0; tries < most_tries * topics_.size(); ++tries) {
    const Forms& topic = topics_[(progress.next_topic + tries / most_tries) % topics_.size()];
    std::vector<std::string> texts;
    for (const latin::Slot& slot : choose_slots(topic, random)) {
      const std::vector<std::string>& forms = topic.at(slot);
      if (auto text = unused_text(forms, random.below(forms.size()), progress.used)) texts.push_back(std::move(*text));
    }
    if (texts.size() == group_size) {
      progress.next_topic += tries / most_tries + 1;
      return texts;
    }
    for (const std::string& text : texts) progress.used.erase(text);
  }
  return {};
}

std::vector<std::string> Dealer::choose_group(bool is_aimed, Random& random, Progress& progress) const {
  std::vector<std::string> texts;
  if (is_aimed) texts = choose_aimed_group(random, progress);
  if (!texts.empty()) return texts;
  for (const latin::Slot& slot : choose_slots(forms_, random)) {
    const std::vector<std::string>& forms = forms_.at(slot);
    const size_t start = random.below(forms.size());
    texts.push_back(unused_text(forms, start, progress.used).value_or(words_.shown(forms[start])));
  }
  return texts;
}

bool Dealer::would_be_a_group(std::span<const Coloured> three) const {
  std::array<std::vector<latin::Slot>, group_size> readings;
  std::array<Card, group_size> cards;
  for (size_t place = 0; place < group_size; ++place) {
    for (const latin::Reading& reading : words_.readings_of(three[place].text, latin::Part::verb)) {
      readings.at(place).push_back(reading.slot);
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
  for (size_t group = 0; group < dealt_tiles / group_size; ++group) {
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
    for (std::string& text : choose_group(group % 2 == 0, random, progress)) {
      table.push_back({std::move(text), static_cast<Colour>(colours[place++])});
    }
  }
  tiles::shuffle(table, random);
  table.insert(table.end(), stack.begin(), stack.end());
  return table;
}

}  // namespace ludus::games::parimpar

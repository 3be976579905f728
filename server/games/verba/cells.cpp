#include "server/games/verba/cells.hpp"

#include <algorithm>
#include <map>

#include "common/latin/spelling.hpp"
#include "common/latin/unfit.hpp"

namespace ludus::games::verba {
namespace {

using latin::Slot;

// A slot's place in a table. Cases or persons go down and numbers across. An infinitive has tenses and voices.
struct Place {
  Slot table;
  std::pair<size_t, std::string> row;  // its rank and its name
  std::pair<size_t, std::string> column;
};

template <class Feature>
std::pair<size_t, std::string> take_heading(std::optional<Feature>& feature) {
  const Feature value = *std::exchange(feature, std::nullopt);
  return {static_cast<size_t>(value), std::string(latin::name_of(value))};
}

Place place_of(Slot slot, latin::CaseOrder order) {
  Place place;
  if (slot.grammatical_case) {
    const std::span<const latin::Case> cases = latin::cases_in(order);
    const auto rank = static_cast<size_t>(std::ranges::find(cases, *slot.grammatical_case) - cases.begin());
    place.row = {rank, take_heading(slot.grammatical_case).second};
  } else if (const auto person = std::exchange(slot.person, std::nullopt)) {
    place.row = {*person, std::string(latin::name_of_person(*person)) + " person"};
  } else if (slot.tense) {
    place.row = take_heading(slot.tense);
    if (slot.voice) place.column = take_heading(slot.voice);
  } else {
    place.row = slot.degree ? take_heading(slot.degree) : std::pair<size_t, std::string>(SIZE_MAX, "positive");
    ++place.row.first;
  }
  if (slot.number) place.column = take_heading(slot.number);
  place.table = slot;
  return place;
}

Slot as_named(Slot slot, const latin::Reading& reading, const latin::Syllabus& grammar) {
  const auto has_met = [](const auto& met, auto feature) { return std::ranges::count(met, feature) > 0; };
  if (slot.mood == latin::Mood::indicative && !has_met(grammar.moods, latin::Mood::subjunctive)) slot.mood.reset();
  const bool is_only_voice = slot.voice == latin::Voice::active && !has_met(grammar.voices, latin::Voice::passive);
  if (is_only_voice || is_deponent(reading)) slot.voice.reset();
  return slot;
}

}  // namespace

Cells::Cells(const latin::Word& word, const Stock& stock, const latin::Syllabus& grammar)
    : stock_(stock), grammar_(grammar) {
  std::set<Slot> seen;
  stock.words().listed().for_each_form(word, [&](const latin::Reading& reading) {
    if (!is_fit_to_ask(reading, grammar) || !seen.insert(cell_of(reading)).second) return;
    if (!latin::is_unfit_spelling(latin::skeleton(reading.text()))) cells_.push_back(reading);
  });
}

std::string Cells::name_of(const latin::Reading& cell) const {
  return latin::name_of(as_named(cell_of(cell), cell, grammar_));
}

Table Cells::table_around(const latin::Reading& cell) const {
  const latin::CaseOrder order = stock_.options().latin.case_order;
  const Place asked = place_of(cell_of(cell), order);
  std::set<std::pair<size_t, std::string>> columns;
  std::map<std::pair<size_t, std::string>, std::map<size_t, std::string>> rows;
  for (const latin::Reading& other : cells_) {
    const Place place = place_of(cell_of(other), order);
    if (place.table != asked.table) continue;
    columns.insert(place.column);
    rows[place.row][place.column.first] = stock_.shown_form(other);
  }

  const Slot shared = as_named(asked.table, cell, grammar_);
  Table table{.title = shared == Slot() ? "" : latin::name_of(shared),
              .row = static_cast<size_t>(std::distance(rows.begin(), rows.find(asked.row))),
              .column = static_cast<size_t>(std::distance(columns.begin(), columns.find(asked.column)))};
  for (const auto& column : columns) table.columns.push_back(column.second);
  for (auto& [row, forms] : rows) {
    Table::Row& shown = table.rows.emplace_back(Table::Row{row.second});
    for (const auto& column : columns) shown.cells.push_back(forms[column.first]);
  }
  return table;
}

bool is_fit_to_ask(const latin::Reading& reading, const latin::Syllabus& grammar) {
  const bool is_usual = reading.use == latin::Use::dealt || (reading.use == latin::Use::deponent && grammar.deponents);
  return is_usual && reading.slot != Slot() && grammar.has(*reading.word, reading.slot);
}

Slot cell_of(const latin::Reading& reading) {
  Slot slot = reading.slot;
  if (reading.word->part == latin::Part::noun) slot.gender.reset();
  return slot;
}

bool is_deponent(const latin::Reading& reading) {
  const latin::Word& word = *reading.word;
  if (word.part != latin::Part::verb) return false;
  return reading.use == latin::Use::deponent || word.is_deponent() ||
         (reading.slot.voice == latin::Voice::passive && word.parts[latin::perfect].ends_with(" sum"));
}

size_t distance_between(const Slot& one, const Slot& other) {
  const auto differ = [&](auto... features) { return (static_cast<size_t>(one.*features != other.*features) + ...); };
  return differ(&Slot::is_adverb, &Slot::degree, &Slot::voice, &Slot::mood, &Slot::tense, &Slot::number, &Slot::person,
                &Slot::gender, &Slot::grammatical_case);
}

}  // namespace ludus::games::verba

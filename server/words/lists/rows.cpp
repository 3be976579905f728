#include "server/words/lists/rows.hpp"

#include <fmt/format.h>

#include "common/text/unicode.hpp"
#include "protocol/list_report.hpp"
#include "server/words/lists/earlier_words.hpp"
#include "server/words/lists/stored_form.hpp"

namespace ludus::words {
namespace {

void set_reading(store::ListRow& row, const ListKind& kind, const ListReading& reading) {
  Json summary = kind.summary_of(reading);
  summary["problems"] = reading.problems.size();
  row.head.reader = kind.reader_version;
  row.head.summary = to_text(summary);
  row.reading = stored_reading(reading);
}

ListReading new_reading_of(const store::ListRow& row) {
  const ListSource source = source_in(row);
  try {
    ListReading reading = kind_of(row.head).read(source);
    if (!row.reading.empty()) reading = with_earlier_words(std::move(reading), reading_from_stored(row.reading));
    reading.notes.emplace_back(
        reading.words.empty()
            ? "This list was read anew by a later release of Ludus, which found no word in it. Mend it, and save it."
            : "This list was read anew by a later release of Ludus. Look it over, and save it.");
    return reading;
  } catch (const std::exception& error) {
    ListReading earlier = row.reading.empty() ? ListReading() : reading_from_stored(row.reading);
    earlier.notes.push_back(fmt::format(
        "A later release of Ludus could not read this list anew, and has kept its text. {}", printable(error.what())));
    return earlier;
  }
}

}  // namespace

std::string key_of(std::string_view name) { return fold(trim(name)); }

const ListKind& kind_of(const store::ListHead& head) {
  for (const ListKind* kind : list_kinds) {
    if (head.kind == kind->id) return *kind;
  }
  throw std::runtime_error("a stored list is of an unknown kind");
}

store::ListRow row_of(const store::ListOwner& owner, const ListKind& kind, const List& list) {
  store::ListRow row{.head = {.owner = owner, .kind = kind.id, .key = key_of(list.name), .name = list.name},
                     .settings = to_text(settings_json(list.source)),
                     .text = list.source.text};
  row.head.bytes = std::ssize(row.settings) + std::ssize(row.text);
  set_reading(row, kind, list.reading);
  return row;
}

ListSource source_in(const store::ListRow& row) {
  const Json settings = Json::parse(row.settings);
  return source_with(row.text, Fields::of_request(settings));
}

List list_in(const store::ListRow& row) {
  return {row.head.name, source_in(row), row.reading.empty() ? new_reading_of(row) : reading_from_stored(row.reading)};
}

store::ListRow read_anew(store::ListRow row) {
  set_reading(row, kind_of(row.head), new_reading_of(row));
  return row;
}

}  // namespace ludus::words

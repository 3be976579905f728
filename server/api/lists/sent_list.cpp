#include "server/api/lists/sent_list.hpp"

#include <set>

#include "server/api/negotiation.hpp"
#include "server/words/lists/stored_form.hpp"

namespace ludus::api {
namespace {

void drop_unused_corrections(words::List& list) {
  std::set<std::string_view> lines;
  for (const latin::ListedWord& word : list.reading.words) lines.insert(word.source);
  for (const auto* notes : {&list.reading.problems, &list.reading.skipped}) {
    for (const latin::LineNote& note : *notes) lines.insert(note.source);
  }
  std::erase_if(list.source.corrections,
                [&lines](const latin::Correction& one) { return !lines.contains(one.source); });
}

}  // namespace

SentList::SentList(Call& call)
    : has_settings_(names_type(call.headers.content_type, list_with_settings_type)),
      file_(call.take_file()),
      roles_(call.chosen_roles()),
      query_(call.query),
      nesting_(call.nesting) {}

words::ListSource SentList::source_in_body() const {
  if (is_bare_file()) return {.text = file_.decoded()};
  if (file_.bytes.size() > max_list_with_settings_bytes) {
    throw Refusal("too_large", "A list with its corrections can have at most {most} MiB.",
                  {{"most", max_list_with_settings_bytes / 1024 / 1024}});
  }
  const Json body = parse_json(file_.bytes, nesting_);
  if (!body.is_object()) throw Refusal("bad_request", "The body must be a JSON object.");
  const Fields fields = Fields::of_request(body);
  return words::source_with(decode_text(fields.required_text("text")), fields);
}

// The query overrules the body.
words::ListSource SentList::source() const {
  words::ListSource source = source_in_body();
  if (!roles_.empty()) source.columns = roles_;
  source.may_drop_macrons = words::may_drop_macrons_by(Fields::of_request(query_)).value_or(source.may_drop_macrons);
  return source;
}

words::List SentList::read(const words::ListKind& kind, std::vector<latin::Correction> earlier) const {
  static constexpr auto confirmations = std::to_array<std::string_view>({"all"});
  const bool confirms_all = Fields::of_request(query_).choice("confirm", confirmations).has_value();
  return refusing_bad_file([&] {
    words::List list{.source = source()};
    if (is_bare_file()) list.source.corrections = std::move(earlier);
    list.reading = kind.read(list.source);
    if (is_bare_file()) drop_unused_corrections(list);
    if (confirms_all) {
      list.source = latin::with_suggestions(std::move(list.source), list.reading);
      list.reading = kind.read(list.source);
    }
    return list;
  });
}

}  // namespace ludus::api

#include <fmt/format.h>

#include "common/latin/entry.hpp"
#include "common/latin/inflect.hpp"
#include "common/text/name.hpp"
#include "server/api/list_reports.hpp"
#include "server/api/school/access.hpp"
#include "server/api/school/routes.hpp"
#include "server/school/class_lists.hpp"

namespace ludus::api {

struct ListKind {
  const char* id;
  const char* example;

  // Slow. The report has the list's `text` and `words`. Throws std::invalid_argument.
  Json (*report_on)(const std::string& name, std::string_view file);
};

namespace {

Json read_class_vocabulary(const std::string& name, std::string_view file) {
  const auto vocabulary = std::make_shared<const games::Vocabulary>(name, file);
  Json report = lines_of_vocabulary(vocabulary);
  report["text"] = vocabulary->list.text;
  return report;
}

Json read_class_targets(const std::string& /*name*/, std::string_view file) {
  const school::TargetFile read = school::read_target_file(file);
  Json words = Json::array();
  for (const auto& [line, word, meaning, chapter] : read.words) {
    words.push_back(
        {{"line", line}, {"word", word}, {"in_dictionary", games::Library::dictionary(word.size()).contains(word)}});
  }
  return {{"text", read.text},
          {"words", std::move(words)},
          {"problems", shown_lines(read.problems)},
          {"skipped", shown_lines(read.skipped)}};
}

Json report_on_list(const ListKind& kind, const std::string& name, const EncodedText& file) {
  return refusing_bad_file([&] { return kind.report_on(name, file.decoded()); });
}

store::ListRow list_in(const ListKind& kind, const Call& call) {
  const CheckedName checked = check_name(decode_path_piece(call.parameter()), rooms::max_vocabulary_name);
  if (!checked.problem.empty()) throw Refusal("bad_name", checked.problem);
  return school::list_called(kind.id, checked.name);
}

}  // namespace

const ListKind class_vocabularies{school::vocabulary_kind, "puella, puellae, f.", read_class_vocabulary};
const ListKind class_target_lists{school::target_list_kind, "river", read_class_targets};

void preview_list(const ListKind& kind, Context& context, Call& call) {
  context.runtime.in_background(
      [&kind, file = call.take_file()] { return json_response(report_on_list(kind, "", file)); },
      call.responder.sender());
}

void get_list(const ListKind& kind, Context& context, Call& call) {
  call.responder.send_from_database(
      [&kind, id = class_in(context, call)->id, list = list_in(kind, call)](store::Database& db) {
        const auto text = store::load_list_text(db, id, list);
        if (!text) throw Refusal("not_found", fmt::format("The class has no list \"{}\".", list.name));
        return json_response(kind.report_on(list.name, *text));
      });
}

void put_list(const ListKind& kind, Context& context, Call& call) {
  class_in(context, call);
  auto read = [&kind, name = list_in(kind, call).name, file = call.take_file()] {
    return report_on_list(kind, name, file);
  };
  context.runtime.in_background(std::move(read), [&kind, &context, call](std::future<Json> made) {
    call.responder.attempt([&] {
      Json report = made.get();
      store::ListRow list = list_in(kind, call);
      list.entries = std::ssize(report.at("words"));
      if (list.entries == 0) return call.responder.send(refusal_of_empty_list(report, kind.example));
      context.school.classes().save_list(class_in(context, call)->id, list, report.at("text"));
      call.responder.send_once_stored(context.runtime, [report = std::move(report)] { return json_response(report); });
    });
  });
}

void remove_list(const ListKind& kind, Context& context, Call& call) {
  context.school.classes().remove_list(class_in(context, call)->id, list_in(kind, call));
  get_class(context, call);
}

void get_forms(Context& context, Call& call) {
  auto inflect = [line = call.query_or("entry", "")] {
    const latin::ReadEntry entry = latin::read_entry(line);
    if (!entry.word || !entry.problem.empty()) {
      throw Refusal("bad_request",
                    entry.problem.empty() ? "The entry must be a noun, an adjective or a verb." : entry.problem);
    }
    std::map<std::string, std::string> names;
    for (const latin::Form& form : latin::inflect(*entry.word)) {
      names.emplace(latin::cell_tags(entry.word->part, form.slot), latin::name_of(form.slot));
    }
    Json cells = Json::array();
    for (const auto& [tags, forms] : latin::paradigm_of(*entry.word)) {
      cells.push_back({{"tags", tags}, {"name", names[tags]}, {"forms", forms}});
    }
    return json_response({{"entry", latin::entry_of(*entry.word)},
                          {"part", latin::name_of(entry.word->part)},
                          {"cells", std::move(cells)}});
  };
  context.runtime.in_background(std::move(inflect), call.responder.sender());
}

}  // namespace ludus::api

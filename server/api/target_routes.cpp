#include "common/text/ascii.hpp"
#include "protocol/list_report.hpp"
#include "server/api/routes.hpp"

namespace ludus::api {
namespace {

size_t length_in(const Call& call) { return target_length(call.parameter()); }

Json counts_of(words::WordBank& words, size_t length) {
  return {{"length", length},
          {"total", words.library().targets(length).size()},
          {"used", words.targets().count_used(length)},
          {"used_in_latin", words.targets().count_used_in_latin(length)}};
}

net::HttpResponse report_of(Json counts, const words::ServerTargets::Import& import) {
  counts["added"] = import.added;
  counts["skipped"] = Json::array();
  for (const auto& one : import.skipped) {
    counts["skipped"].push_back({{"line", one.line}, {"text", one.text}, {"reason", one.reason}});
  }
  counts.update(report_on_columns(import.columns, target_list_roles()));
  return json_response(counts);
}

void get_target_counts(Context& context, Call& call) {
  call.responder.send_once_stored(json_response(counts_of(context.words, length_in(call))));
}

void get_target_words(Context& context, Call& call) {
  const WordList& targets = context.words.library().targets(length_in(call));
  call.responder.send_once_stored(text_response(join_terminated(targets.words(), '\n')));
}

void add_targets(Context& context, Call& call) {
  const size_t length = length_in(call);
  auto file = std::make_shared<const EncodedText>(call.take_file());
  context.words.targets().import(
      length, std::move(file), call.chosen_roles(), [&context, length, responder = call.responder](const auto& add) {
        responder.run_or_refuse([&] {
          const auto import = std::make_shared<const words::ServerTargets::Import>(add());
          // The report has an entry for each skipped line, so it can be long.
          responder.send_once_stored(context.runtime, [import, counts = counts_of(context.words, length)] {
            return report_of(counts, *import);
          });
        });
      });
}

void erase_targets(Context& context, Call& call) {
  context.words.targets().erase(length_in(call));
  get_target_counts(context, call);
}

void clear_target_marks(Context& context, Call& call) {
  context.words.targets().clear_marks(length_in(call));
  get_target_counts(context, call);
}

void restore_targets(Context& context, Call& call) {
  context.words.targets().restore_built_in(length_in(call));
  get_target_counts(context, call);
}

}  // namespace

Routes target_routes() {
  return {
      {"GET", "/api/v1/admin/targets/{length}", Access::admin, get_target_counts},
      {"POST", "/api/v1/admin/targets/{length}", Access::admin, add_targets},
      {"DELETE", "/api/v1/admin/targets/{length}", Access::admin, erase_targets},
      {"GET", "/api/v1/admin/targets/{length}/words", Access::admin, get_target_words},
      {"DELETE", "/api/v1/admin/targets/{length}/marks", Access::admin, clear_target_marks},
      {"POST", "/api/v1/admin/targets/{length}/restore", Access::admin, restore_targets},
  };
}

}  // namespace ludus::api

#include "common/latin/entry.hpp"
#include "common/latin/inflect.hpp"
#include "server/api/routes.hpp"

namespace ludus::api {
namespace {

void get_forms(Context& context, Call& call) {
  auto inflect = [line = call.query_or("entry", "")] {
    const latin::ReadEntry entry = latin::read_entry(line);
    if (!entry.word || !entry.problem.empty()) {
      throw Refusal("bad_request", entry.problem.empty() ? "The entry is a phrase, and has no forms." : entry.problem);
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

}  // namespace

Routes form_routes() { return {{"GET", "/api/v1/teacher/forms", Access::teacher, get_forms}}; }

}  // namespace ludus::api

#include "server/api/routes.hpp"

#include <fmt/format.h>

#include <array>

#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"
#include "protocol/protocol.hpp"
#include "server/api/keepsake.hpp"
#include "server/api/lists/routes.hpp"
#include "server/api/school/routes.hpp"
#include "server/api/top_ten_pages.hpp"
#include "server/rooms/room_code.hpp"

namespace ludus::api {
namespace {

void send_document(const Call& call, std::string_view name) {
  const auto document = find_embedded(embedded::api_documents(), name);
  if (!document) throw Refusal("not_found", fmt::format("There is no schema \"{}\".", excerpt(name)));
  call.responder.send({.body = std::string(*document)});
}

void get_openapi(Context&, Call& call) { send_document(call, "openapi.json"); }

void get_schema(Context&, Call& call) { send_document(call, call.parameter()); }

constexpr ListRoute servers_vocabulary{Whose::server, words::vocabularies};
constexpr ListRoute teachers_vocabulary{Whose::teacher, words::vocabularies};
constexpr ListRoute teachers_targets{Whose::teacher, words::target_lists};
constexpr ListRoute class_vocabulary{Whose::school_class, words::vocabularies};
constexpr ListRoute class_targets{Whose::school_class, words::target_lists};

template <auto Handle, const ListRoute& About>
void about(Context& context, Call& call) {
  Handle(About, context, call);
}

constexpr auto all_routes = std::to_array<Route>({
    {"GET", "/", get_welcome},
    {"GET", "/{code}", get_page, rooms::is_shaped_like_code},
    {"GET", "/assets/{name}", get_asset},
    {"GET", "/healthz", get_health},
    {"GET", "/metrics", get_metrics},
    {"GET", "/top", get_boards_page},
    {"GET", "/top/{id}", get_top_ten_page},
    {"GET", "/api/v1/keepsake", get_keepsake},
    {"PUT", "/api/v1/keepsake", put_keepsake},
    {"GET", "/api/v1/openapi.json", get_openapi},
    {"GET", "/api/v1/schemas/{name}", get_schema},
    {"GET", "/api/v1/invitation", get_invitation},
    {"GET", "/api/v1/leaderboards", get_boards},
    {"GET", "/api/v1/leaderboards/{id}", get_leaderboard},
    {"GET", "/api/v1/leaderboards/{id}/players/{player}", get_rank},
    {"GET", "/api/v1/admin/backup", get_backup},
    {"GET", "/api/v1/admin/targets/{length}", get_target_counts},
    {"POST", "/api/v1/admin/targets/{length}", add_targets},
    {"DELETE", "/api/v1/admin/targets/{length}", erase_targets},
    {"GET", "/api/v1/admin/targets/{length}/words", get_target_words},
    {"DELETE", "/api/v1/admin/targets/{length}/marks", clear_target_marks},
    {"POST", "/api/v1/admin/targets/{length}/restore", restore_targets},
    {"GET", "/api/v1/admin/dictionary", get_dictionary},
    {"PUT", "/api/v1/admin/dictionary", replace_dictionary},
    {"DELETE", "/api/v1/admin/dictionary", restore_dictionary},
    {"GET", "/api/v1/admin/dictionary/words", get_dictionary_words},
    {"POST", "/api/v1/admin/word-lists", add_word_list},
    {"GET", "/api/v1/admin/words", get_admins_words},
    {"GET", "/api/v1/admin/words/{word}", get_word},
    {"DELETE", "/api/v1/admin/words/{word}", forget_word},
    {"POST", "/api/v1/admin/words/{word}/add", add_word},
    {"POST", "/api/v1/admin/words/{word}/ban", ban_word},
    {"GET", "/api/v1/admin/proposals", get_proposals},
    {"POST", "/api/v1/admin/proposals/{word}/approve", approve_proposal},
    {"POST", "/api/v1/admin/proposals/{word}/reject", reject_proposal},
    {"DELETE", "/api/v1/admin/proposals/{word}", remove_proposal},
    {"GET", "/api/v1/vocabularies", get_vocabularies},
    {"GET", "/api/v1/admin/vocabularies/{name}", about<get_list, servers_vocabulary>},
    {"PUT", "/api/v1/admin/vocabularies/{name}", about<put_list, servers_vocabulary>},
    {"DELETE", "/api/v1/admin/vocabularies/{name}", about<remove_list, servers_vocabulary>},
    {"GET", "/api/v1/admin/vocabularies/{name}/text", about<get_list_text, servers_vocabulary>},
    {"GET", "/teach", get_teacher_page},
    {"GET", "/projector", get_teacher_page},
    {"GET", "/api/v1/admin/teachers", get_teachers},
    {"POST", "/api/v1/admin/teachers", add_teacher},
    {"POST", "/api/v1/admin/teachers/{teacher}/key", issue_key},
    {"DELETE", "/api/v1/admin/teachers/{teacher}/key", revoke_key},
    {"DELETE", "/api/v1/admin/results/{result}", remove_result},
    {"GET", "/api/v1/teacher", get_desk},
    {"PATCH", "/api/v1/teacher", rename_teacher},
    {"POST", "/api/v1/teacher/previews/vocabulary", about<preview_list, teachers_vocabulary>},
    {"POST", "/api/v1/teacher/previews/target-list", about<preview_list, teachers_targets>},
    {"GET", "/api/v1/teacher/lists", get_teachers_lists},
    {"GET", "/api/v1/teacher/vocabularies/{name}", about<get_list, teachers_vocabulary>},
    {"PUT", "/api/v1/teacher/vocabularies/{name}", about<put_list, teachers_vocabulary>},
    {"DELETE", "/api/v1/teacher/vocabularies/{name}", about<remove_list, teachers_vocabulary>},
    {"POST", "/api/v1/teacher/vocabularies/{name}/copy", about<copy_list, teachers_vocabulary>},
    {"GET", "/api/v1/teacher/target-lists/{name}", about<get_list, teachers_targets>},
    {"PUT", "/api/v1/teacher/target-lists/{name}", about<put_list, teachers_targets>},
    {"DELETE", "/api/v1/teacher/target-lists/{name}", about<remove_list, teachers_targets>},
    {"POST", "/api/v1/teacher/target-lists/{name}/copy", about<copy_list, teachers_targets>},
    {"GET", "/api/v1/teacher/forms", get_forms},
    {"DELETE", "/api/v1/teacher/results/{result}", remove_public_result},
    {"POST", "/api/v1/classes", add_class},
    {"GET", "/api/v1/classes/{class}", get_class},
    {"PATCH", "/api/v1/classes/{class}", change_class},
    {"DELETE", "/api/v1/classes/{class}", erase_class},
    {"GET", "/api/v1/classes/{class}/export", export_data},
    {"POST", "/api/v1/classes/{class}/roster", add_roster},
    {"PATCH", "/api/v1/classes/{class}/pupils/{pupil}", change_pupil},
    {"DELETE", "/api/v1/classes/{class}/pupils/{pupil}", erase_pupil},
    {"GET", "/api/v1/classes/{class}/pupils/{pupil}/export", export_data},
    {"POST", "/api/v1/classes/{class}/pupils/{pupil}/merge", merge_pupil},
    {"DELETE", "/api/v1/classes/{class}/pupils/{pupil}/devices/{device}", drop_device},
    {"POST", "/api/v1/classes/{class}/pupils/{pupil}/devices/{device}/confirm", confirm_device},
    {"POST", "/api/v1/classes/{class}/pupils/{pupil}/devices/{device}/move", move_device},
    {"GET", "/api/v1/classes/{class}/leaderboards/{id}", get_class_leaderboard},
    {"DELETE", "/api/v1/classes/{class}/results/{result}", remove_result},
    {"GET", "/api/v1/classes/{class}/vocabularies/{name}", about<get_list, class_vocabulary>},
    {"PUT", "/api/v1/classes/{class}/vocabularies/{name}", about<put_list, class_vocabulary>},
    {"DELETE", "/api/v1/classes/{class}/vocabularies/{name}", about<remove_list, class_vocabulary>},
    {"GET", "/api/v1/classes/{class}/target-lists/{name}", about<get_list, class_targets>},
    {"PUT", "/api/v1/classes/{class}/target-lists/{name}", about<put_list, class_targets>},
    {"DELETE", "/api/v1/classes/{class}/target-lists/{name}", about<remove_list, class_targets>},
    {"DELETE", "/api/v1/classes/{class}/marks", clear_class_marks},
    {"PUT", "/api/v1/classes/{class}/levels/{level}", save_class_level},
    {"DELETE", "/api/v1/classes/{class}/levels/{level}", reset_class_level},
    {"GET", "/api/v1/classes/{class}/report", get_report},
    {"GET", "/api/v1/classes/{class}/report.csv", get_report_csv},
    {"POST", "/api/v1/classes/{class}/lessons", open_lesson},
    {"GET", "/api/v1/lessons/{code}", get_lesson},
    {"PATCH", "/api/v1/lessons/{code}", change_lesson},
    {"DELETE", "/api/v1/lessons/{code}", end_lesson},
    {"POST", "/api/v1/lessons/{code}/activity", start_activity},
    {"DELETE", "/api/v1/lessons/{code}/activity", end_activity},
    {"POST", "/api/v1/lessons/{code}/time", add_time},
    {"POST", "/api/v1/lessons/{code}/confirm", confirm_devices},
    {"POST", "/api/v1/lessons/{code}/pupils/{pupil}/remove", remove_pupil},
    {"POST", "/api/v1/lessons/{code}/pupils/{pupil}/readmit", readmit_pupil},
    {"POST", "/api/v1/lessons/{code}/pupils/{pupil}/move", move_pupil},
    {"POST", "/api/v1/lessons/{code}/knocks/{knock}/admit", admit_knock},
    {"DELETE", "/api/v1/lessons/{code}/knocks/{knock}", dismiss_knock},
    {"POST", "/api/v1/lessons/{code}/proposals/{word}/approve", approve_in_lesson},
    {"POST", "/api/v1/lessons/{code}/proposals/{word}/reject", reject_in_lesson},
    {"GET", "/api/v1/projector", get_projection},
});

}  // namespace

std::optional<std::vector<std::string>> Route::match(std::string_view requested) const {
  if (requested.size() > 1 && requested.ends_with('/')) requested.remove_suffix(1);
  std::vector<std::string> parameters;
  const bool matches = std::ranges::equal(split(path, '/'), split(requested, '/'), [&](auto wanted, auto given) {
    if (!wanted.starts_with('{')) return wanted == given;
    parameters.emplace_back(given);
    return !takes || takes(given);
  });
  return matches ? std::optional(parameters) : std::nullopt;
}

std::span<const Route> routes() { return all_routes; }

const Route* find_route(std::string_view method, std::string_view path) {
  for (const Route& route : all_routes) {
    if (route.method == method && route.match(path)) return &route;
  }
  return nullptr;
}

}  // namespace ludus::api

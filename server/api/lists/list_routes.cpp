#include "common/latin/spelling.hpp"
#include "common/text/name.hpp"
#include "common/text/unicode.hpp"
#include "server/api/lists/catalogue.hpp"
#include "server/api/lists/sent_list.hpp"
#include "server/api/routes.hpp"
#include "server/api/school/shared.hpp"
#include "server/words/lists/owned_lists.hpp"
#include "server/words/lists/rows.hpp"

namespace ludus::api {
namespace {

// A route is about the server's lists, the caller's, or those of the class in its path.
enum class Whose { server, teacher, school_class };

struct ListRoute {
  Whose whose;
  const words::ListKind& kind;
};

words::OwnedLists lists_in(const ListRoute& route, Context& context, const Call& call) {
  if (route.whose == Whose::server) return {store::ListOwner::server(), &route.kind};
  if (route.whose == Whose::teacher) return {store::ListOwner::teacher(call.caller.teacher), &route.kind};
  return {store::ListOwner::school_class(class_in(context, call)->id), &route.kind};
}

std::string list_name_in(const ListRoute& route, const Call& call) {
  CheckedName checked = check_name(decode_path_piece(call.parameter()), words::max_list_name);
  if (!checked.problem.empty())
    throw Refusal(route.whose == Whose::server ? "bad_request" : "bad_name", checked.problem);
  return std::move(checked.name);
}

Json report_with_name(const words::ListKind& kind, const words::List& list) {
  Json report = kind.report_on(list);
  if (!list.name.empty()) report["name"] = list.name;
  return report;
}

void keep_words_with(const std::string& search, Json& report) {
  const auto plain = [](std::string_view text) { return latin::without_macrons(fold(text)); };
  const std::string wanted = plain(trim(search));
  std::erase_if(report.at("words").get_ref<Json::array_t&>(), [&](const Json& word) {
    return std::ranges::none_of(std::array{"entry", "word", "meaning"}, [&](const char* field) {
      return plain(word.value(field, "")).find(wanted) != std::string::npos;
    });
  });
}

net::HttpResponse refusal_of_empty_list(const words::ListKind& kind, const Json& report) {
  net::HttpResponse response = error_response(
      {"bad_request",
       "The list has no entry that can be read, so nothing was stored. Give one a line, such as \"{example}\"",
       {{"example", kind.example}}});
  Json body = Json::parse(response.body);
  for (const char* field : {"problems", "skipped", "columns", "roles"}) body[field] = report.at(field);
  response.body = json_response(body).body;
  return response;
}

struct ListToSave {
  std::optional<store::ListRow> row;  // none if the answer is a refusal
  net::HttpResponse answer;
};

ListToSave read_to_save(store::Database& db, const words::OwnedLists& owned, const std::string& name,
                        const SentList& sent) {
  const auto before = sent.is_bare_file() ? owned.find(db, name) : std::nullopt;
  words::List list =
      sent.read(*owned.kind, before ? words::source_in(*before).corrections : std::vector<latin::Correction>());
  list.name = name;
  const Json report = report_with_name(*owned.kind, list);
  if (list.reading.words.empty()) return {std::nullopt, refusal_of_empty_list(*owned.kind, report)};
  return {words::row_of(owned.owner, *owned.kind, list), json_response(report)};
}

void preview_list(const ListRoute& route, Context& context, Call& call) {
  context.runtime.in_background(
      [&kind = route.kind, sent = SentList(call)] { return json_response(kind.report_on(sent.read(kind))); },
      call.responder.sender());
}

void get_list(const ListRoute& route, Context& context, Call& call) {
  static constexpr auto owners = std::to_array<std::string_view>({"teacher", "server"});
  words::OwnedLists owned = lists_in(route, context, call);
  const Json query = call.query;
  // A teacher may read what their classes can play.
  if (route.whose == Whose::teacher && Fields::of_request(query).choice("owner", owners) == 1) {
    owned.owner = store::ListOwner::server();
  }
  call.responder.send_from_database(
      [owned, name = list_name_in(route, call), search = call.query_or("search", "")](store::Database& db) {
        Json report = report_with_name(*owned.kind, words::list_in(owned.named(db, name)));
        if (!search.empty()) keep_words_with(search, report);
        return json_response(report);
      });
}

void get_list_text(const ListRoute& route, Context& context, Call& call) {
  call.responder.send_from_database([owned = lists_in(route, context, call), name = list_name_in(route, call)](
                                        store::Database& db) { return text_response(owned.named(db, name).text); });
}

void put_list(const ListRoute& route, Context& context, Call& call) {
  auto read = [owned = lists_in(route, context, call), name = list_name_in(route, call),
               sent = SentList(call)](store::Database& db) { return read_to_save(db, owned, name, sent); };
  context.store.read(std::move(read), [route, &context, call](std::future<ListToSave> work) {
    call.responder.run_or_refuse([&] {
      ListToSave list = work.get();
      if (!list.row) return call.responder.send(std::move(list.answer));
      // The class may have been erased meanwhile.
      call.responder.change_database(
          [owned = lists_in(route, context, call), row = std::move(*list.row)](store::Database& db) {
            owned.save(db, row);
          },
          [responder = call.responder, answer = std::move(list.answer)] { responder.send(answer); });
    });
  });
}

void remove_list(const ListRoute& route, Context& context, Call& call) {
  const auto removed = std::make_shared<store::ListRow>();  // filled on the writer thread
  auto remove = [owned = lists_in(route, context, call), name = list_name_in(route, call),
                 removed](store::Database& db) { *removed = owned.remove(db, name); };
  call.responder.change_database(std::move(remove), [route, &context, call, removed]() mutable {
    if (route.whose == Whose::school_class) return send_class(context, call, class_in(context, call)->id);
    if (route.whose == Whose::teacher) return get_teachers_lists(context, call);
    context.runtime.in_background(
        [&kind = route.kind, removed] { return json_response(report_with_name(kind, words::list_in(*removed))); },
        call.responder.sender());
  });
}

void copy_list(const ListRoute& route, Context& context, Call& call) {
  const Json body = body_of(call);
  const Fields fields = Fields::of_request(body);
  const school::TeacherPtr colleague = context.school.teachers().named(fields.required_text("to"));
  if (!takes_copies(*colleague)) {
    throw Refusal("not_found", "{teacher} has no key to this server, and cannot be given a list.",
                  {{"teacher", colleague->name}});
  }
  auto copy = [from = lists_in(route, context, call), name = list_name_in(route, call),
               to = words::OwnedLists{store::ListOwner::teacher(colleague->id), &route.kind},
               new_name = name_field(fields, words::max_list_name)](store::Database& db) {
    store::ListRow list = from.named(db, name);
    const std::string copys_name = new_name.value_or(list.head.name);
    to.add_copy(db, std::move(list), copys_name);
  };
  call.responder.change_database(std::move(copy), [call] { send_done(call); });
}

}  // namespace

Routes list_routes() {
  using namespace std::string_literals;
  Routes all;
  const auto add_lists = [&all](const std::string& path, Access access, const ListRoute& about) {
    all.emplace_back("GET", path + "/{name}", access, std::bind_front(get_list, about));
    all.emplace_back("PUT", path + "/{name}", access, std::bind_front(put_list, about));
    all.emplace_back("DELETE", path + "/{name}", access, std::bind_front(remove_list, about));
  };
  const ListRoute servers{Whose::server, words::vocabularies};
  add_lists("/api/v1/admin/vocabularies", Access::admin, servers);
  all.emplace_back("GET", "/api/v1/admin/vocabularies/{name}/text", Access::admin,
                   std::bind_front(get_list_text, servers));
  for (const auto& [kind, one, many] : {std::tuple(&words::vocabularies, "vocabulary"s, "vocabularies"s),
                                        std::tuple(&words::target_lists, "target-list"s, "target-lists"s)}) {
    const ListRoute teachers{Whose::teacher, *kind};
    add_lists("/api/v1/classes/{class}/" + many, Access::teacher_of_class, {Whose::school_class, *kind});
    add_lists("/api/v1/teacher/" + many, Access::teacher, teachers);
    all.emplace_back("POST", "/api/v1/teacher/" + many + "/{name}/copy", Access::teacher,
                     std::bind_front(copy_list, teachers));
    all.emplace_back("POST", "/api/v1/teacher/previews/" + one, Access::teacher,
                     std::bind_front(preview_list, teachers));
  }
  return all;
}

}  // namespace ludus::api

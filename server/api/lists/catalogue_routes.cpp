#include <set>

#include "server/api/lists/built_in_list.hpp"
#include "server/api/lists/catalogue.hpp"
#include "server/api/routes.hpp"
#include "server/words/lists/owned_lists.hpp"

namespace ludus::api {
namespace {

// The list's name, and those fields of its summary.
Json name_with(const store::ListHead& list, std::initializer_list<const char*> fields) {
  const Json summary = Json::parse(list.summary);
  Json shown = {{"name", list.name}};
  for (const char* field : fields) shown[field] = summary.at(field);
  return shown;
}

Json library_item(const store::ListHead& list) {
  Json item = name_with(list, {"entries", "problems", "chapters"});
  item.update({{"kind", list.kind},
               {"owner", list.owner.kind},
               {"class", list.owner.is_class() ? Json(list.owner.id) : Json()}});
  return item;
}

Json colleagues_of(const std::string& teacher, const school::Teachers& teachers) {
  std::set<std::pair<std::string, std::string>> by_name;
  for (const auto& [id, other] : teachers.all()) {
    if (id != teacher && takes_copies(*other)) by_name.emplace(other->name, id);
  }
  Json colleagues = Json::array();
  for (const auto& [name, id] : by_name) colleagues.push_back({{"id", id}, {"name", name}});
  return colleagues;
}

void get_vocabularies(Context& /*context*/, Call& call) {
  const auto read = [](store::Database& db) {
    Json lists = Json::array();
    for (const store::ListHead& list : words::catalogue_of(db, std::array{store::ListOwner::server()})) {
      lists.push_back(name_with(list, {"entries", "nouns", "adjectives", "verbs", "macrons", "chapters"}));
    }
    return json_response({{"vocabularies", std::move(lists)}, {"built_in", summary_of_built_in_list()}});
  };
  call.responder.send_from_database(read, Pool::queries);
}

}  // namespace

// The admin token acts for the server's own teacher, who needs no key.
bool takes_copies(const store::TeacherRow& teacher) { return teacher.key_hash || teacher.id == school::own_teacher; }

void get_teachers_lists(Context& context, Call& call) {
  const std::string& teacher = call.caller.teacher;
  std::vector owners{store::ListOwner::teacher(teacher)};
  for (const auto& [id, one] : context.school.classes().all()) {
    if (one->teacher == teacher) owners.push_back(store::ListOwner::school_class(id));
  }
  owners.push_back(store::ListOwner::server());
  call.responder.send_from_database(
      [owners, colleagues = colleagues_of(teacher, context.school.teachers())](store::Database& db) {
        Json lists = Json::array();
        for (const store::ListHead& list : words::catalogue_of(db, owners)) lists.push_back(library_item(list));
        return json_response({{"lists", std::move(lists)}, {"colleagues", colleagues}});
      });
}

Json lists_of_class(store::Database& database, const store::ClassRow& school_class) {
  Json fields = {{"vocabularies", Json::array()}, {"target_lists", Json::array()}, {"library", Json::array()}};
  std::set<std::pair<std::string, std::string>> met;
  for (const store::ListHead& list :
       words::catalogue_of(database, words::owners_for_class(school_class.id, school_class.teacher))) {
    if (met.emplace(list.kind, list.key).second) fields["library"].push_back(library_item(list));
    if (!list.owner.is_class()) continue;
    fields[list.kind == words::vocabularies.id ? "vocabularies" : "target_lists"].push_back(
        name_with(list, {"entries"}));
  }
  return fields;
}

Routes catalogue_routes() {
  return {
      {"GET", "/api/v1/vocabularies", Access::anybody, get_vocabularies},
      {"GET", "/api/v1/vocabularies/built-in", Access::anybody, get_built_in_list},
      {"GET", "/api/v1/teacher/lists", Access::teacher, get_teachers_lists},
  };
}

}  // namespace ludus::api

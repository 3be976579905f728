#include "server/school/people/teachers.hpp"

#include "common/random/token.hpp"
#include "common/text/unicode.hpp"
#include "protocol/refusal.hpp"
#include "server/store/erased_ids.hpp"

namespace ludus::school {

std::string new_id() { return new_token().substr(0, 12); }

Teachers::Teachers(store::Store& store) : store_(store), registry_(store) {
  for (const store::TeacherRow& row : store::load_teachers(store.database())) registry_.load(row.id, row);
  if (registry_.find(own_teacher)) return;
  const store::TeacherRow own{.id = own_teacher, .name = "Teacher"};
  store::save_teacher(store.database(), own);
  registry_.load(own.id, own);
}

TeacherPtr Teachers::with_key(std::string_view key) const {
  const std::string hash = hash_token(key);
  for (const auto& [id, teacher] : all()) {
    if (teacher->key_hash == hash) return teacher;
  }
  return nullptr;
}

TeacherPtr Teachers::named(std::string_view id) const {
  TeacherPtr teacher = registry_.find(id);
  if (!teacher) throw Refusal("not_found", "There is no teacher \"{teacher}\".", {{"teacher", excerpt(id)}});
  return teacher;
}

TeacherPtr Teachers::add(const std::string& name, std::string_view key) {
  if (all().size() >= max_teachers) {
    throw Refusal("limit_reached", "The server has its limit of {limit} teachers.", {{"limit", max_teachers}});
  }
  return save({new_id(), name, hash_token(key)});
}

TeacherPtr Teachers::rename(std::string_view id, const std::string& name) {
  store::TeacherRow teacher = *named(id);
  teacher.name = name;
  return save(teacher);
}

TeacherPtr Teachers::set_key(std::string_view id, std::optional<std::string_view> key) {
  store::TeacherRow teacher = *named(id);
  if (teacher.key_hash) {
    // No restore may bring the old key back.
    store::ErasedIds revoked;
    revoked.add(store::ErasedIds::keys, *teacher.key_hash);
    store_.erase([revoked](store::Database& db) { revoked.add_to(db); });
  }
  teacher.key_hash = key ? std::optional(hash_token(*key)) : std::nullopt;
  return save(teacher);
}

TeacherPtr Teachers::save(const store::TeacherRow& teacher) {
  return registry_.put(teacher.id, teacher, [teacher](store::Database& db) { store::save_teacher(db, teacher); });
}

}  // namespace ludus::school

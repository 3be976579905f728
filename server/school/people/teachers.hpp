#pragma once

#include "server/store/classes.hpp"
#include "server/store/stored.hpp"

namespace ludus::school {

inline constexpr size_t max_teachers = 2000;

// The server prints this teacher's link, and the admin token acts for them.
inline constexpr const char* own_teacher = "own";

using TeacherPtr = std::shared_ptr<const store::TeacherRow>;

class Teachers {
 public:
  explicit Teachers(store::Store& store);

  const auto& all() const { return registry_.all(); }
  TeacherPtr with_key(std::string_view key) const;  // null if there is none

  // These throw a Refusal. A name has been checked.
  TeacherPtr named(std::string_view id) const;
  TeacherPtr add(const std::string& name, std::string_view key);
  TeacherPtr rename(std::string_view id, const std::string& name);
  TeacherPtr set_key(std::string_view id, std::optional<std::string_view> key);

 private:
  TeacherPtr save(const store::TeacherRow& teacher);

  store::Store& store_;
  store::Registry<store::TeacherRow> registry_;
};

// Makes the id of a teacher, a class or a pupil.
std::string new_id();

}  // namespace ludus::school

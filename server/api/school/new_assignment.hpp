#pragma once

#include "server/api/http.hpp"

namespace ludus::api {

inline constexpr size_t max_assignment_title = 60;
inline constexpr size_t max_further_classes = 20;

// A teacher's request to set homework.
struct NewAssignment {
  store::AssignmentRow row;  // with no class and no options yet
  Json options = Json::object();
  bool aims_at_weak_forms = false;
  std::vector<std::string> classes;  // each once, and the path's first
};

// All of these throw a Refusal.
NewAssignment read_new_assignment(const Call& call);
std::optional<std::string> title_field(const Fields& fields);
std::optional<WallTime> due_field(const Fields& fields);

}  // namespace ludus::api

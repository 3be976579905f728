#include "server/school/practice/agenda.hpp"

#include <algorithm>
#include <map>

namespace ludus::school {

Agenda::Agenda(const Course& course, const Memory& memory, WallTime now) {
  std::multimap<double, const std::string*> by_recall;
  std::vector<std::string> never_met;
  for (const std::string& skill : course.skills()) {
    const Memory::Trace* trace = memory.find(skill);
    if (trace && trace->state) {
      by_recall.emplace(trace->recall_at(now), &skill);
    } else if (trace || course.introduces(skill)) {
      (trace ? never_asked : never_met).push_back(skill);
    }
  }
  std::ranges::move(never_met, std::back_inserter(never_asked));
  for (const auto& [recall, skill] : by_recall)
    (memory.find(*skill)->is_due(now) ? due : not_yet_due).push_back(*skill);
}

std::vector<std::string> Agenda::next_practice() const {
  std::vector<std::string> asked;
  const auto take = [&asked](std::span<const std::string> skills, size_t most = questions_in_a_practice) {
    std::ranges::copy(skills.first(std::min({skills.size(), most, questions_in_a_practice - asked.size()})),
                      std::back_inserter(asked));
  };
  take(due, questions_in_a_practice - std::min(places_kept_for_new, never_asked.size()));
  take(never_asked, most_new_in_a_practice);
  take(not_yet_due);
  // A beginner has too little to fill a practice, and is asked it the other way round too.
  take(std::vector(asked));
  return asked;
}

}  // namespace ludus::school

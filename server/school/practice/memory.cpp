#include "server/school/practice/memory.hpp"

#include <algorithm>

namespace ludus::school {
namespace {

constexpr double desired_retention = 0.9;
constexpr double recall_of_what_is_known = 0.85;

// FSRS wants a mistake asked again within seconds, and the game has seen to that.
constexpr std::chrono::hours rest_after_a_test{1};

// The clock may have been put back.
double days_between(WallTime earlier, WallTime later) {
  return std::max(0.0, std::chrono::duration<double, std::chrono::days::period>(later - earlier).count());
}

}  // namespace

double Memory::Trace::recall_at(WallTime time) const {
  return state ? fsrs::retrievability(*state, days_between(tested, time)) : 0;
}

bool Memory::Trace::is_due(WallTime now) const {
  return state && now - tested >= rest_after_a_test && recall_at(now) < desired_retention;
}

bool Memory::Trace::is_known(WallTime now) const {
  return recall_at(now + std::chrono::weeks(1)) >= recall_of_what_is_known;
}

// Only the grades `good` and `again` are given, since only speed could tell the others.
void Memory::note_attempt(std::string_view kind, std::span<const std::string> skills, WallTime at) {
  if (skills.empty()) return;
  for (const std::string& skill : skills) note_meeting(skill);

  if (kind == "right") {
    for (auto skill = skills.begin(); skill != skills.end(); ++skill) {
      if (std::find(skills.begin(), skill, *skill) == skill) review(*skill, fsrs::Grade::good, at);
    }
  } else if (kind == "wrong") {
    // A wrong match does not say which of its skills failed. The shakiest takes the blame, and practice then asks it.
    const auto recall_of = [&](const std::string& skill) { return traces_.at(skill).recall_at(at); };
    review(*std::ranges::min_element(skills, {}, recall_of), fsrs::Grade::again, at);
  }
}

const Memory::Trace* Memory::find(const std::string& skill) const {
  const auto found = traces_.find(skill);
  return found == traces_.end() ? nullptr : &found->second;
}

void Memory::review(const std::string& skill, fsrs::Grade grade, WallTime at) {
  Trace& trace = traces_[skill];
  trace.state = trace.state ? fsrs::after_review(*trace.state, days_between(trace.tested, at), grade)
                            : fsrs::after_first_review(grade);
  trace.tested = at;
}

}  // namespace ludus::school

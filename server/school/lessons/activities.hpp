#pragma once

#include "server/runtime/slow_request.hpp"
#include "server/school/lessons/preparation.hpp"
#include "server/school/lessons/usher.hpp"

namespace ludus::school {

// Starts, lengthens, leads and ends the games of a lesson. Its requests throw a Refusal.
class Activities {
 public:
  Activities(Lessons& lessons, Classes& classes, const Usher& usher)
      : lessons_(lessons), classes_(classes), usher_(usher) {}

  SlowRequest start(LessonPtr asked_in, NewActivity request) const;
  void add_time(const Lesson& lesson, std::chrono::seconds more) const;
  void step_on(const Lesson& lesson, size_t from) const;
  void end(const Lesson& lesson) const;

  std::set<std::string> pending_proposals(const Lesson& lesson) const;

 private:
  void require_ready(const Lesson& lesson) const;
  void seat_everybody(const Lesson& before, Activity activity, const games::Library& library,
                      const games::Event& prepared) const;

  Lessons& lessons_;
  Classes& classes_;
  const Usher& usher_;
};

}  // namespace ludus::school

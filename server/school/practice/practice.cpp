#include "server/school/practice/practice.hpp"

#include "server/games/catalogue.hpp"
#include "server/games/game_type.hpp"

namespace ludus::school {

Json practice_options(store::Database& /*database*/, const Learner& learner) {
  return with_syllabus(games::game_named(practice_game).description(), Json::object(), learner.school_class);
}

LearnersProgress progress_of(store::Database& /*database*/, const Learner& /*learner*/) { return {}; }

}  // namespace ludus::school

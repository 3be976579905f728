#include "server/school/homework/own_deal.hpp"

#include "server/games/catalogue.hpp"
#include "server/games/game_type.hpp"
#include "server/store/homework.hpp"
#include "server/store/last_asked.hpp"

namespace ludus::school {
namespace {

// Games are dealt from the lists as they now are, so that a correction reaches homework that is already set.
void deal_to_one(store::Database& database, const Learner& learner, const games::GameType& type, const Json& options,
                 PreparedHomework& prepared) {
  prepared.library = learner.words.library_for(database, options);
  if (prepared.assignment) {
    prepared.library =
        prepared.library.with_last_asked(store::load_last_asked(database, {prepared.assignment->id, learner.pupil}));
  }
  prepared.options = type.checked(type.read(options), prepared.library);
  const std::function<games::Event()> preparation = type.preparation(prepared.options, prepared.library);
  prepared.deal =
      type.deal(prepared.options, 1, prepared.library, {}, preparation ? preparation() : games::Event()).event;
}

store::AssignmentRow assignment_to_play(store::Database& database, const Learner& learner, int64_t id) {
  const auto assignment = store::find_assignment(database, learner.school_class.id, id);
  if (!assignment || assignment->year != learner.school_class.year) {
    throw Refusal("not_found", "Your class has no such homework. Your teacher may have taken it back.");
  }
  if (store::count_homework_games(database, {id, learner.pupil}, {}) >= max_games_of_an_assignment) {
    throw Refusal("limit_reached", "You have begun {limit} games of this homework, the most allowed.",
                  {{"limit", max_games_of_an_assignment}});
  }
  return *assignment;
}

void require_practice_left(store::Database& database, const Learner& learner) {
  const store::Work work{store::find_practice(database, learner.school_class.id), learner.pupil};
  if (store::count_homework_games(database, work, learner.now - std::chrono::days(1)) < max_practices_in_a_day) return;
  throw Refusal("limit_reached", "You have begun {limit} practices in a day. Come back tomorrow.",
                {{"limit", max_practices_in_a_day}});
}

}  // namespace

PreparedHomework prepare_homework(store::Database& database, const Learner& learner,
                                  std::optional<int64_t> assignment) {
  PreparedHomework prepared{.library = games::Library::built_in()};
  if (assignment) {
    prepared.assignment = assignment_to_play(database, learner, *assignment);
  } else {
    require_practice_left(database, learner);
  }
  try {
    deal_to_one(database, learner, games::game_named(assignment ? prepared.assignment->game : practice_game),
                assignment ? Json::parse(prepared.assignment->options) : practice_options(database, learner), prepared);
  } catch (const Refusal& refusal) {
    throw Refusal("bad_option", "This cannot be played just now. Tell your teacher: {cause}",
                  {{"cause", refusal.what()}});
  }
  return prepared;
}

}  // namespace ludus::school

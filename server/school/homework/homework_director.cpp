#include "server/school/homework/homework_director.hpp"

#include "server/school/lessons/attempt_rows.hpp"
#include "server/school/practice/practice.hpp"

namespace ludus::school {
namespace {

const char* homework_farewell(rooms::LeaveReason reason) {
  if (reason == rooms::LeaveReason::moved) return "You have gone on with this game at another device.";
  return reason == rooms::LeaveReason::closed ? "This game has been closed." : "Your work has been saved.";
}

constexpr rooms::Customs homework_customs{.pool = Pool::school, .binds_players = false, .farewell = homework_farewell};

}  // namespace

HomeworkDirector::HomeworkDirector(rooms::Room& directed) : Director(directed, homework_customs) {}

void HomeworkDirector::append_shared_fields(std::string& text, const rooms::RoomState& state) const {
  const HomeworkFacts& shown = state.seating->notes.as<HomeworkNotes>().facts;
  const games::Options& options = state.seating->options;
  append_fields(text, "board", options.board().id, "ranked", false);
  append_fields(text, "unranked_reason", std::string_view("Homework and practice are not ranked."));
  append_fields(text, "host_name", shown.teacher_name, "host", Json(), "hosting", false, "private", true);
  std::string own = "{";
  append_fields(own, "assignment", shown.assignment, "title", shown.title);
  if (shown.assignment) {
    append_fields(own, "goal", shown.goal, "goal_text", goal_text(shown.goal, options.game()));
  } else {
    append_fields(own, "goal", Json(), "goal_text", Json());
  }
  append_fields(text, "homework", JsonText{own += '}'});
}

void HomeworkDirector::append_result_fields(std::string& text, const rooms::RoomState& state,
                                            games::Seat /*seat*/) const {
  append_fields(text, "ranked", false, "board", state.seating->options.board().id, "board_rank", Json());
}

void HomeworkDirector::read_notes(const Json& stored, rooms::Seating& seating) const {
  seating.notes = HomeworkNotes(stored.at("homework").get<HomeworkFacts>());
  seating.read_notes_of_occupants<SeatedPupil>(stored);
}

void HomeworkDirector::write_for_work(std::function<void(store::Database&, const store::Work&)> write) const {
  room().services().store.write([write = std::move(write), kept = facts(), doer = pupil()](store::Database& db) {
    write(db, {kept.assignment ? *kept.assignment
                               : store::practice_of_class(db, kept.class_id, practice_game, kept.dealt()),
               doer});
  });
}

// Game time stands still while the pupil is away, and a tab that is left open earns one minute at most.
void HomeworkDirector::count_time() {
  const games::GameTime now = room().clock().game_time();
  const rooms::Pace& pace = room().working().timing.pace(0);
  const games::GameTime longest = pace.stretch(longest_thought).value_or(4 * longest_thought);
  unsaved_time_ += std::min(now - std::exchange(last_try_, now), longest);
}

void HomeworkDirector::on_commit(const rooms::Change& change) {
  if (!room().seating().is_open) return;
  if (change.replaces_game()) {
    return write_for_work([game = room().seating().game_id, dealt = facts().dealt()](auto& db, const auto& work) {
      store::begin_homework_game(db, work, game, dealt);
    });
  }
  for (store::AttemptRow& row : attempt_rows(room(), change.events)) {
    write_for_work([row = std::move(row)](store::Database& db, const store::Work& work) mutable {
      row.assignment = work.assignment;
      store::save_attempt(db, row);
    });
  }
  if (change.finished.empty()) return;
  if (room().working().game->result(0)->outcome == games::Outcome::gave_up) write_skip();
  count_time();
  write_step();
}

// Or else a pupil could end the game at each question that they do not know, and keep a full mark.
void HomeworkDirector::write_skip() const {
  const games::Description& game = room().seating().options.game();
  if (!facts().assignment || !asks_questions(game)) return;
  const store::AttemptRow row{.pupil = pupil(),
                              .game = game.id,
                              .kind = "skipped",
                              .skills = "[]",
                              .forms = "[]",
                              .fails = "[]",
                              .at = room().services().runtime.wall_time(),
                              .assignment = *facts().assignment,
                              .device = occupant().player->id,
                              .game_id = room().seating().game_id};
  room().services().store.write([row](store::Database& db) { store::save_attempt(db, row); });
}

void HomeworkDirector::after_action(games::Seat /*seat*/, const games::Decision& /*decision*/) {
  if (is_running()) write_step();
}

// A game in which the pupil only let the clock run out is no game, and takes no time.
void HomeworkDirector::write_step() {
  const games::Game& game = *room().working().game;
  const games::Progress progress = game.progress(0);
  const std::optional<games::Result> result = game.result(0);
  const bool is_idle = result && progress.done + progress.mistakes == 0;
  const games::GameTime time = std::exchange(unsaved_time_, {});
  const store::HomeworkStep step{
      .game = room().seating().game_id,
      .at = room().services().runtime.wall_time(),
      .active_time = is_idle ? Millis() : time,
      .found = asks_questions(room().seating().options.game()) ? 0 : static_cast<int64_t>(progress.done),
      .is_finished = result && result->outcome == games::Outcome::finished && !is_idle};
  room().services().store.write([step](store::Database& db) { store::save_homework_step(db, step); });
  update_mark();
}

void HomeworkDirector::update_mark() {
  if (!facts().assignment) return;
  const auto push = std::make_shared<std::string>();  // filled on the writer thread
  write_for_work([push, class_id = facts().class_id, now = room().services().runtime.wall_time()](
                     store::Database& db, const store::Work& work) {
    const auto assignment = store::find_assignment(db, class_id, work.assignment);
    if (!assignment) return;
    append_fields(*push += '{', "type", std::string_view("mark"), "assignment", work.assignment);
    append_fields(*push, "mark", mark_of(store::update_mark(db, work), assignment->due, now));
    *push += '}';
  });
  room().services().store.when_settled([this, kept = room().shared_from_this(), push](bool stored) {
    const rooms::PlayerPtr player = stored ? room().stored().seating->first_connected() : nullptr;
    if (player && !push->empty() && std::exchange(told_mark_, *push) != *push) player->link->push(*push);
  });
}

void HomeworkDirector::on_stored(const rooms::Change& change) {
  if (change.seating) told_mark_.clear();
}

bool HomeworkDirector::has_outlived_its_use() const {
  if (occupant().is_connected()) return false;
  if (!is_running()) return occupant().left || room().clock().time_unattended() >= life_of_a_finished_game;
  const Millis life = facts().assignment ? Millis(life_of_a_homework_game) : life_of_a_practice;
  return room().services().runtime.wall_time() - facts().dealt() >= life &&
         room().clock().time_unattended() >= life_of_a_finished_game;
}

void HomeworkDirector::tick() {
  if (occupant().is_connected()) room().clock().note_attendance();
  if (has_outlived_its_use()) room().close(rooms::LeaveReason::closed);
}

}  // namespace ludus::school

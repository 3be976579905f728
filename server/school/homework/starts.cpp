#include "server/school/homework/starts.hpp"

namespace ludus::school {
namespace {

// It reads only when all earlier writes have settled, so that it misses no answer and no deletion.
Awaited<PreparedHomework> deal_on_pool(rooms::Services& services, const ClassPtr& school_class,
                                       const std::string& pupil, std::optional<int64_t> assignment) {
  auto work = [school_class, pupil, assignment, words = ClassWords(services.words, *school_class),
               now = services.runtime.wall_time()](store::Database& db) {
    return prepare_homework(db, {*school_class, words, pupil, now}, assignment);
  };
  return Awaited<PreparedHomework>([&store = services.store, work = std::move(work)](const auto& done) {
    store.when_settled([&store, work, done](bool) { store.read(work, done); });
  });
}

rooms::Occupant occupant_for(const rooms::PlayerPtr& player, const SchoolClass& school_class, const Pupil& pupil) {
  SeatedPupil notes;
  notes.pupil = pupil.id;
  return {.player = player, .name = school_class.shown_name(pupil), .notes = std::move(notes)};
}

void add_change_of_pace(games::Events& events, const Pupil& pupil, const rooms::Pace& before) {
  if (pace_of(pupil) != before) events.push_back(rooms::Timing::pace_event(0, pace_of(pupil)));
}

// From one game of homework to the next, the client is sent no `left` in between.
void leave_for_homework(const rooms::Player& player) {
  rooms::Room* room = player.room;
  if (!room) return;
  if (!HomeworkDirector::directs(*room)) return room->leave(player);
  rooms::Seating rest = room->seating();
  rest.release(player);
  room->reseat(std::move(rest));
}

}  // namespace

CardPtr require_card(const Cards& cards, const rooms::Player& player) {
  CardPtr card = cards.of_player(player.id);
  if (!card) throw Refusal("no_card", "Sign in with the code on your card first.");
  return card;
}

SlowRequest HomeworkStarts::start(rooms::PlayerPtr player, std::optional<int64_t> assignment) const {
  std::optional<PreparedHomework> prepared;
  for (;;) {
    const CardPtr card = require_card(cards_, *player);
    rooms::require_not_in_a_game(*player);
    if (HomeworkDirector* game = homework_.running_game(card->pupil, assignment))
      co_return take_up(*game, player, *card);
    if (prepared) co_return begin(std::move(*prepared), player, *card);

    const ClassPtr school_class = classes_.named(card->class_id);
    const int64_t deletions = homework_.deletions();
    auto dealing = deal_on_pool(homework_.services(), school_class, card->pupil, assignment);
    std::future<PreparedHomework> outcome = co_await dealing;

    if (!player->link) throw Refusal("hello_first", "The connection has closed.");
    const bool is_still_good = require_card(cards_, *player)->pupil == card->pupil &&
                               classes_.named(card->class_id)->year == school_class->year &&
                               homework_.deletions() == deletions;
    if (is_still_good) prepared = outcome.get();
  }
}

void HomeworkStarts::take_up(HomeworkDirector& game, const rooms::PlayerPtr& player, const Card& card) const {
  rooms::Room& room = game.room();
  if (player->room != &room) leave_for_homework(*player);
  const ClassPtr school_class = classes_.named(card.class_id);
  const Pupil& pupil = school_class->pupil(card.pupil);
  rooms::Seating seating = room.seating();
  seating.seats = {occupant_for(player, *school_class, pupil)};
  games::Events events;
  // A pace cannot be changed once the usual time has run out.
  if (!room.working().timing.is_time_up()) add_change_of_pace(events, pupil, room.working().timing.pace(0));
  room.reseat(std::move(seating), std::move(events), rooms::LeaveReason::moved);
  game.update_mark();
}

void HomeworkStarts::begin(PreparedHomework prepared, const rooms::PlayerPtr& player, const Card& card) const {
  const ClassPtr school_class = classes_.named(card.class_id);
  const Pupil& pupil = school_class->pupil(card.pupil);
  HomeworkFacts facts{.class_id = card.class_id,
                      .teacher_name = teachers_.named(school_class->teacher)->name,
                      .title = "Practice",
                      .dealt_at = homework_.services().runtime.wall_time().time_since_epoch().count()};
  if (const auto& assignment = prepared.assignment) {
    facts.assignment = assignment->id;
    facts.title = assignment->title;
    facts.goal = assignment->goal;
  }

  leave_for_homework(*player);
  rooms::Room& room = homework_.add_room(card.pupil, facts.assignment);
  HomeworkDirector& game = HomeworkDirector::of(room);
  if (needs_its_list_in_play(prepared.options)) game.use_library(std::move(prepared.library));
  games::Events events{std::move(prepared.deal)};
  add_change_of_pace(events, pupil, {});
  room.begin_game({.director = HomeworkDirector::name,
                   .options = prepared.options,
                   .is_open = true,
                   .seats = {occupant_for(player, *school_class, pupil)},
                   .round = 1,
                   .notes = HomeworkNotes(std::move(facts))},
                  std::move(events));
  room.clock().save();
  game.update_mark();
}

}  // namespace ludus::school

#include "server/school/lessons/activities.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "common/random/draw.hpp"
#include "server/games/game_type.hpp"

namespace ludus::school {
namespace {

Awaited<PreparedActivity> prepare_on_pool(rooms::Services& services, const ClassPtr& school_class,
                                          const NewActivity& request) {
  return services.store.reading(
      [school_class, request, words = ClassWords(services.words, *school_class)](store::Database& db) {
        return prepare_activity(db, words, *school_class, request);
      });
}

// A deal that was fixed piece by piece says nothing of what the class has been taught.
std::optional<std::string> options_to_keep(const Activity& activity) {
  Json options = activity.options.json();
  options.erase("seed");
  if (options != activity.options.without_secrets().json()) return std::nullopt;
  return to_text(options);
}

store::ActivityRow row_of_activity(const Lesson& lesson, const Activity& activity, WallTime now) {
  const games::Options& options = activity.options;
  store::ActivityRow row{lesson.id, activity.number,          options.game().id, activity.title(), options.board().unit,
                         now,       options_to_keep(activity)};
  if (!options.why_unranked()) row.board = options.board().id;
  row.settings = options.settings();
  if (!row.settings.empty()) row.settings_text = fmt::format("{}", fmt::join(options.type().phrases(options), " · "));
  return row;
}

// It makes as few tables as will do, and as even as can be. So none has a single player, unless there is only one.
std::vector<std::vector<rooms::Occupant>> split_into_tables(std::vector<rooms::Occupant> pupils, size_t most) {
  std::vector<std::vector<rooms::Occupant>> tables((pupils.size() + most - 1) / most);
  if (tables.size() > 1) {
    Random random = Random::unpredictable();
    shuffle(pupils, random);
  }
  for (size_t place = 0; place < pupils.size(); ++place)
    tables[place % tables.size()].push_back(std::move(pupils[place]));
  return tables;
}

}  // namespace

void Activities::require_ready(const Lesson& lesson) const {
  const LessonRooms its = lessons_.rooms_of(lesson);
  if (its.is_class_playing()) throw Refusal("already_started", "A game is running. End it first.");
  if (std::ranges::none_of(its.present(), &LessonSeat::is_connected)) {
    throw Refusal("no_players", "No pupil is here yet. Show the class the code.");
  }
}

SlowRequest Activities::start(LessonPtr asked_in, NewActivity request) const {
  require_ready(*asked_in);
  request.options = games::with_lesson_defaults(request.type->description(), request.options);
  auto preparing = prepare_on_pool(lessons_.services(), classes_.named(asked_in->class_id), request);
  std::future<PreparedActivity> outcome = co_await preparing;

  const LessonPtr lesson = lessons_.still_open(*asked_in);
  require_ready(*lesson);
  const PreparedActivity prepared = outcome.get();
  Activity activity{lesson->activity ? lesson->activity->number + 1 : 1, prepared.options};
  activity.adjustments = prepared.adjustments;
  if (needs_its_list_in_play(activity.options)) activity.library = prepared.library;
  seat_everybody(*lesson, std::move(activity), prepared.library, prepared.deal);
}

void Activities::seat_everybody(const Lesson& before, Activity activity, const games::Library& library,
                                const games::Event& prepared) const {
  const LessonRooms its = lessons_.rooms_of(before);
  std::vector<rooms::Occupant> here;
  rooms::Seating offline = usher_.seating_for(before, 0);
  for (const LessonSeat& seat : its.present()) {
    (seat.is_connected() ? here : offline.seats)
        .push_back(new_occupant(before, seat.occupant().player, seat.occupant().name, seat.pupil()));
  }
  auto seats = split_into_tables(std::move(here), activity.options.game().max_seats);

  // Every table is dealt before anything changes, since a deal can be refused.
  games::UsedWords marks = *classes_.named(before.class_id)->marks;
  std::vector<games::Deal> deals;
  for (const auto& table : seats) {
    follow_deal(marks, deals.emplace_back(
                           activity.options.type().deal(activity.options, table.size(), library, marks, prepared)));
  }

  for (const games::Deal& deal : deals) classes_.mark(before.class_id, deal);
  lessons_.services().store.write([row = row_of_activity(before, activity, lessons_.now())](store::Database& db) {
    store::save_activity(db, row);
  });
  Lesson changed = before;
  for (const LessonSeat& seat : its.all_seats()) {
    if (changed.attendees.contains(seat.pupil())) changed.attendees.at(seat.pupil()).is_new = false;
  }
  changed.earlier_proposals = pending_proposals(before);
  changed.is_paused = false;
  activity.goal = std::exchange(changed.grouping.next_goal, 0);
  activity.tables = std::ssize(seats);
  changed.activity = std::move(activity);
  for (rooms::Room* table : its.tables()) table->close(rooms::LeaveReason::onward);
  its.hall().reseat(std::move(offline));
  const LessonPtr lesson = lessons_.save(std::move(changed));
  for (size_t table = 0; table < seats.size(); ++table) {
    usher_.open_table(*lesson, static_cast<int64_t>(table) + 1, std::move(seats[table]), std::move(deals[table].event));
  }
}

void Activities::end(const Lesson& lesson) const {
  const LessonRooms its = lessons_.rooms_of(lesson);
  its.require_anybody_playing();
  for (rooms::Room* table : its.tables()) table->apply(table->working().withdrawals(table->working().playing));
}

void Activities::add_time(const Lesson& lesson, std::chrono::seconds more) const {
  const LessonRooms its = lessons_.rooms_of(lesson);
  if (!its.is_class_playing()) throw Refusal("not_playing", "Time can be added only while the class is playing.");
  if (!its.has_time_limit()) throw Refusal("no_time_limit", "This game has no time limit. It runs until you end it.");
  for (rooms::Room* table : its.tables()) {
    if (table->working().time_limit()) table->apply({rooms::Timing::more_time_event(more)});
  }
}

void Activities::step_on(const Lesson& lesson, size_t from) const {
  const LessonRooms its = lessons_.rooms_of(lesson);
  its.require_anybody_playing();
  if (!lesson.activity->is_led()) throw Refusal("not_playing", "No led game is running. This one needs no steps.");
  if (lesson.is_paused) throw Refusal("paused", "The game is paused. Resume it first.");
  for (rooms::Room* table : its.tables()) {
    table->apply(table->working().game->obey(games::StepOn{from}, table->clock().game_time()));
  }
}

std::set<std::string> Activities::pending_proposals(const Lesson& lesson) const {
  std::set<std::string> words = lesson.earlier_proposals;
  for (const auto& [room, seat] : lessons_.rooms_of(lesson).all_seats()) {
    for (std::string& word : room->working().game->progress(seat).proposed) words.insert(std::move(word));
  }
  const auto& known = lessons_.services().words.proposals().all();
  std::erase_if(
      words, [&known](const std::string& word) { return !known.contains(word) || known.at(word).status != "pending"; });
  return words;
}

}  // namespace ludus::school

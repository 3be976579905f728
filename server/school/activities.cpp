#include <algorithm>

#include "protocol/refusal.hpp"
#include "server/games/tiles/draw.hpp"
#include "server/school/reports/report.hpp"
#include "server/school/school.hpp"
#include "server/words/lists/owned_lists.hpp"

namespace ludus::school {
namespace {

struct Prepared {
  games::Options options;
  games::Library library;
  games::Event deal;
};

// It runs on the pool.
Prepared prepare(store::Database& db, const SchoolClass& school_class, const NewActivity& request,
                 words::ListLoader& lists, games::Library library) {
  const games::GameType& type = *request.type;
  Json options = games::with_lesson_defaults(type.description(), request.options);
  // Where the weak forms choose the level, it is one that the class has played, as it then was.
  const bool has_level = !request.weak_forms || options.contains("level");
  options = games::with_saved_level(type.description(), options,
                                    has_level ? rooms::rules_of(school_class.levels) : games::SavedLevels());
  if (request.weak_forms) {
    const Report report(db, *request.weak_forms);
    options =
        type.aimed_at(options, report.weak_skills(), report.options_behind_weak_skills(db, type.description().id));
  }
  library =
      lists.with_chosen_lists(db, words::owners_for_class(school_class.id, school_class.teacher), options, library);
  const games::Options checked = type.checked(type.read(options), library);
  const std::function<games::Event()> preparation = type.preparation(checked, library);
  return {checked, library, preparation ? preparation() : games::Event()};
}

// A deal that was fixed piece by piece says nothing of what the class has been taught.
std::optional<std::string> options_to_keep(const Activity& activity) {
  Json options = activity.options.json();
  options.erase("seed");
  if (options != activity.options.without_secrets().json()) return std::nullopt;
  return to_text(options);
}

// As few tables as will do, and as even as can be: so none has a single player, unless there is only one.
std::vector<std::vector<rooms::Occupant>> split_into_tables(std::vector<rooms::Occupant> pupils, size_t most) {
  std::vector<std::vector<rooms::Occupant>> tables((pupils.size() + most - 1) / most);
  if (tables.size() > 1) {
    Random random = Random::unpredictable();
    games::tiles::shuffle(pupils, random);
  }
  for (size_t place = 0; place < pupils.size(); ++place)
    tables[place % tables.size()].push_back(std::move(pupils[place]));
  return tables;
}

}  // namespace

bool School::is_playing(const Lesson& lesson) const {
  return std::ranges::any_of(tables(lesson), [](const rooms::Room* table) {
    return table->working().seen_by({}).phase() == rooms::Phase::playing;
  });
}

bool School::is_anybody_playing(const Lesson& lesson) const {
  return std::ranges::any_of(tables(lesson),
                             [](const rooms::Room* table) { return !table->working().playing.empty(); });
}

void School::require_playing(const Lesson& lesson) const {
  if (!is_anybody_playing(lesson)) throw Refusal("not_playing", "No game is running.");
}

void School::require_ready(const Lesson& lesson) const {
  if (is_playing(lesson)) throw Refusal("already_started", "A game is running. End it first.");
  if (std::ranges::none_of(present(lesson), [](const Place& place) { return place.occupant().is_connected(); })) {
    throw Refusal("no_players", "No pupil is here yet. Show the class the code.");
  }
}

void School::start_activity(const Lesson& lesson, NewActivity request, rooms::Later later) {
  require_ready(lesson);
  auto finish = [this, code = lesson.code, id = lesson.id, later = std::move(later)](std::future<Prepared> work) {
    later([&] {
      const LessonPtr latest = lessons_.find(code);
      if (!latest || latest->id != id) throw Refusal("not_found", "The lesson has ended.");
      require_ready(*latest);
      const Prepared prepared = work.get();
      Activity activity{latest->activity ? latest->activity->number + 1 : 1, prepared.options};
      if (activity.needs_its_list_in_play()) activity.library = prepared.library;
      seat_everybody(*latest, std::move(activity), prepared.library, prepared.deal);
    });
  };
  store_.read(
      [school_class = classes_.named(lesson.class_id), request = std::move(request), &lists = words_.lists(),
       library = words_.library()](store::Database& db) { return prepare(db, *school_class, request, lists, library); },
      std::move(finish));
}

void School::seat_everybody(const Lesson& before, Activity activity, const games::Library& library,
                            const games::Event& prepared) {
  std::vector<rooms::Occupant> here;
  rooms::Roster offline = roster_for(before, 0);
  for (const Place& place : present(before)) {
    const rooms::Occupant& occupant = place.occupant();
    (occupant.is_connected() ? here : offline.seats)
        .push_back({.player = occupant.player, .name = occupant.name, .pupil = occupant.pupil});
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
  store_.write(
      [row = store::ActivityRow{before.id, activity.number, activity.options.game().id, activity.title(),
                                activity.options.board().unit, runtime_.wall_time(),
                                options_to_keep(activity)}](store::Database& db) { store::save_activity(db, row); });
  Lesson changed = before;
  for (const Place& place : all_seats(before)) {
    if (changed.attendees.contains(place.occupant().pupil)) changed.attendees.at(place.occupant().pupil).is_new = false;
  }
  changed.earlier_proposals = pending_proposals(before);
  changed.is_paused = offline.paused = false;
  activity.tables = std::ssize(seats);
  changed.activity = std::move(activity);
  for (rooms::Room* table : tables(before)) table->close(rooms::Parting::onward);
  hall(before).direct(std::move(offline), {});
  const LessonPtr lesson = save(std::move(changed));
  for (size_t table = 0; table < seats.size(); ++table) {
    open_table(*lesson, static_cast<int64_t>(table) + 1, std::move(seats[table]), std::move(deals[table].event));
  }
}

void School::end_activity(const Lesson& lesson) {
  require_playing(lesson);
  for (rooms::Room* table : tables(lesson)) table->stop_everybody();
}

bool School::can_add_time(const Lesson& lesson) const {
  return std::ranges::any_of(
      tables(lesson), [](const rooms::Room* table) { return table->working().seen_by({}).time_limit().has_value(); });
}

void School::add_time(const Lesson& lesson, std::chrono::seconds more) const {
  if (!is_playing(lesson)) throw Refusal("not_playing", "Time can be added only while the class is playing.");
  if (!can_add_time(lesson)) throw Refusal("no_time_limit", "This game has no time limit. It runs until you end it.");
  for (rooms::Room* table : tables(lesson)) {
    games::Events events;
    events.push_back(rooms::Timing::more_time_event(more));
    if (table->working().time_limit()) table->direct(std::nullopt, std::move(events));
  }
}

std::set<std::string> School::pending_proposals(const Lesson& lesson) const {
  std::set<std::string> words = lesson.earlier_proposals;
  for (const rooms::Room* table : tables(lesson)) {
    for (games::Seat seat = 0; seat < table->working().game->seats(); ++seat) {
      for (std::string& word : table->working().game->progress(seat).proposed) words.insert(std::move(word));
    }
  }
  const auto& known = words_.proposals().all();
  std::erase_if(
      words, [&known](const std::string& word) { return !known.contains(word) || known.at(word).status != "pending"; });
  return words;
}

}  // namespace ludus::school

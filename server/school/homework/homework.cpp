#include "server/school/homework/homework.hpp"

#include <algorithm>

#include "server/school/syllabus/class_words.hpp"

namespace ludus::school {
namespace {

std::unique_ptr<rooms::Director> make_homework_director(rooms::Room& room) {
  return std::make_unique<HomeworkDirector>(room);
}

void close_game(const HomeworkDirector* game) { game->room().close(rooms::LeaveReason::closed); }

void close_oldest_put_aside(std::vector<HomeworkDirector*> games) {
  std::erase_if(games, [](const HomeworkDirector* game) { return game->occupant().is_connected(); });
  if (games.empty()) return;
  close_game(std::ranges::min(games, {}, [](const HomeworkDirector* game) { return game->facts().dealt(); }));
}

}  // namespace

Homework::Homework(rooms::Rooms& rooms, const Classes& classes) : rooms_(rooms), classes_(classes) {
  rooms.restore(HomeworkDirector::name, make_homework_director);
  for (HomeworkDirector* game : all_games()) {
    codes_by_pupil_.emplace(game->pupil(), game->room().code());
    const games::Options& options = game->room().seating().options;
    const ClassPtr school_class = classes.find(game->facts().class_id);
    if (!school_class || !needs_its_list_in_play(options)) continue;
    const ClassWords words(services().words, *school_class);
    game->use_library(words.library_for(services().store.database(), options.json()));
  }
}

std::vector<HomeworkDirector*> Homework::all_games() const {
  std::vector<HomeworkDirector*> games;
  for (const auto& [key, room] : rooms_.all()) {
    if (HomeworkDirector::directs(*room)) games.push_back(&HomeworkDirector::of(*room));
  }
  return games;
}

std::vector<HomeworkDirector*> Homework::games_of(const std::string& pupil) const {
  std::vector<HomeworkDirector*> games;
  for (auto [entry, end] = codes_by_pupil_.equal_range(pupil); entry != end; ++entry) {
    const rooms::Room* room = rooms_.find(entry->second);
    if (!room || !HomeworkDirector::directs(*room)) continue;
    if (HomeworkDirector& game = HomeworkDirector::of(*room); game.pupil() == pupil) games.push_back(&game);
  }
  return games;
}

HomeworkDirector* Homework::running_game(const std::string& pupil, std::optional<int64_t> assignment) const {
  for (HomeworkDirector* game : games_of(pupil)) {
    if (game->facts().assignment == assignment && game->is_running()) return game;
  }
  return nullptr;
}

rooms::Room& Homework::add_room(const std::string& pupil, std::optional<int64_t> assignment) {
  for (const HomeworkDirector* game : games_of(pupil)) {
    if (game->facts().assignment == assignment) game->room().close(rooms::LeaveReason::moved);
  }
  if (const auto games = games_of(pupil); games.size() > max_games_put_aside) close_oldest_put_aside(games);
  if (rooms_.count() >= max_rooms_with_games_put_aside) close_oldest_put_aside(all_games());

  for (auto [entry, end] = codes_by_pupil_.equal_range(pupil); entry != end;) {
    entry = rooms_.find(entry->second) ? std::next(entry) : codes_by_pupil_.erase(entry);
  }
  return rooms_.add(codes_by_pupil_.emplace(pupil, rooms_.unused_code())->second, make_homework_director);
}

void Homework::close_games_of_pupil(const std::string& pupil) const {
  std::ranges::for_each(games_of(pupil), close_game);
}

void Homework::close_games_of_class(const std::string& class_id) const {
  for (const Pupil& pupil : classes_.named(class_id)->pupils) close_games_of_pupil(pupil.id);
}

void Homework::delete_assignment(int64_t id) {
  for (const HomeworkDirector* game : all_games()) {
    if (game->facts().assignment == id) close_game(game);
  }
  ++deletions_;
  services().store.write([id](store::Database& db) { store::delete_assignment(db, id); });
}

void Homework::follow_ruling(const std::string& teacher, const games::Ruling& ruling) const {
  for (HomeworkDirector* game : all_games()) {
    const ClassPtr school_class = classes_.find(game->facts().class_id);
    if (!school_class || school_class->teacher != teacher) continue;
    game->room().follow_ruling(ruling);
    if (game->occupant().is_connected()) game->update_mark();
  }
}

}  // namespace ludus::school

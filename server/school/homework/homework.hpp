#pragma once

#include "server/rooms/rooms.hpp"
#include "server/school/homework/homework_director.hpp"
#include "server/school/people/classes.hpp"

namespace ludus::school {

// Past these, the oldest game that is put aside goes.
inline constexpr size_t max_games_put_aside = 5;  // of one pupil
inline constexpr size_t max_rooms_with_games_put_aside = 15'000;

// Keeps the rooms in which pupils do homework and practice. Closing one loses no answer and no mark.
class Homework {
 public:
  // Restores the stored ones. Throws StorageError.
  Homework(rooms::Rooms& rooms, const Classes& classes);
  Homework(const Homework&) = delete;
  Homework& operator=(const Homework&) = delete;

  rooms::Services& services() const { return rooms_.services(); }

  // A pupil has at most one for each assignment, and one for practice, which has no assignment.
  std::vector<HomeworkDirector*> games_of(const std::string& pupil) const;
  HomeworkDirector* running_game(const std::string& pupil, std::optional<int64_t> assignment) const;

  // It makes way for the new room. The caller goes on to begin its game.
  rooms::Room& add_room(const std::string& pupil, std::optional<int64_t> assignment);

  void close_games_of_pupil(const std::string& pupil) const;
  void close_games_of_class(const std::string& class_id) const;

  // Closes the assignment's games, and deletes it with all the work on it.
  void delete_assignment(int64_t id);
  int64_t deletions() const { return deletions_; }

  // The stored attempts have been mended already.
  void follow_ruling(const std::string& teacher, const games::Ruling& ruling) const;

 private:
  std::vector<HomeworkDirector*> all_games() const;

  rooms::Rooms& rooms_;
  const Classes& classes_;

  // A room may have gone, or its code to another room, since it was noted here.
  std::unordered_multimap<std::string, std::string> codes_by_pupil_;
  int64_t deletions_ = 0;
};

}  // namespace ludus::school

#pragma once

#include "bench/load/play/stage.hpp"

namespace ludus::load {

// The targets that Target Word has drawn. None may come twice until its list runs out. Then the rooms of that length
// close, the server's marks are compared with the book and cleared, and the list starts afresh.
class TargetBook {
 public:
  explicit TargetBook(Stage& stage) : stage_(stage) {}

  // Gives a new room a length whose list has not run out.
  Task<size_t> open_room();
  Task<> close_room(size_t length, bool was_refused);

  void note_game(const Json& finished_view);

  // For when no game is running.
  Task<> audit();

  size_t drawn() const { return drawn_; }
  size_t lists_run_out() const { return lists_run_out_; }

 private:
  struct List {
    std::set<std::string> drawn;
    size_t rooms = 0;
    bool has_run_out = false;
  };

  Task<> audit_list(size_t length);

  Stage& stage_;
  std::map<size_t, List> lists_;
  size_t drawn_ = 0;
  size_t lists_run_out_ = 0;
};

}  // namespace ludus::load

#pragma once

#include <map>

#include "bench/load/play/site.hpp"

namespace ludus::load {

// The ranked results that players were shown. Each must be on its leaderboards once, and nothing else may be.
class ResultBook {
 public:
  void note_game(const Json& finished_view);

  // For when no game is running.
  Task<> audit(const Site& site) const;

  size_t size() const { return size_; }

 private:
  std::map<std::string, int64_t> times_by_entry_;
  size_t size_ = 0;
};

}  // namespace ludus::load

#pragma once

#include <chrono>
#include <map>
#include <string>

namespace ludus::net {

// How many discovery queries are answered in a second. One sender cannot use up the share of the others.
class ReplyBudget {
 public:
  static constexpr int for_one_sender = 100;
  static constexpr int for_all = 2'000;

  // Counts a reply, if one is left. `now` is on any steady clock.
  bool spend(const std::string& sender, std::chrono::milliseconds now) {
    if (now >= renewal_) {
      renewal_ = now + std::chrono::seconds(1);
      spent_ = 0;
      spent_by_.clear();
    }
    if (spent_ == for_all) return false;
    int& own = spent_by_[sender];
    if (own == for_one_sender) return false;
    ++own;
    ++spent_;
    return true;
  }

 private:
  std::chrono::milliseconds renewal_{};
  int spent_ = 0;
  std::map<std::string, int> spent_by_;
};

}  // namespace ludus::net

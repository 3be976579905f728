#pragma once

#include <algorithm>

#include "server/games/verba/messages.hpp"

namespace ludus::games::verba {

// The questions that one player, or a class that is led, has yet to be asked.
class Queue {
 public:
  static constexpr size_t questions_before_a_return = 3;

  Queue() = default;
  explicit Queue(const QuestionOrder& order) : waiting_(order.rbegin(), order.rend()), askings_(order.size()) {}

  size_t size() const { return waiting_.size(); }
  QuestionId present() const { return waiting_.back(); }
  size_t earlier_askings() const { return askings_[present()]; }

  void move_on(bool comes_back) {
    const QuestionId asked = present();
    waiting_.pop_back();
    ++askings_[asked];
    const auto between = static_cast<std::ptrdiff_t>(std::min(questions_before_a_return, waiting_.size()));
    if (comes_back) waiting_.insert(waiting_.end() - between, asked);
  }

  // The present question stays, since its player may be answering it.
  void drop_return_of(QuestionId question) {
    if (waiting_.empty()) return;
    const auto found = std::find(waiting_.begin(), waiting_.end() - 1, question);
    if (found != waiting_.end() - 1) waiting_.erase(found);
  }

 private:
  QuestionOrder waiting_;  // the next is last
  std::vector<uint8_t> askings_;
};

}  // namespace ludus::games::verba

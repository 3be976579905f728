#include "bench/load/play/target_book.hpp"

#include "bench/load/fault.hpp"

namespace ludus::load {
namespace {

constexpr size_t most_targets_in_a_game = 3;

}  // namespace

Task<size_t> TargetBook::open_room() {
  while (true) {
    const size_t length = any_of(target_lengths, stage_.random);
    if (!lists_[length].has_run_out) {
      ++lists_[length].rooms;
      co_return length;
    }
    co_await sleep_for(retry_delay);
  }
}

Task<> TargetBook::close_room(size_t length, bool was_refused) {
  List& list = lists_[length];
  list.has_run_out = list.has_run_out || was_refused;
  if (--list.rooms > 0 || !list.has_run_out) co_return;
  co_await audit_list(length);
  co_await stage_.site.json("DELETE", fmt::format("/admin/targets/{}/marks", length));
  list = List();
  ++lists_run_out_;
}

void TargetBook::note_game(const Json& finished_view) {
  for (const Json& player : finished_view.at("state").at("players")) {
    const std::string target = player.at("target");
    if (!lists_[target.size()].drawn.insert(target).second) fault("the target \"{}\" was drawn twice", target);
    ++drawn_;
  }
}

Task<> TargetBook::audit_list(size_t length) {
  const Json counts = co_await stage_.site.json("GET", fmt::format("/admin/targets/{}", length));
  const List& list = lists_[length];
  if (counts.at("used") != list.drawn.size()) {
    fault("{} targets were drawn, but the server's marks are {}", list.drawn.size(), to_text(counts));
  }
  if (list.has_run_out && list.drawn.size() + most_targets_in_a_game <= counts.at("total").get<size_t>()) {
    fault("a game was refused for want of targets, but the server's marks are {}", to_text(counts));
  }
}

Task<> TargetBook::audit() {
  for (const size_t length : target_lengths) co_await audit_list(length);
}

}  // namespace ludus::load

#include "bench/load/play/ledger.hpp"

#include "bench/load/fault.hpp"

namespace ludus::load {
namespace {

// The server remembers 64, of which one may be an action in flight.
constexpr size_t keys_remembered = 63;

Json room_in(const Json& view) { return view.is_null() ? Json() : view.at("code"); }

// It only rises in a room that is never reopened.
std::pair<int64_t, bool> progress_in(const Json& view) { return {view.at("round"), view.at("phase") == "finished"}; }

Json dealt_in(const Json& view) {
  const Json& state = view.at("state");
  return state.value(state.contains("board") ? "board" : "tiles", Json());
}

}  // namespace

void Ledger::turn_to(const Json& view) {
  if (view.at("code") != room_ || view.at("round") < round_) remembered_.clear();
  if (view.at("code") != room_ || view.at("round") != round_) tally_ = stage_.bot_for(view).empty_tally();
  room_ = view.at("code");
  round_ = view.at("round");
}

Json Ledger::shown_tally(const Json& view) const {
  Json tally = stage_.bot_for(view).tally_in(view);
  if (own_standing(view).at("status") == "quit") tally["quit"] = true;
  return tally;
}

void Ledger::compare(const Json& view) {
  if (view.is_null()) {
    room_ = nullptr;
    return remembered_.clear();
  }
  turn_to(view);
  if (view.at("phase") == "lobby") return;
  stage_.bot_for(view).note_time(tally_, view);
  if (const Json shown = shown_tally(view); shown != tally_) {
    fault("an action was lost or applied twice: in {}, {} was acknowledged {} but is shown {}",
          to_text(view.at("game")), name_, to_text(tally_), to_text(shown));
  }
}

void Ledger::note_sent(const Json& view) {
  turn_to(view);
  in_flight_ = InFlight{.kills_before = stage_.site.kills};
}

void Ledger::note_reply(const Json& request, const Json& reply, const Json& view) {
  const InFlight action = *std::exchange(in_flight_, std::nullopt);
  const Json tally_before = action.tallies_on_return.empty() ? Json() : tally_;
  if (reply.at("type") == "ok") {
    if (request.at("action").at("type") == "quit") {
      tally_["quit"] = true;
    } else {
      stage_.bot_for(view).add_to_tally(tally_, request.at("action"), reply);
    }
    if (remembered_.size() == keys_remembered) remembered_.pop_front();
    remembered_.push_back({request, reply});
  }
  compare(view);
  if (!action.tallies_on_return.empty()) settle(action, tally_before);
}

// Each return must have shown the game without the action or with it, and never without it after with it.
void Ledger::settle(const InFlight& action, const Json& tally_before) {
  bool was_shown = false;
  for (const Json& shown : action.tallies_on_return) {
    was_shown = was_shown || shown != tally_before;
    if (was_shown && shown != tally_) {
      fault("an action was lost or applied twice: {} went from {} to {}, but in between was shown {}", name_,
            to_text(tally_before), to_text(tally_), to_text(shown));
    }
  }
  Counts& counts = stage_.counts;
  const bool was_committed = action.tallies_on_return.front() != tally_before;
  ++(was_committed ? counts.in_flight_committed : counts.in_flight_not_committed);
  (was_committed ? counts.kills_with_committed : counts.kills_with_not_committed).insert(action.kills_before);
}

void Ledger::note_return(const Json& before, const Json& view, bool may_have_moved) {
  ++stage_.counts.resumptions;
  if (room_in(view) != room_in(before)) {
    if (!may_have_moved) {
      fault("a seat was lost: {} was in the room {}, and is back in {}", name_, to_text(room_in(before)),
            to_text(room_in(view)));
    }
  } else if (!view.is_null()) {
    if (progress_in(view) < progress_in(before)) fault("the start or end of a game of {} was lost", name_);
    const bool is_same_table = view.at("round") == before.at("round") && !in_flight_ && !is_at_shared_table(view);
    if (is_same_table && dealt_in(view) != dealt_in(before)) fault("the board or tiles of {} were lost", name_);
  }
  if (!in_flight_) return compare(view);
  in_flight_->tallies_on_return.push_back(shown_tally(view));
}

}  // namespace ludus::load

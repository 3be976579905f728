#pragma once

#include <deque>
#include <optional>

#include "bench/load/play/stage.hpp"

namespace ludus::load {

// One player's record of what the server has acknowledged. It raises a fault for any view that disagrees.
class Ledger {
 public:
  struct Entry {
    Json request;
    Json reply;
  };

  Ledger(Stage& stage, std::string name) : stage_(stage), name_(std::move(name)) {}

  // Called around each action. The reply may come several kills later.
  void note_sent(const Json& view);
  void note_reply(const Json& request, const Json& reply, const Json& view);

  // Compares the fresh view of a new connection with the ledger, and with the last view of the old one.
  void note_return(const Json& before, const Json& view, bool may_have_moved);

  void compare(const Json& view);

  // The acknowledged actions whose keys the server must still know, oldest first.
  const std::deque<Entry>& remembered() const { return remembered_; }

 private:
  struct InFlight {
    size_t kills_before = 0;
    std::vector<Json> tallies_on_return;
  };

  void turn_to(const Json& view);
  Json shown_tally(const Json& view) const;
  void settle(const InFlight& action, const Json& tally_before);

  Stage& stage_;
  std::string name_;
  Json room_;
  Json round_;
  Json tally_;
  std::optional<InFlight> in_flight_;
  std::deque<Entry> remembered_;
};

inline bool is_at_shared_table(const Json& view) { return view.at("options").value("table", "") == "shared"; }

}  // namespace ludus::load

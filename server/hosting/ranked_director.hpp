#pragma once

#include "server/hosting/deals_in_play.hpp"
#include "server/hosting/stall_watch.hpp"
#include "server/hosting/top_tens.hpp"

namespace ludus::hosting {

// All ranked rooms share these.
struct Competition {
  TopTens top_tens;
  DealsInPlay deals_in_play;
};

// The base of directors whose rooms play for the top tens. It stores their results, and shows the places that those
// take.
class RankedDirector : public rooms::Director {
 public:
  RankedDirector(rooms::Room& directed, const rooms::Customs& kept, Competition& competition, Supervised supervised)
      : Director(directed, kept), competition_(competition), fair_play_(directed, supervised) {}

  const FairPlay& fair_play() const { return fair_play_; }

  // Results enter the top tens of this class. It is empty for the public ones.
  virtual std::string class_id() const { return ""; }

  // Tells the game, and stores the results that this changes.
  void follow_ruling(const games::Ruling& ruling);

  // TopTens calls these.
  bool may_show_places_of(int64_t game) const;
  void show_places(int64_t game, const store::BoardRanks& places);

  void append_shared_fields(std::string& text, const RoomState& state) const override;
  void append_own_fields(std::string& text, const RoomState& state, const Player& viewer,
                         std::optional<Seat> seat) const override;
  void append_result_fields(std::string& text, const RoomState& state, Seat seat) const override;
  void after_restart() override;
  void before_action(Seat /*seat*/) override { fair_play_.note_time_off_clock(); }
  void after_action(Seat seat, const games::Decision& decision) override;
  void on_commit(const rooms::Change& change) override { write_results(change, change.finished); }
  void on_stored(const rooms::Change& change) override;
  void follow_clock() override;
  void tick() override { fair_play_.note_time_off_clock(); }
  bool is_calm() const override { return !fair_play_.is_counting() && !stall_watch_.is_stalled(); }

 protected:
  Competition& competition() const { return competition_; }
  StallWatch& stall_watch() { return stall_watch_; }

  // Writes the results of those seats, and any others that the change makes final.
  void write_results(const rooms::Change& change, const std::vector<Seat>& seats);

  // Gives nothing if the seat's result is not to be stored.
  virtual std::optional<store::ResultRow> result_row(Seat seat) const;

 private:
  std::map<Seat, store::ResultRow> result_rows() const;
  void update_suspension(Seat seat) const;

  Competition& competition_;
  FairPlay fair_play_;
  StallWatch stall_watch_{room(), fair_play_};
  store::BoardRanks places_;  // of the stored game
};

}  // namespace ludus::hosting

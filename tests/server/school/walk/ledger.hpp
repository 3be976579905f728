#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "tests/server/support/client.hpp"

// What a walk knows of a class, from the rules and from the requests that were acknowledged. It shares no code with the
// server. Pupils and devices are named by their places in its lists.
namespace ludus::test::walk {

struct Pupil {
  std::string first_name;
  std::string name;
  std::string id;
  int64_t extra_time = 0;
  bool is_untimed = false;
  std::set<size_t> confirmed;
  std::optional<size_t> device;  // the latest in this lesson
  bool is_removed = false;
};

struct Device {
  Client* client = nullptr;
  size_t typed = 0;
  std::optional<size_t> in_as;
  std::set<size_t> has_been;
  bool is_barred = false;
};

struct Ending {
  int64_t score = 0;
  int64_t done = 0;
  std::string outcome;
};

struct Seat {
  int64_t lesson = 0;
  int64_t activity = 0;
  std::string game;
  int64_t table = 0;
  size_t number = 0;
  std::optional<size_t> pupil;  // nobody once erased or dropped
  size_t device = 0;
  int64_t taken = 0;  // later is higher
  Millis arrival{};
  int64_t points = 0;  // in Target Word, probes
  int64_t done = 0;
  int64_t mistakes = 0;
  std::optional<int64_t> extra_time = 0;  // nothing without the clock
  std::string proposal;
  std::optional<Ending> open_ending;  // as the class saw it
  std::optional<Ending> own_ending;   // later than that in overtime
  bool is_in_overtime = false;
  int64_t points_when_time_ran_out = 0;
};

struct LatinMove {
  int64_t lesson = 0;
  size_t pupil = 0;
  size_t device = 0;
  std::string kind;
};

struct Placed {
  const Seat* seat = nullptr;
  int64_t rank = 0;
  bool has_place = false;

  Json place() const { return has_place ? Json(rank) : Json(); }
};

class Ledger {
 public:
  // The seat that a device plays on, or null.
  Seat* seat_of(size_t device);
  bool counts(const Seat& seat) const;
  bool is_playing() const;  // as the class sees it
  bool is_clock_running() const;
  int64_t open_score(const Seat& seat) const;

  // The seats that count, best first.
  std::vector<Placed> standings() const;
  std::vector<Placed> in_order(std::vector<const Seat*> chosen, bool is_by_results) const;

  // Of all activities, oldest first.
  std::vector<Placed> results() const;

  void begin_activity(const std::string& new_game, Millis new_limit);
  void end_seat(Seat& seat, const std::string& outcome) const;
  void stop_everybody();
  void end_lesson();
  void send_out(size_t device, const std::string& outcome);
  void note_view(size_t device, const Json& view);
  void update_paces();
  void pass(Millis time);
  void reassign(size_t pupil, size_t device, std::optional<size_t> to);
  void merge(size_t pupil, std::optional<size_t> into);  // into nobody, it erases

  std::vector<Pupil> pupils;
  std::vector<Device> devices;
  std::vector<LatinMove> moves;
  std::vector<Seat> seats;         // of the latest activity
  std::vector<Seat> past_results;  // the seats that counted in earlier ones

  int64_t lesson = 0;
  int64_t activity = 0;
  std::string game;
  Millis added{};
  bool is_paused = false;
  bool is_locked = false;
  bool shows_standings = true;
  bool hands_out_names = false;

 private:
  std::optional<Millis> limit_of(const Seat& seat) const;
  void reassign_past(size_t pupil, size_t device, std::optional<size_t> to);
  void close_activity();

  Millis limit_{};
  Millis clock_{};
  bool is_time_up_ = false;
  int64_t seats_taken_ = 0;
};

}  // namespace ludus::test::walk

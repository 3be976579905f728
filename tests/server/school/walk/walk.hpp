#pragma once

#include "common/random/random.hpp"
#include "tests/server/school/walk/ledger.hpp"
#include "tests/server/support/classroom.hpp"

namespace ludus::test::walk {

// A class that does things at random. Each step gives whether it did anything.
class Walk : public Classroom {
 protected:
  // walk_test.cpp
  void enrol(size_t pupil);
  void settle();
  size_t any_pupil() { return random.below(ledger.pupils.size()); }
  std::optional<size_t> any_device(const std::function<bool(const Device&)>& is_fit);
  std::string of_pupil(size_t pupil, const std::string& below = "") const;
  std::string look(const std::string& target, const std::string& bearer = "");
  bool command(const std::string& method, const std::string& target, const Json& body = nullptr);

 public:
  // pupil_steps.cpp
  bool join_on_a_new_device();
  bool join_again();
  bool leave();
  bool drop_off();
  bool come_back();
  bool play();
  bool let_time_pass();
  bool sleep();
  bool crash_and_restart();

  // teacher_steps.cpp
  bool start_activity();
  bool end_activity();
  bool add_time();
  bool flip_a_switch();
  bool remove_pupil();
  bool readmit_pupil();
  bool move_pupil();
  bool answer_a_knock();
  bool rule_on_a_word();
  bool confirm_devices();
  bool reassign_device();
  bool change_pupil();
  bool merge_or_erase_pupil();
  bool start_next_lesson();

 protected:
  // pupil_steps.cpp
  size_t new_device(size_t pupil);
  void try_to_join(size_t device);
  void note_arrivals(std::optional<size_t> vouched_as = std::nullopt);
  void play_dracones(Client& client, Seat& seat);
  void play_bog(Client& client, Seat& seat);
  void play_target_word(Client& client, Seat& seat);
  std::string target_at(const Seat& seat);

  // teacher_steps.cpp
  void open_lesson();

  // screen_checks.cpp, report_checks.cpp
  void check_teachers_page(const Json& page);
  void check_projector(const Json& page);
  void check_view(size_t device);
  void check_results_in_view(const Json& view, const Seat& seat, const std::vector<const Seat*>& at_table) const;
  void check_secrets(const Json& shown, bool is_for_a_pupil);
  void check_report();
  void check_totals(const Json& pupils);
  void check_results_in_csv(const Json& lessons);

  Ledger ledger;
  Random random = Random::seeded(0);
  size_t words_proposed = 0;
  Millis time_since_roll_call{};
};

}  // namespace ludus::test::walk

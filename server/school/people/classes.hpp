#pragma once

#include <set>

#include "server/games/game.hpp"
#include "server/store/classes.hpp"
#include "server/store/devices.hpp"
#include "server/store/stored.hpp"

namespace ludus::school {

inline constexpr size_t max_class_name = 40;
inline constexpr size_t max_pupils = 200;  // who are enrolled
inline constexpr size_t max_self_made_pupils = 1000;
inline constexpr int64_t max_unconfirmed_devices = 200;  // of one pupil
inline constexpr int64_t max_extra_time = 300;

using Pupil = store::PupilRow;

void follow_deal(games::UsedWords& marks, const games::Deal& deal);

// The names that the pupil has joined under, and that do not fit their own.
std::set<std::string> nicknames_of(const Pupil& pupil);

struct SchoolClass : store::ClassRow {
  std::vector<Pupil> pupils;  // by name
  std::map<int64_t, store::SavedLevel> levels;
  std::shared_ptr<const games::UsedWords> marks = std::make_shared<games::UsedWords>();

  const Pupil* find_pupil(std::string_view pupil_id) const;
  const Pupil& pupil(std::string_view pupil_id) const;  // throws a Refusal
  const Pupil* pupil_called(std::string_view pupil_name) const;

  const store::DeviceRow& device(const store::DeviceWork& work) const;  // throws a Refusal

  size_t enrolled() const;
  void require_room_for(size_t more_pupils) const;

  // Empty for a pupil who has joined since this copy was made.
  std::string name_of(std::string_view pupil_id) const;

  // The name that the class sees, which fits a seat. An unconfirmed device must not learn the pupil's handed-out name.
  std::string shown_name(const Pupil& pupil, std::string_view player = {}) const;
};

void require_not_archived(const store::ClassRow& school_class);  // throws a Refusal

using ClassPtr = std::shared_ptr<const SchoolClass>;

// All classes. The functions throw a Refusal; names have been checked. A change does not reach a lesson that is open:
// Usher does that.
class Classes {
 public:
  explicit Classes(store::Store& store);

  const auto& all() const { return registry_.all(); }
  ClassPtr find(std::string_view id) const { return registry_.find(id); }
  ClassPtr named(std::string_view id) const;

  ClassPtr save(const store::ClassRow& settings);  // a new class, or new settings
  void erase(const std::string& id);

  // Gives the id of the last.
  std::string add_pupils(const std::string& id, const std::vector<std::string>& names, bool are_enrolled);
  void save_pupil(const std::string& id, const Pupil& pupil);
  void merge_pupil(const std::string& id, const std::string& pupil, const std::string& into);
  void erase_pupil(const std::string& id, const std::string& pupil);

  // The pupil has never played.
  void forget_pupil(const std::string& id, const std::string& pupil);

  // A device that the pupil has already may become confirmed, but never the reverse.
  void add_device(const std::string& id, const std::string& pupil, store::DeviceRow device);
  void confirm_device(const store::DeviceWork& work);

  // Gives the device and its work to that pupil; or, with none, drops both.
  void reassign_device(const store::DeviceWork& work, const std::optional<std::string>& to);

  void set_level(const std::string& id, int64_t slot, const std::optional<store::SavedLevel>& level);
  void mark(const std::string& id, const games::Deal& deal);
  void clear_marks(const std::string& id, std::optional<int64_t> length);

 private:
  ClassPtr put(SchoolClass changed, store::Store::Write write);

  store::Registry<SchoolClass> registry_;
};

}  // namespace ludus::school

#pragma once

#include "server/school/lessons/door.hpp"

namespace ludus::school {

// The teacher says of a device that joined under a pupil's name that it is theirs, or somebody else's.
class Devices {
 public:
  Devices(Lessons& lessons, Classes& classes, Knocks& knocks, const Usher& usher, const Door& door)
      : lessons_(lessons), classes_(classes), knocks_(knocks), usher_(usher), door_(door) {}

  // Without a list, it confirms the devices of all who are present.
  void confirm(const Lesson& lesson, const std::optional<std::vector<std::string>>& only) const;
  void confirm_connected(const std::string& class_id, const std::string& pupil) const;

  // Gives the device and its work to that pupil. With nobody, it drops both. Throws a Refusal.
  void reassign(const store::DeviceWork& work, const std::optional<std::string>& to) const;

 private:
  void reassign_in_lesson(const Lesson& lesson, const store::DeviceWork& work,
                          const std::optional<std::string>& to) const;

  Lessons& lessons_;
  Classes& classes_;
  Knocks& knocks_;
  const Usher& usher_;
  const Door& door_;
};

}  // namespace ludus::school

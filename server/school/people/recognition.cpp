#include "server/school/people/recognition.hpp"

#include <algorithm>

#include "common/names/matching.hpp"
#include "common/text/unicode.hpp"

namespace ludus::school {
namespace {

std::vector<std::string> names_in(const SchoolClass& school_class) {
  std::vector<std::string> names;
  names.reserve(school_class.pupils.size());
  for (const Pupil& pupil : school_class.pupils) names.push_back(pupil.name);
  return names;
}

}  // namespace

// Without a roster, "Anna" may well be a new pupil beside "Anna B". So only a roster is matched loosely.
std::vector<const Pupil*> pupils_that_fit(const SchoolClass& school_class, const std::string& typed) {
  const std::vector<std::string> names = names_in(school_class);
  std::vector<const Pupil*> fitting;
  for (const size_t place : names_that_fit(typed, names)) {
    if (school_class.roster_only || name_key(names[place]) == name_key(typed))
      fitting.push_back(&school_class.pupils[place]);
  }
  return fitting;
}

// If the name fits nobody, what was typed before counts: the teacher has since renamed the pupil, or let a nickname in.
// It never decides between namesakes, since they may share a device.
const Pupil* recognise(const SchoolClass& school_class, const std::string& player, const std::string& typed) {
  const std::vector<const Pupil*> fitting = pupils_that_fit(school_class, typed);
  if (!fitting.empty()) return fitting.size() == 1 ? fitting.front() : nullptr;
  std::vector<const Pupil*> known_as;
  for (const Pupil& pupil : school_class.pupils) {
    const auto is_same = [&](const store::DeviceRow& device) {
      return fold(device.typed) == fold(typed) && (school_class.roster_only || device.player == player);
    };
    if (std::ranges::any_of(pupil.devices, is_same)) known_as.push_back(&pupil);
  }
  return known_as.size() == 1 ? known_as.front() : nullptr;
}

std::vector<std::string> likely_pupils(const SchoolClass& school_class, const std::string& typed) {
  std::vector<std::string> ids;
  for (const Pupil* pupil : pupils_that_fit(school_class, typed)) ids.push_back(pupil->id);
  if (!ids.empty()) return ids;
  for (const size_t place : names_nearly_like(typed, names_in(school_class)))
    ids.push_back(school_class.pupils[place].id);
  return ids;
}

}  // namespace ludus::school

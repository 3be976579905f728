#include "server/school/people/classes.hpp"

#include <algorithm>

#include "common/names/handed_out.hpp"
#include "common/names/matching.hpp"
#include "common/names/seat_name.hpp"
#include "common/text/unicode.hpp"
#include "protocol/refusal.hpp"
#include "server/school/people/class_limits.hpp"
#include "server/school/people/teachers.hpp"
#include "server/store/pupil_data.hpp"

namespace ludus::school {
namespace {

void put_in_order(SchoolClass& school_class) {
  std::map<std::pair<std::string, std::string>, Pupil> by_name;
  for (Pupil& pupil : school_class.pupils) by_name[{name_key(pupil.name), pupil.id}] = std::move(pupil);
  school_class.pupils.clear();
  for (auto& [key, pupil] : by_name) school_class.pupils.push_back(std::move(pupil));
}

void drop_pupil(SchoolClass& school_class, const std::string& id) {
  std::erase_if(school_class.pupils, [&id](const Pupil& pupil) { return pupil.id == id; });
}

std::string unused_handed_out_name(const SchoolClass& school_class) {
  Random random = Random::unpredictable();
  return hand_out_name(random, [&school_class](const std::string& name) {
    return std::ranges::any_of(school_class.pupils, [&name](const Pupil& pupil) {
      return pupil.handed_out_name == name || std::ranges::count(pupil.devices, name, &store::DeviceRow::stand_in) > 0;
    });
  });
}

store::ShownNames shown_names_of(const SchoolClass& school_class, const Pupil& pupil) {
  store::ShownNames shown{pupil.id, school_class.shown_name(pupil)};
  for (const store::DeviceRow& device : pupil.devices) {
    std::string name = school_class.shown_name(pupil, device.player);
    if (name != shown.name) shown.by_device[device.player] = std::move(name);
  }
  return shown;
}

// The first device to be confirmed keeps the name under which the class has seen it.
void confirm(Pupil& pupil, const std::string& player) {
  const bool is_first = std::ranges::none_of(pupil.devices, &store::DeviceRow::is_confirmed);
  for (store::DeviceRow& device : pupil.devices) {
    if (device.player != player) continue;
    if (is_first && !device.stand_in.empty()) pupil.handed_out_name = device.stand_in;
    device.is_confirmed = true;
    device.stand_in.clear();
  }
}

}  // namespace

void follow_deal(games::UsedWords& marks, const games::Deal& deal) {
  for (const std::string& word : deal.words.freed) marks.erase(word);
  marks.insert(deal.words.used.begin(), deal.words.used.end());
}

std::set<std::string> nicknames_of(const Pupil& pupil) {
  std::set<std::string> nicknames;
  for (const store::DeviceRow& device : pupil.devices) {
    if (names_that_fit(device.typed, std::span(&pupil.name, 1)).empty()) nicknames.insert(device.typed);
  }
  return nicknames;
}

void require_not_archived(const store::ClassRow& school_class) {
  if (!school_class.is_archived) return;
  throw Refusal("archived", "{class} is archived. Restore it first.", {{"class", school_class.name}});
}

const Pupil* SchoolClass::find_pupil(std::string_view pupil_id) const {
  const auto found = std::ranges::find(pupils, pupil_id, &Pupil::id);
  return found == pupils.end() ? nullptr : &*found;
}

const Pupil& SchoolClass::pupil(std::string_view pupil_id) const {
  const Pupil* found = find_pupil(pupil_id);
  if (!found) throw Refusal("not_found", "The class has no pupil \"{pupil}\".", {{"pupil", excerpt(pupil_id)}});
  return *found;
}

const Pupil* SchoolClass::pupil_called(std::string_view pupil_name) const {
  const auto found = std::ranges::find(pupils, fold(pupil_name), [](const Pupil& one) { return fold(one.name); });
  return found == pupils.end() ? nullptr : &*found;
}

const store::DeviceRow& SchoolClass::device(const store::DeviceWork& work) const {
  const Pupil& owner = pupil(work.pupil);
  const store::DeviceRow* found = owner.find_device(work.device);
  if (!found) {
    throw Refusal("not_found", "{name} has no device \"{device}\".",
                  {{"name", owner.name}, {"device", excerpt(work.device)}});
  }
  return *found;
}

size_t SchoolClass::enrolled() const { return static_cast<size_t>(std::ranges::count_if(pupils, &Pupil::is_enrolled)); }

void SchoolClass::require_room_for(size_t more_pupils) const {
  if (more_pupils == 0 || enrolled() + more_pupils <= max_pupils) return;
  throw Refusal("limit_reached", "A class can have {limit} pupils, and this one would have {count}.",
                {{"limit", max_pupils}, {"count", enrolled() + more_pupils}});
}

std::string SchoolClass::name_of(std::string_view pupil_id) const {
  const Pupil* found = find_pupil(pupil_id);
  return found ? found->name : "";
}

std::string SchoolClass::shown_name(const Pupil& pupil, std::string_view player) const {
  if (handed_out_names) {
    const store::DeviceRow* used = pupil.find_device(player);
    return used && !used->is_confirmed ? used->stand_in : pupil.handed_out_name;
  }
  return fitted_to_a_seat(pupil.name);
}

Classes::Classes(store::Store& store) : registry_(store) {
  store::Database& db = store.database();
  for (const store::ClassRow& row : store::load_classes(db)) {
    const std::vector<std::string> marks = store::load_class_marks(db, row.id);
    SchoolClass loaded{row, store::load_pupils(db, row.id), store::load_levels(db, row.id),
                       std::make_shared<games::UsedWords>(marks.begin(), marks.end())};
    put_in_order(loaded);
    registry_.load(row.id, std::move(loaded));
  }
}

ClassPtr Classes::named(std::string_view id) const {
  ClassPtr found = find(id);
  if (!found) throw Refusal("not_found", "That class has been erased.");
  return found;
}

ClassPtr Classes::put(SchoolClass changed, store::Store::Write write) {
  const std::string id = changed.id;
  return registry_.put(id, std::move(changed), std::move(write));
}

ClassPtr Classes::save(const store::ClassRow& settings) {
  require_place_for(settings, *this);
  const ClassPtr before = registry_.find(settings.id);
  SchoolClass changed = before ? *before : SchoolClass();
  static_cast<store::ClassRow&>(changed) = settings;
  std::vector<store::ShownNames> shown;
  shown.reserve(changed.pupils.size());
  for (const Pupil& pupil : changed.pupils) shown.push_back(shown_names_of(changed, pupil));
  return put(std::move(changed), [settings, shown](store::Database& db) {
    store::save_class(db, settings);
    for (const store::ShownNames& names : shown) store::show_pupil_as(db, settings.id, names);
  });
}

void Classes::erase(const std::string& id) {
  registry_.erase(id, [id](store::Database& db) { store::erase_class(db, id); });
}

std::string Classes::add_pupils(const std::string& id, const std::vector<std::string>& names, bool are_enrolled) {
  SchoolClass changed = *named(id);
  if (are_enrolled) changed.require_room_for(names.size());
  std::vector<Pupil> added;
  for (const std::string& name : names) {
    added.push_back({.id = new_id(),
                     .name = name,
                     .handed_out_name = unused_handed_out_name(changed),
                     .is_enrolled = are_enrolled});
    changed.pupils.push_back(added.back());
  }
  put_in_order(changed);
  put(std::move(changed), [id, added](store::Database& db) {
    for (const Pupil& pupil : added) store::save_pupil(db, id, pupil);
  });
  return added.empty() ? "" : added.back().id;
}

void Classes::save_pupil(const std::string& id, const Pupil& pupil) {
  SchoolClass changed = *named(id);
  if (const Pupil* namesake = changed.pupil_called(pupil.name); namesake && namesake->id != pupil.id) {
    throw Refusal("name_taken", "The class already has a pupil called {name}.", {{"name", namesake->name}});
  }
  drop_pupil(changed, pupil.id);
  changed.pupils.push_back(pupil);
  put_in_order(changed);
  const store::ShownNames shown = shown_names_of(changed, pupil);
  put(std::move(changed), [id, pupil, shown](store::Database& db) {
    store::save_pupil(db, id, pupil);
    store::show_pupil_as(db, id, shown);
  });
}

void Classes::merge_pupil(const std::string& id, const std::string& pupil, const std::string& into) {
  SchoolClass changed = *named(id);
  Pupil staying = changed.pupil(into);
  std::ranges::copy(changed.pupil(pupil).devices, std::back_inserter(staying.devices));
  staying.extra_time = std::max(staying.extra_time, changed.pupil(pupil).extra_time);
  staying.untimed = staying.untimed || changed.pupil(pupil).untimed;
  staying.is_enrolled = staying.is_enrolled || changed.pupil(pupil).is_enrolled;
  drop_pupil(changed, pupil);
  put(std::move(changed), [id, pupil, into](store::Database& db) { store::merge_pupil(db, id, pupil, into); });
  save_pupil(id, staying);
}

void Classes::erase_pupil(const std::string& id, const std::string& pupil) {
  SchoolClass changed = *named(id);
  drop_pupil(changed, pupil);
  put(std::move(changed), [id, pupil](store::Database& db) { store::erase_pupil(db, id, pupil); });
}

void Classes::forget_pupil(const std::string& id, const std::string& pupil) {
  SchoolClass changed = *named(id);
  drop_pupil(changed, pupil);
  put(std::move(changed), [id, pupil](store::Database& db) { store::forget_pupil(db, id, pupil); });
}

void Classes::add_device(const std::string& id, const std::string& pupil, store::DeviceRow device) {
  const ClassPtr school_class = named(id);
  Pupil changed = school_class->pupil(pupil);
  const bool confirms = device.is_confirmed && !changed.trusts(device.player);
  const bool is_known = std::ranges::any_of(changed.devices, [&device](const store::DeviceRow& other) {
    return other.player == device.player && other.typed == device.typed;
  });
  if (is_known && !confirms) return;
  if (const store::DeviceRow* earlier = changed.find_device(device.player)) {
    device = {device.player, device.typed, earlier->is_confirmed, earlier->stand_in, earlier->first_seen};
  } else if (!device.is_confirmed) {
    device.stand_in = unused_handed_out_name(*school_class);
  }
  if (!is_known) changed.devices.push_back(device);
  if (confirms) confirm(changed, device.player);
  save_pupil(id, changed);
}

void Classes::confirm_device(const store::DeviceWork& work) {
  store::DeviceRow device = named(work.class_id)->device(work);
  device.is_confirmed = true;
  add_device(work.class_id, work.pupil, std::move(device));
}

void Classes::reassign_device(const store::DeviceWork& work, const std::optional<std::string>& to) {
  const ClassPtr school_class = named(work.class_id);
  put(*school_class,
      [work, to](store::Database& db) { to ? store::move_work(db, work, *to) : store::drop_work(db, work); });
  Pupil claimed = school_class->pupil(work.pupil);
  std::erase_if(claimed.devices, [&work](const store::DeviceRow& device) { return device.player == work.device; });
  save_pupil(work.class_id, claimed);
  if (!to) return;
  // The name that was typed there is a classmate's, and must not become a nickname.
  add_device(work.class_id, *to,
             {.player = work.device,
              .typed = school_class->name_of(*to),
              .is_confirmed = true,
              .first_seen = school_class->device(work).first_seen});
  save_pupil(work.class_id, named(work.class_id)->pupil(*to));  // the moved results take their name
}

void Classes::set_level(const std::string& id, int64_t slot, const std::optional<store::SavedLevel>& level) {
  SchoolClass changed = *named(id);
  changed.levels.erase(slot);
  if (level) changed.levels[slot] = *level;
  put(std::move(changed), [id, slot, level](store::Database& db) { store::set_level(db, id, slot, level); });
}

void Classes::mark(const std::string& id, const games::Deal& deal) {
  if (deal.words.used.empty()) return;
  SchoolClass changed = *named(id);
  auto marks = std::make_shared<games::UsedWords>(*changed.marks);
  follow_deal(*marks, deal);
  changed.marks = std::move(marks);
  put(std::move(changed), [id, unused = deal.words.freed, used = deal.words.used](store::Database& db) {
    store::unmark_for_class(db, id, unused);
    store::mark_for_class(db, id, used);
  });
}

void Classes::clear_marks(const std::string& id, std::optional<int64_t> length) {
  SchoolClass changed = *named(id);
  auto marks = std::make_shared<games::UsedWords>(*changed.marks);
  std::erase_if(*marks, [length](const std::string& word) { return !length || std::ssize(word) == *length; });
  changed.marks = std::move(marks);
  put(std::move(changed), [id, length](store::Database& db) { store::clear_class_marks(db, id, length); });
}

}  // namespace ludus::school

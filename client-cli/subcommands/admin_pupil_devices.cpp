#include <fmt/format.h>

#include <stdexcept>

#include "client-cli/subcommands/flags.hpp"
#include "client-cli/subcommands/school.hpp"
#include "client-cli/teaching/class_text.hpp"

namespace ludus::client {
namespace {

// The device that --device names, or else the pupil's only unconfirmed one.
std::string device_route(const School& school, const Json& pupil) {
  std::string id = school.typed().device;
  if (id.empty()) {
    const auto devices = teaching::unconfirmed_devices(read_as<teaching::Pupil>(pupil));
    if (devices.size() != 1) {
      throw std::runtime_error(
          fmt::format("{} has {} unconfirmed device. Name one with --device; ludus admin pupil devices lists them.",
                      text_of(pupil, "name"), devices.empty() ? "no" : "more than one"));
    }
    id = devices.front().id;
  }
  return route_to(school.pupil_route(pupil) + "/devices", id);
}

void list_devices(const School& school) {
  const Json pupil = school.pupil(school.typed().subject);
  school.show({{"devices", pupil.at("devices")}}, teaching::describe_devices(read_as<teaching::Pupil>(pupil)));
}

void confirm_device(const School& school) {
  const Json pupil = school.pupil(school.typed().subject);
  school.show(school.send("POST", device_route(school, pupil) + "/confirm"),
              {fmt::format("The device is confirmed for {}.", text_of(pupil, "name"))});
}

void move_device(const School& school) {
  const Json from = school.pupil(school.typed().subject);
  const Json to = school.pupil(school.typed().value);
  school.show(
      school.send("POST", device_route(school, from) + "/move", {{"to", to.at("id")}}),
      {fmt::format("What that device did as {} belongs to {} now.", text_of(from, "name"), text_of(to, "name"))});
}

void drop_device(const School& school) {
  const Json pupil = school.pupil_named_in_full(school.typed().subject);
  const std::string route = device_route(school, pupil);
  const std::string name = text_of(pupil, "name");
  school.confirm(fmt::format("Drop the results and mistakes that the device made as {}?", name));
  school.show(school.send("DELETE", route), {fmt::format("What that device did as {} is dropped.", name)});
}

}  // namespace

void add_pupil_devices(const SchoolSubject& pupil, CommandLine& line) {
  const auto add_action = [&](const char* name, const char* about, void (*action)(const School&)) {
    SchoolAction added = pupil.add(name, about, action);
    added.needs_pupil()
        .command()
        .add_option("--device", line.school.device, "Its id; the only unconfirmed one if left out")
        ->type_name("ID");
    return added;
  };
  pupil.add("devices", "Print the devices that have joined as a pupil", list_devices).needs_pupil();
  add_action("confirm-device", "Say that a device is really the pupil's", confirm_device);
  add_action("move-device", "Give what a device did to another pupil", move_device)
      .needs("TO", line.school.value, "Who it really was");
  add_action("drop-device", "Drop what a device did, and send it out", drop_device).asks_first();
}

}  // namespace ludus::client

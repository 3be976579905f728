#pragma once

// Teachers, classes and their lists, as lines to print.

#include "client-cli/games/options.hpp"
#include "client-cli/teaching/pupil.hpp"

namespace ludus::client::teaching {

// What can be set for a class.
Options class_settings();

Texts describe_teachers(const Json& teachers);
Texts describe_desk(const Json& desk);
Texts describe_class(const Json& school_class);
Texts describe_library(const Json& lists, const Json& classes);
Texts describe_settings(const Json& school_class);
Texts describe_levels(const Json& school_class);
Texts describe_roster(const Json& report, bool is_preview);

// For a pupil as a class lists them.
std::vector<Device> unconfirmed_devices(const Pupil& pupil);
Texts describe_devices(const Pupil& pupil);

// How each word of a vocabulary or a target list was read.
Texts describe_words(const Json& list);

}  // namespace ludus::client::teaching

#pragma once

#include "common/files/embedded.hpp"

namespace ludus::embedded {

// A dump of a database in each released format.
EmbeddedFiles released_formats();

}  // namespace ludus::embedded

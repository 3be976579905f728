#pragma once

#include <filesystem>

namespace ludus {

// SQLite's log relies on a file that is mapped into memory, and on locks that come and go. A network share, or a host's
// folder in a virtual machine, does neither reliably. So on any disk that is not known to be local, this has SQLite
// keep the log's index in the process, and hold one lock until it closes. Call it before the first database is opened.
void adapt_sqlite_to_disk(const std::filesystem::path& folder);

}  // namespace ludus

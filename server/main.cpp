#include <fmt/format.h>
#include <mimalloc.h>
#include <sys/stat.h>

#include <csignal>

#include "common/text/unicode.hpp"
#include "server/api/time_zone.hpp"
#include "server/secrets.hpp"
#include "server/server.hpp"
#include "server/shared_disk.hpp"
#include "server/store/database.hpp"
#include "server/upkeep.hpp"

namespace ludus {
namespace {

// With the usual delay, a thread that falls idle keeps all that it has just freed.
void give_back_freed_memory_at_once() {
#if MI_MALLOC_VERSION >= 212
  mi_option_set(mi_option_purge_delay, 0);
#else
  mi_option_set(mi_option_decommit_delay, 0);
#endif
}

// The start-up text must not put the teacher's key where others can read it.
void serve(Settings settings) {
  const bool prints_link = !settings.hides_teacher_link && !settings.log.is_json();
  if (prints_link && !make_output_private()) settings.hides_teacher_link = true;
  run_server(settings);
}

void run_as_asked(const Settings& settings) {
  const std::string database = settings.folder.database();
  try {
    if (settings.checks_health) return check_health(settings.folder);
    api::check_time_zone();
    adapt_sqlite_to_disk(settings.folder.path);
    if (settings.backup_to_restore) return restore(settings.folder, *settings.backup_to_restore);
    serve(settings);
  } catch (const store::Damage& damage) {
    throw std::runtime_error(
        fmt::format("Cannot use the database {}: {}. {}", database, damage.what(), advice_on_damage(settings.folder)));
  } catch (const store::StorageError& error) {
    throw std::runtime_error(fmt::format("Cannot use the database {}: {}.", database, error.what()));
  } catch (const std::filesystem::filesystem_error& error) {
    throw std::runtime_error(fmt::format("Cannot write to the data folder {}: {}. Choose another with --data-dir.",
                                         settings.folder.path.string(), error.code().message()));
  }
}

}  // namespace
}  // namespace ludus

int main(int argc, char** argv) {
  ludus::give_back_freed_memory_at_once();
  // A closed pipe or a file at its size limit is an error to handle, not a reason to die.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  // The database holds children's names, and every secret of the running games.
  ::umask(S_IRWXG | S_IRWXO);
  ludus::LogSettings log;
  try {
    const auto settings = ludus::read_settings(argc, argv);
    if (const int* status = std::get_if<int>(&settings)) return *status;
    ludus::hide_admin_token({argv, argv + argc});
    log = std::get<ludus::Settings>(settings).log;
    ludus::start_log(log);
    ludus::run_as_asked(std::get<ludus::Settings>(settings));
    return EXIT_SUCCESS;
  } catch (const std::exception& error) {
    const std::string line = log.is_json() ? ludus::json_log_line("error", error.what())
                                           : "ludus-server: " + ludus::printable(error.what()) + '\n';
    std::fputs(line.c_str(), stderr);
    return EXIT_FAILURE;
  }
}

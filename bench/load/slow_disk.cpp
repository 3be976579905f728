// Loaded into the server with LD_PRELOAD, this makes each sync take as long as on an old disk.
#include <sys/syscall.h>

#include <ctime>

// <unistd.h> and <thread> would also declare the two functions below, with other names for their parameters.
extern "C" long syscall(long number, ...) noexcept;

namespace {

int sync_slowly(long call, int file) {
  const timespec delay{.tv_nsec = 10'000'000};
  nanosleep(&delay, nullptr);
  return static_cast<int>(syscall(call, file));
}

}  // namespace

extern "C" int fsync(int file) { return sync_slowly(SYS_fsync, file); }

extern "C" int fdatasync(int file) { return sync_slowly(SYS_fdatasync, file); }

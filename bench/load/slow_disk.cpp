// Loaded into the server with LD_PRELOAD, this makes each sync take as long as on an old disk.
#include <sys/syscall.h>

#include <chrono>
#include <thread>

// <unistd.h> would also declare the two functions below, with other names for their parameters.
extern "C" long syscall(long number, ...) noexcept;

namespace {

int sync_slowly(long call, int file) {
  std::this_thread::sleep_for(std::chrono::milliseconds(10));
  return static_cast<int>(syscall(call, file));
}

}  // namespace

extern "C" int fsync(int file) { return sync_slowly(SYS_fsync, file); }

extern "C" int fdatasync(int file) { return sync_slowly(SYS_fdatasync, file); }

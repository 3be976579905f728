#pragma once

#include <sched.h>

namespace ludus::load {

// Gives the driver one core and the server all the others, as if pupils had devices of their own. Left alone, the
// kernel often puts two processes that wake each other on one core. With only one core, this does nothing.
class Cores {
 public:
  Cores() {
    ::sched_getaffinity(0, sizeof(of_server_), &of_server_);
    is_split_ = CPU_COUNT(&of_server_) > 1;
    if (!is_split_) return;
    size_t first = 0;
    while (!CPU_ISSET(first, &of_server_)) ++first;
    CPU_CLR(first, &of_server_);
    CPU_SET(first, &of_driver_);
  }

  // A process inherits the cores of the one that starts it.
  template <class Start>
  void start_server(const Start& start) const {
    move_to(of_server_);
    start();
    move_to(of_driver_);
  }

 private:
  void move_to(const cpu_set_t& cores) const {
    if (is_split_) ::sched_setaffinity(0, sizeof(cores), &cores);
  }

  cpu_set_t of_server_{};
  cpu_set_t of_driver_{};
  bool is_split_ = false;
};

}  // namespace ludus::load

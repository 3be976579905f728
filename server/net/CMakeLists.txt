ludus_library(ludus_net
  SOURCES
    addresses.cpp beacon.cpp crowd.cpp event_loop.cpp health_check.cpp http_connection.cpp http_syntax.cpp
    listener.cpp machine_name.cpp peer.cpp send_queue.cpp slow_lane.cpp turnstile.cpp web_socket.cpp
  PUBLIC ludus_protocol Boost::headers
  PRIVATE ludus_url spdlog::spdlog Threads::Threads)

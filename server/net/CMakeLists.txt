ludus_library(ludus_net
  SOURCES addresses.cpp event_loop.cpp http_connection.cpp listener.cpp send_queue.cpp web_socket.cpp
  PUBLIC ludus_protocol
  PRIVATE Boost::headers spdlog::spdlog Threads::Threads)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
ludus_library(ludus_net SOURCES ${sources}
  PUBLIC ludus_protocol Boost::headers
  PRIVATE ludus_url spdlog::spdlog Threads::Threads)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
ludus_library(ludus_api SOURCES ${sources} PUBLIC ludus_net ludus_school
  PRIVATE ludus_url PkgConfig::prometheus PkgConfig::qrcodegencpp spdlog::spdlog ZLIB::ZLIB)

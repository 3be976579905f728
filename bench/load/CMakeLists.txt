ludus_library(ludus_load_net
  SOURCES net/http.cpp net/loop.cpp net/web_socket.cpp
  PUBLIC Boost::headers Threads::Threads)

file(GLOB play_sources CONFIGURE_DEPENDS bots/*.cpp play/*.cpp)
ludus_library(ludus_load_play SOURCES ${play_sources} PUBLIC ludus_load_net ludus_protocol PRIVATE ludus_latin)

file(GLOB check_sources CONFIGURE_DEPENDS checks/*.cpp)
add_executable(ludus-load main.cpp ${check_sources}
  "${PROJECT_SOURCE_DIR}/tests/support/process.cpp" "${PROJECT_SOURCE_DIR}/tests/support/temp_folder.cpp")
target_link_libraries(ludus-load PRIVATE ludus_load_play CLI11::CLI11 SQLite::SQLite3)

# g++ 12 warns of any lambda in a coroutine whose file is included, as each is in a unity build.
target_compile_options(ludus_load_play PUBLIC $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

if(NOT LUDUS_TESTS)
  set_target_properties(ludus_load_net ludus_load_play ludus-load PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

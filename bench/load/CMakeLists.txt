ludus_library(ludus_load_net
  SOURCES net/http.cpp net/loop.cpp net/web_socket.cpp
  PUBLIC Boost::headers Threads::Threads)

file(GLOB play_sources CONFIGURE_DEPENDS bots/*.cpp play/*.cpp)
ludus_library(ludus_load_play SOURCES ${play_sources} PUBLIC ludus_load_net ludus_protocol PRIVATE ludus_latin)

file(GLOB run_sources CONFIGURE_DEPENDS benchmarks/*.cpp checks/*.cpp)
add_executable(ludus-load main.cpp own_database.cpp own_server.cpp ${run_sources}
  "${PROJECT_SOURCE_DIR}/tests/support/process.cpp" "${PROJECT_SOURCE_DIR}/tests/support/temp_folder.cpp")
target_link_libraries(ludus-load PRIVATE ludus_load_play CLI11::CLI11 mimalloc SQLite::SQLite3)

add_library(slow_disk MODULE slow_disk.cpp)
set_target_properties(slow_disk PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

# g++ 12 warns of any lambda in a coroutine whose file is included, as each is in a unity build.
target_compile_options(ludus_load_play PUBLIC $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

if(NOT LUDUS_TESTS)
  set_target_properties(ludus_load_net ludus_load_play ludus-load slow_disk PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

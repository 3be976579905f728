add_subdirectory(load)
add_subdirectory(practice)
add_subdirectory(weaknesses)

ludus_library(ludus_probe_counts SOURCES probe_counts.cpp PUBLIC ludus_games)

add_executable(bench_opponents opponents.cpp)
target_link_libraries(bench_opponents PRIVATE ludus_probe_counts)
target_compile_definitions(bench_opponents PRIVATE LUDUS_SCOWL_DIR="${LUDUS_SCOWL_DIR}")

add_executable(bench_bog bog.cpp pointer_trie.cpp)
target_link_libraries(bench_bog PRIVATE ludus_bog)

add_executable(bench_latin latin.cpp)
target_link_libraries(bench_latin PRIVATE ludus_words)

add_executable(bench_lists lists.cpp)
target_link_libraries(bench_lists PRIVATE ludus_words)

if(NOT LUDUS_TESTS)
  set_target_properties(ludus_probe_counts bench_opponents bench_bog bench_latin bench_lists
                        PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

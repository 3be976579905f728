include(GoogleTest)

# ludus_test(NAME SOURCES file... LINK target...)
function(ludus_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINK")
  add_executable(${name} ${arg_SOURCES})
  target_link_libraries(${name} PRIVATE ${arg_LINK} ludus_test_support GTest::gtest_main GTest::gmock)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 180)
endfunction()

add_subdirectory(support)
if(LUDUS_CLIENT)
  add_subdirectory(client-cli)
endif()

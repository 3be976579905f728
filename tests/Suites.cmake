# A suite is a test program or a script. scripts/test finds in suites.txt which suites have a test of some name, and
# what they need built. Each test has its suite as its label, and at the start of its name.
include(GoogleTest)

function(ludus_list_suite name targets cases sources)
  set_property(GLOBAL APPEND_STRING PROPERTY LUDUS_SUITES "${name}|${targets}|${cases}|${sources}\n")
endfunction()

function(ludus_write_suites)
  get_property(suites GLOBAL PROPERTY LUDUS_SUITES)
  file(WRITE "${PROJECT_BINARY_DIR}/suites.txt" "${suites}")
endfunction()

# ludus_test(NAME SOURCES file... LINK target... [CASES word...]) is a GoogleTest program. CASES are the parts of its
# tests' names that are made up when it runs, and so cannot be read from its sources.
function(ludus_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINK;CASES")
  add_executable(${name} ${arg_SOURCES})
  target_link_libraries(${name} PRIVATE ${arg_LINK} ludus_test_support GTest::gtest_main GTest::gmock)
  gtest_discover_tests(${name} TEST_PREFIX ${name}. NO_PRETTY_VALUES DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       PROPERTIES LABELS ${name} TIMEOUT 180)
  list(TRANSFORM arg_SOURCES PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/" REGEX "^[^/]")
  ludus_list_suite(${name} ${name} "${arg_CASES}" "${arg_SOURCES}")
endfunction()

# ludus_command_test(NAME NEEDS target... COMMAND word... [PROPERTIES name value...]) is a suite of one test.
function(ludus_command_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "NEEDS;COMMAND;PROPERTIES")
  add_test(NAME ${name} COMMAND ${arg_COMMAND})
  set_tests_properties(${name} PROPERTIES LABELS ${name} TIMEOUT 600 ${arg_PROPERTIES})
  ludus_list_suite(${name} "${arg_NEEDS}" "" "")
endfunction()

ludus_command_test(Tooling.caches COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/caches")
ludus_command_test(Tooling.suites NEEDS all COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/suites" "${PROJECT_BINARY_DIR}")

# Each has a network and mounts of its own, and reports a skip where the system allows none.
foreach(name IN ITEMS discovery full-disk proxy)
  add_test(NAME System.${name} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/${name}" "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
  set_tests_properties(System.${name} PROPERTIES LABELS system TIMEOUT 300 SKIP_RETURN_CODE 77)
endforeach()

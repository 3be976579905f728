# Each has a network and mounts of its own, and reports a skip where the system allows none.
foreach(name IN ITEMS discovery full-disk proxy published shared-disk)
  ludus_command_test(System.${name}
    NEEDS ludus-server ludus
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/${name}" "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}"
    PROPERTIES TIMEOUT 300 SKIP_RETURN_CODE 77)
endforeach()

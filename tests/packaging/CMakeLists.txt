# These install this build into a folder of their own. scripts/check/packages tries the packages themselves.
foreach(name IN ITEMS layout manuals notices)
  add_test(NAME Installed.${name} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/${name}" "${PROJECT_BINARY_DIR}")
  set_tests_properties(Installed.${name} PROPERTIES TIMEOUT 300 RESOURCE_LOCK install_manifest)
endforeach()

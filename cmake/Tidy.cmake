# The target `tidy` runs clang-tidy on every target's unity file, and so on all of our C++. A target is checked again
# only when that file has been recompiled, and not for a change to what it embeds.
find_program(LUDUS_CLANG_TIDY clang-tidy-19 REQUIRED)

function(ludus_collect_targets folder result)
  get_directory_property(targets DIRECTORY "${folder}" BUILDSYSTEM_TARGETS)
  get_directory_property(children DIRECTORY "${folder}" SUBDIRECTORIES)
  foreach(child IN LISTS children)
    ludus_collect_targets("${child}" below)
    list(APPEND targets ${below})
  endforeach()
  set(${result} "${targets}" PARENT_SCOPE)
endfunction()

ludus_collect_targets("${PROJECT_SOURCE_DIR}" targets)
set(stamps "")
foreach(target IN LISTS targets)
  get_target_property(type ${target} TYPE)
  get_target_property(folder ${target} BINARY_DIR)
  if(NOT type MATCHES "^(STATIC_LIBRARY|MODULE_LIBRARY|EXECUTABLE)$")
    continue()
  endif()
  set(stamp "${folder}/${target}.tidy")
  add_custom_command(
    OUTPUT "${stamp}"
    COMMAND "${LUDUS_CLANG_TIDY}" --quiet "--config-file=${PROJECT_SOURCE_DIR}/.clang-tidy" -p "${PROJECT_BINARY_DIR}"
            "${folder}/CMakeFiles/${target}.dir/Unity/unity_0_cxx.cxx"
    COMMAND "${CMAKE_COMMAND}" -E touch "${stamp}"
    DEPENDS "$<FILTER:$<TARGET_OBJECTS:${target}>,EXCLUDE,/embedded_[^/]*$>" "${PROJECT_SOURCE_DIR}/.clang-tidy"
    COMMENT "clang-tidy ${target}"
    VERBATIM)
  list(APPEND stamps "${stamp}")
endforeach()
add_custom_target(tidy DEPENDS ${stamps})

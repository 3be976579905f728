# CPack runs this when it has installed the files for a package, and before it packs them.
set(finishers "${CMAKE_CURRENT_LIST_DIR}/../packaging")
if(CPACK_GENERATOR STREQUAL "DEB")
  set(finish "${finishers}/finish-deb" "${CPACK_TEMPORARY_DIRECTORY}" "${CPACK_PACKAGE_NAME}"
             "${CPACK_PACKAGE_VERSION}" "${CPACK_DEBIAN_PACKAGE_MAINTAINER}")
  file(GLOB programs "${CPACK_TEMPORARY_DIRECTORY}/usr/bin/ludus*")
  foreach(program IN LISTS programs)
    file(RPATH_REMOVE FILE "${program}")
  endforeach()
else()
  set(finish "${finishers}/finish-tarball" "${CPACK_TEMPORARY_DIRECTORY}")
endif()
execute_process(COMMAND ${finish} COMMAND_ERROR_IS_FATAL ANY)

# cmake --install, find_package(IRSummary) and cpack.
include(CMakePackageConfigHelpers)
set(n ${LLVM_VERSION_MAJOR})
# Each LLVM major has a folder of its own, so that several can be installed. The
# usual names are links to one of them.
set(own_dir ${CMAKE_INSTALL_LIBDIR}/ir-summary/${n})
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/IRSummary-${n})
set(header_dir ${own_dir}/include)
set(links ${CMAKE_INSTALL_LIBDIR}/libIRSummary.so)

set_target_properties(IRSummaryCore PROPERTIES EXPORT_NAME Core)
set_target_properties(IRSummary PROPERTIES EXPORT_NAME Plugin)
if(TARGET ir-summary)
  set_target_properties(ir-summary PROPERTIES EXPORT_NAME Tool
    INSTALL_RPATH_USE_LINK_PATH ON)
  install(TARGETS ir-summary EXPORT IRSummaryTargets DESTINATION ${own_dir})
  install(TARGETS IRSummaryDispatcher DESTINATION ${own_dir})
  install(FILES docs/ir-summary.1 DESTINATION ${own_dir})
  list(APPEND links ${CMAKE_INSTALL_BINDIR}/ir-summary
    ${CMAKE_INSTALL_MANDIR}/man1/ir-summary.1)
endif()
install(TARGETS IRSummaryCore IRSummary EXPORT IRSummaryTargets
  DESTINATION ${own_dir}
  INCLUDES DESTINATION ${header_dir})
install(DIRECTORY pass/Support pass/Model DESTINATION ${header_dir}
  FILES_MATCHING PATTERN *.h PATTERN *.def)
install(FILES pass/Analysis/SummaryAnalysis.h DESTINATION ${header_dir}/Analysis)
install(FILES pass/Passes/Registration.h DESTINATION ${header_dir}/Passes)

install(EXPORT IRSummaryTargets NAMESPACE IRSummary:: DESTINATION ${package_dir})
configure_file(cmake/IRSummaryConfig.cmake.in IRSummaryConfig.cmake @ONLY)
write_basic_package_version_file(IRSummaryConfigVersion.cmake
  COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/IRSummaryConfig.cmake
  ${PROJECT_BINARY_DIR}/IRSummaryConfigVersion.cmake DESTINATION ${package_dir})

install(CODE "set(libdir \"${CMAKE_INSTALL_LIBDIR}\")
  set(own_dir \"${own_dir}\")
  set(links \"${links}\")")
install(CODE [[
  # In a .deb, update-alternatives makes the links.
  if(NOT CMAKE_INSTALL_PREFIX MATCHES "_CPack_")
    cmake_path(ABSOLUTE_PATH CMAKE_INSTALL_PREFIX OUTPUT_VARIABLE prefix)
    cmake_path(ABSOLUTE_PATH own_dir BASE_DIRECTORY "${prefix}")
    foreach(link IN LISTS links)
      cmake_path(ABSOLUTE_PATH link BASE_DIRECTORY "${prefix}")
      cmake_path(GET link PARENT_PATH folder)
      cmake_path(GET link FILENAME name)
      file(RELATIVE_PATH target "${folder}" "${own_dir}/${name}")
      file(MAKE_DIRECTORY "$ENV{DESTDIR}${folder}")
      file(CREATE_LINK "${target}" "$ENV{DESTDIR}${link}" SYMBOLIC)
      list(APPEND CMAKE_INSTALL_MANIFEST_FILES "${link}")
    endforeach()

    # opt hands a bare library name to the dynamic loader, which must know of it.
    if(NOT prefix MATCHES "^/usr(/local)?/?$")
      cmake_path(ABSOLUTE_PATH libdir BASE_DIRECTORY "${prefix}")
      message(STATUS "For opt to find libIRSummary.so by name, add ${libdir} "
        "to LD_LIBRARY_PATH")
    elseif("$ENV{DESTDIR}" STREQUAL "")
      execute_process(COMMAND /sbin/ldconfig)
    endif()
  endif()
]])

if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_NAME ir-summary-llvm${n})
  set(CPACK_PACKAGE_CONTACT "The ir-summary developers")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS llvm-${n})
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "clang-${n}, lld-${n}, graphviz")
  # The packages of 0.1.0 provide this, and own the files that are now links.
  set(CPACK_DEBIAN_PACKAGE_CONFLICTS ir-summary)
  foreach(script postinst prerm)
    configure_file(cmake/alternatives.sh.in ${script} @ONLY)
    list(APPEND CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_BINARY_DIR}/${script})
  endforeach()
  set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
  include(CPack)
endif()

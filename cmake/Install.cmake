# cmake --install, find_package(IRSummary) and cpack.
include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/IRSummary)
set(header_dir ${CMAKE_INSTALL_INCLUDEDIR}/ir-summary)

set_target_properties(IRSummaryCore PROPERTIES EXPORT_NAME Core)
set_target_properties(IRSummary PROPERTIES EXPORT_NAME Plugin)
if(TARGET ir-summary)
  set_target_properties(ir-summary PROPERTIES EXPORT_NAME Tool
    INSTALL_RPATH_USE_LINK_PATH ON)
  install(TARGETS ir-summary EXPORT IRSummaryTargets)
  install(FILES docs/ir-summary.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()
install(TARGETS IRSummaryCore IRSummary EXPORT IRSummaryTargets
  LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR}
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

# opt hands a bare library name to the dynamic loader, which must know of it.
install(CODE "set(libdir \"${CMAKE_INSTALL_LIBDIR}\")")
install(CODE [[
  if("$ENV{DESTDIR}" STREQUAL "" AND NOT CMAKE_INSTALL_PREFIX MATCHES "_CPack_")
    if(CMAKE_INSTALL_PREFIX MATCHES "^/usr(/local)?/?$")
      execute_process(COMMAND /sbin/ldconfig)
    else()
      cmake_path(ABSOLUTE_PATH libdir BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}")
      message(STATUS "For opt to find libIRSummary.so by name, add ${libdir} "
        "to LD_LIBRARY_PATH")
    endif()
  endif()
]])

if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  set(n ${LLVM_VERSION_MAJOR})
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_NAME ir-summary-llvm${n})
  set(CPACK_PACKAGE_CONTACT "The ir-summary developers")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS llvm-${n})
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "clang-${n}, lld-${n}, graphviz")
  # The packages for different LLVMs hold the same files.
  set(CPACK_DEBIAN_PACKAGE_PROVIDES ir-summary)
  set(CPACK_DEBIAN_PACKAGE_CONFLICTS ir-summary)
  include(CPack)
endif()

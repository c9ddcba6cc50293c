cmake_minimum_required(VERSION 3.20)
# LLVM's package needs C for its checks.
project(IRSummary VERSION 0.1.0 LANGUAGES C CXX
  DESCRIPTION "Summaries of LLVM IR, and of what the optimiser did to it")

option(IR_SUMMARY_WERROR "Treat compiler warnings as errors" OFF)
if(NOT CMAKE_BUILD_TYPE AND CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG" CACHE STRING "" FORCE)
endif()
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

# Unless LLVM_DIR says otherwise, build for the opt that the user runs.
find_program(IR_SUMMARY_OPT opt)
get_filename_component(opt_prefix "${IR_SUMMARY_OPT}" REALPATH)
get_filename_component(opt_prefix "${opt_prefix}/../.." ABSOLUTE)
find_package(LLVM REQUIRED CONFIG HINTS ${opt_prefix})
if(LLVM_VERSION_MAJOR LESS 14)
  message(FATAL_ERROR "ir-summary needs LLVM 14 or later, but ${LLVM_DIR} holds "
    "${LLVM_PACKAGE_VERSION}. Choose another with -DLLVM_DIR=.")
endif()
set(newest_llvm 22)
if(LLVM_VERSION_MAJOR GREATER newest_llvm)
  message(WARNING "This release of ir-summary supports LLVM 14 to ${newest_llvm}, "
    "but ${LLVM_DIR} holds ${LLVM_PACKAGE_VERSION}. If the build fails, that is "
    "why: choose another with -DLLVM_DIR=, or use a later ir-summary.")
endif()
message(STATUS "Building ir-summary for LLVM ${LLVM_PACKAGE_VERSION}")
# For lit.cfg.py.
set(IR_SUMMARY_LLVM_BIN "${LLVM_TOOLS_BINARY_DIR}" CACHE INTERNAL "")
set(IR_SUMMARY_LLVM_MAJOR "${LLVM_VERSION_MAJOR}" CACHE INTERNAL "")
include(GNUInstallDirs)
include(cmake/ToolDependencies.cmake)

# Without RTTI, the plugin loads into hosts that were built with or without it.
# At -O2, GCC vectorises the scans of long names only if it is asked to.
add_compile_options(-Wall -Wextra -fno-rtti -fno-exceptions -ftree-vectorize
  -fvisibility-inlines-hidden -fno-semantic-interposition
  $<$<BOOL:${IR_SUMMARY_WERROR}>:-Werror>)
add_compile_definitions(IR_SUMMARY_VERSION="${PROJECT_VERSION}"
  IR_SUMMARY_NEWEST_LLVM=${newest_llvm})

add_subdirectory(pass)
if(IR_SUMMARY_TOOL_LACKS)
  list(JOIN IR_SUMMARY_TOOL_LACKS ", and " lacks)
  message(WARNING "Building only the plugin. The ir-summary command needs ${lacks}.")
else()
  add_subdirectory(tool)
  add_subdirectory(scripts/fuzzer EXCLUDE_FROM_ALL)
endif()
include(cmake/Install.cmake)
add_subdirectory(scripts/benchmarks EXCLUDE_FROM_ALL)

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" top_level)
option(IR_SUMMARY_BUILD_TESTS "Build what the tests need" ${top_level})
if(IR_SUMMARY_BUILD_TESTS)
  add_subdirectory(test)
endif()

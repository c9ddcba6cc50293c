# Finds what the tool needs and the plugin does not. Sets IR_SUMMARY_TOOL_LACKS
# to a phrase for each thing that is missing, and IR_SUMMARY_LLVM_READERS to the
# LLVM libraries that the tool links.
set(IR_SUMMARY_TOOL_LACKS "")
if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
  list(APPEND IR_SUMMARY_TOOL_LACKS "Linux")
endif()
find_package(Threads)
if(NOT Threads_FOUND)
  list(APPEND IR_SUMMARY_TOOL_LACKS "a threads library (Debian: libc6-dev)")
endif()

find_package(simdjson QUIET)
if(NOT simdjson_FOUND)
  list(APPEND IR_SUMMARY_TOOL_LACKS "simdjson (Debian: libsimdjson-dev)")
endif()
find_package(mimalloc QUIET)
if(NOT mimalloc_FOUND)
  list(APPEND IR_SUMMARY_TOOL_LACKS "mimalloc (Debian: libmimalloc-dev)")
endif()

# Loading libLLVM.so takes 15 ms and 50 MB, more than reading most modules
# does, so the few libraries that read IR are linked statically where the
# distribution ships them.
set(IR_SUMMARY_LLVM_READERS LLVM)
execute_process(
  COMMAND ${LLVM_TOOLS_BINARY_DIR}/llvm-config --link-static --libfiles
    asmparser bitreader object
  OUTPUT_VARIABLE archives RESULT_VARIABLE missing ERROR_QUIET)
if(NOT missing)
  separate_arguments(IR_SUMMARY_LLVM_READERS UNIX_COMMAND "${archives}")
  # LLVM's own targets would want the development packages of these, and Z3.
  foreach(library libz.so.1 libzstd.so.1 libtinfo.so.6)
    find_library(IR_SUMMARY_${library} ${library} HINTS ${LLVM_LIBRARY_DIR})
    if(IR_SUMMARY_${library})
      list(APPEND IR_SUMMARY_LLVM_READERS ${IR_SUMMARY_${library}})
    endif()
  endforeach()
elseif(NOT TARGET LLVM)
  list(APPEND IR_SUMMARY_TOOL_LACKS
    "LLVM's libraries (Debian: llvm-${LLVM_VERSION_MAJOR}-dev)")
endif()

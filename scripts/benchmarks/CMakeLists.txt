add_library(BareWalk MODULE BareWalk.cpp)
target_include_directories(BareWalk PRIVATE ${PROJECT_SOURCE_DIR}/pass)
target_include_directories(BareWalk SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
set_target_properties(BareWalk PROPERTIES
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

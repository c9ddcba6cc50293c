# A plugin that gives the tests independent answers. It takes SummaryAnalysis
# from libIRSummary.so, which must be loaded first.
add_library(Oracle MODULE Inputs/Oracle.cpp)
target_include_directories(Oracle PRIVATE ${PROJECT_SOURCE_DIR}/pass)
target_include_directories(Oracle SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
set_target_properties(Oracle PROPERTIES
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

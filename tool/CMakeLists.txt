add_executable(ir-summary
  CommandLine.cpp
  Commands/Check.cpp
  Commands/Diff.cpp
  Commands/Graph.cpp
  Commands/Pages.cpp
  Commands/Record.cpp
  Commands/Show.cpp
  Commands/Top.cpp
  Commands/Trace.cpp
  Input/Containers.cpp
  Input/Contents.cpp
  Input/Folders.cpp
  Input/Fragments.cpp
  Input/IRReader.cpp
  Input/Loader.cpp
  Input/Pipeline.cpp
  Input/Selection.cpp
  Input/Sides.cpp
  System/CrashGuard.cpp
  System/Graphviz.cpp
  System/Invocation.cpp
  System/Programs.cpp
  System/RecordedBuild.cpp
  System/Workers.cpp
  main.cpp)
target_include_directories(ir-summary PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
find_package(Threads REQUIRED)
target_link_libraries(ir-summary PRIVATE IRSummaryCore
  ${IR_SUMMARY_LLVM_READERS} Threads::Threads ${CMAKE_DL_LIBS})
target_link_options(ir-summary PRIVATE LINKER:--gc-sections,--as-needed)
add_dependencies(ir-summary IRSummary)
set_target_properties(ir-summary PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

file(RELATIVE_PATH plugin_dir
  ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
set_property(SOURCE System/Programs.cpp PROPERTY COMPILE_DEFINITIONS
  IR_SUMMARY_PLUGIN_DIR="${plugin_dir}"
  IR_SUMMARY_LLVM_BIN_DIR="${LLVM_TOOLS_BINARY_DIR}")

# All but main(), so that the fuzzer can link it too.
add_library(IRSummaryTool STATIC
  Check/Callees.cpp
  Check/Causes.cpp
  Check/Check.cpp
  Check/CheckView.cpp
  Check/CodegenUnits.cpp
  Check/Completeness.cpp
  Check/Defaults.cpp
  Check/Finding.cpp
  Check/LoopChanges.cpp
  Check/LoopPairs.cpp
  Check/PullRequest.cpp
  Check/Rules.cpp
  CommandLine.cpp
  Commands/Check.cpp
  Commands/Diff.cpp
  Commands/Explain.cpp
  Commands/Graph.cpp
  Commands/Record.cpp
  Commands/Show.cpp
  Commands/Top.cpp
  Commands/Trace.cpp
  Commands/ViewCommand.cpp
  Explain/Bisection.cpp
  Explain/Cuts.cpp
  Explain/Evidence.cpp
  Explain/ExplainView.cpp
  Explain/Explanation.cpp
  Explain/Lab.cpp
  Explain/PipelineText.cpp
  Explain/Question.cpp
  Explain/Reproducer.cpp
  Graph/Dot.cpp
  Graph/Folding.cpp
  Graph/Graphviz.cpp
  Html/Columns.cpp
  Html/DiffPage.cpp
  Html/Graphs.cpp
  Html/Page.cpp
  Html/Panels.cpp
  Html/TopPage.cpp
  Html/TracePage.cpp
  Input/Binaries.cpp
  Input/CompileDatabase.cpp
  Input/Compiled.cpp
  Input/Containers.cpp
  Input/Contents.cpp
  Input/Diagnosis.cpp
  Input/FileReader.cpp
  Input/Folders.cpp
  Input/IRReader.cpp
  Input/InputOptions.cpp
  Input/Loader.cpp
  Input/ModuleGatherer.cpp
  Input/Pastes.cpp
  Input/RecordFields.cpp
  Input/RecordReader.cpp
  Input/RecordStream.cpp
  Input/Schema1.cpp
  Input/Selection.cpp
  Input/Sides.cpp
  Input/SourceReader.cpp
  Input/Transfer.cpp
  Platform/Heap.cpp
  Platform/Isolation.cpp
  Platform/Messages.cpp
  Platform/Programs.cpp
  Platform/Progress.cpp
  Platform/ResultFile.cpp
  Platform/Scratch.cpp
  Platform/Threads.cpp
  Toolchain/Compiler.cpp
  Toolchain/Flags.cpp
  Toolchain/ForeignCommand.cpp
  Toolchain/Job.cpp
  Toolchain/Plugins.cpp
  Toolchain/RecordedBuild.cpp
  Toolchain/RecordedCrates.cpp
  Toolchain/Rust.cpp
  Toolchain/RustcShim.cpp
  Toolchain/Toolchain.cpp
  Views/CSV.cpp
  Views/GroupDiff.cpp
  Views/Groups.cpp
  Views/Markdown.cpp
  Views/SourceListing.cpp)
include(Html/Embed.cmake)
target_include_directories(IRSummaryTool PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(IRSummaryTool PUBLIC IRSummaryCore
  ${IR_SUMMARY_LLVM_READERS} simdjson::simdjson mimalloc Threads::Threads ${CMAKE_DL_LIBS})
set_property(SOURCE Platform/Threads.cpp PROPERTY COMPILE_OPTIONS -fexceptions)
set_property(SOURCE Toolchain/Toolchain.cpp PROPERTY COMPILE_DEFINITIONS
  IR_SUMMARY_LLVM_BIN_DIR="${LLVM_TOOLS_BINARY_DIR}")

add_executable(ir-summary main.cpp)
target_link_libraries(ir-summary PRIVATE IRSummaryTool)
target_link_options(ir-summary PRIVATE LINKER:--gc-sections,--as-needed)
add_dependencies(ir-summary IRSummary IRSummaryDispatcher)
set_target_properties(ir-summary PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

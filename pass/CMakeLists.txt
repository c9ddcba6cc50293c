add_library(IRSummaryCore STATIC
  Analysis/ConstantSpeller.cpp
  Analysis/LoopFinder.cpp
  Analysis/Namer.cpp
  Analysis/Snapshot.cpp
  Analysis/Summarizer.cpp
  Analysis/SummaryAnalysis.cpp
  Compare/Build.cpp
  Compare/Check.cpp
  Compare/Diff.cpp
  Compare/Groups.cpp
  Compare/Matching.cpp
  Compare/Rules.cpp
  Compare/TraceDigest.cpp
  Model/Metrics.cpp
  Model/Options.cpp
  Passes/DiffProbe.cpp
  Passes/Host.cpp
  Passes/Ledger.cpp
  Passes/Probe.cpp
  Passes/Registration.cpp
  Passes/Session.cpp
  Passes/SummaryProbe.cpp
  Passes/TraceProbe.cpp
  Passes/Tracer.cpp
  Report/Cells.cpp
  Report/CheckView.cpp
  Report/DiffView.cpp
  Report/Dot.cpp
  Report/Graph.cpp
  Report/Notes.cpp
  Report/Output.cpp
  Report/Page/Columns.cpp
  Report/Page/DiffPage.cpp
  Report/Page/Page.cpp
  Report/Page/Panels.cpp
  Report/Page/TopPage.cpp
  Report/Page/TracePage.cpp
  Report/RecordReader.cpp
  Report/RecordWriter.cpp
  Report/Shorten.cpp
  Report/SummaryText.cpp
  Report/Table.cpp
  Report/TableText.cpp
  Report/TopView.cpp
  Report/TraceView.cpp
  Support/Files.cpp
  Support/FunctionFilter.cpp
  Support/RustNames.cpp
  Support/Symbols.cpp
  Support/Text.cpp)
include(Report/Page/Embed.cmake)
add_library(IRSummary::Core ALIAS IRSummaryCore)
set_target_properties(IRSummaryCore PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_features(IRSummaryCore PUBLIC cxx_std_17)
target_include_directories(IRSummaryCore PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_include_directories(IRSummaryCore SYSTEM PUBLIC ${LLVM_INCLUDE_DIRS})

# The plugin links no LLVM library: it uses the one in its host.
add_library(IRSummary MODULE Plugin.cpp)
target_link_libraries(IRSummary PRIVATE IRSummaryCore ${CMAKE_DL_LIBS})
# Lazy binding lets it load into the wrong LLVM far enough to say so.
target_link_options(IRSummary PRIVATE LINKER:-z,lazy LINKER:-Bsymbolic-functions)
set_target_properties(IRSummary PROPERTIES
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

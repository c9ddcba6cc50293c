add_library(IRSummaryCore STATIC
  Analysis/ConstantSpeller.cpp
  Analysis/GlobalKeys.cpp
  Analysis/LoopFinder.cpp
  Analysis/Namer.cpp
  Analysis/Origin.cpp
  Analysis/Summarizer.cpp
  Analysis/SummaryAnalysis.cpp
  Compare/Build.cpp
  Compare/Diff.cpp
  Compare/Matching.cpp
  Compare/TraceDigest.cpp
  Model/JobRequest.cpp
  Model/Metrics.cpp
  Model/State.cpp
  Passes/DiffReporter.cpp
  Passes/Host.cpp
  Passes/Ledger.cpp
  Passes/Outputs.cpp
  Passes/Registration.cpp
  Passes/Reporter.cpp
  Passes/Session.cpp
  Passes/SummaryReporter.cpp
  Passes/TraceReporter.cpp
  Passes/Tracer.cpp
  Report/Cells.cpp
  Report/DiffView.cpp
  Report/FunctionTable.cpp
  Report/Notes.cpp
  Report/Output.cpp
  Report/RecordLine.cpp
  Report/RecordWriter.cpp
  Report/Shorten.cpp
  Report/SummaryText.cpp
  Report/Table.cpp
  Report/TraceView.cpp
  Support/Files.cpp
  Support/FunctionFilter.cpp
  Support/Options.cpp
  Support/RustNames.cpp
  Support/Symbols.cpp
  Support/Text.cpp)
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

add_library(IRSummaryCore STATIC
  Analysis/AddressHash.cpp
  Analysis/ConstantSpeller.cpp
  Analysis/ContentHasher.cpp
  Analysis/Fingerprinter.cpp
  Analysis/Intrinsics.cpp
  Analysis/Listing/ConstantWriter.cpp
  Analysis/Listing/InstructionWriter.cpp
  Analysis/Listing/Lister.cpp
  Analysis/Listing/MetadataWriter.cpp
  Analysis/Listing/Phrase.cpp
  Analysis/Listing/SignatureWriter.cpp
  Analysis/Listing/TypeWriter.cpp
  Analysis/LoopFinder.cpp
  Analysis/MetadataHasher.cpp
  Analysis/Namer.cpp
  Analysis/Namesakes.cpp
  Analysis/Origin.cpp
  Analysis/Source/DebugInfo.cpp
  Analysis/Source/Locator.cpp
  Analysis/Source/Remarks.cpp
  Analysis/Source/Sites.cpp
  Analysis/Source/SourceMapper.cpp
  Analysis/Summarizer.cpp
  Analysis/SummaryAnalysis.cpp
  Analysis/VectorLoops.cpp
  Analysis/Work.cpp
  Compare/Ancestry.cpp
  Compare/Build.cpp
  Compare/Diff.cpp
  Compare/Hunks/Anchors.cpp
  Compare/Hunks/ChangedLines.cpp
  Compare/Hunks/CommonNames.cpp
  Compare/Hunks/Gaps.cpp
  Compare/Hunks/Highlights.cpp
  Compare/Hunks/HunkWriter.cpp
  Compare/Hunks/Leftovers.cpp
  Compare/Hunks/ListingDiff.cpp
  Compare/Hunks/Moves.cpp
  Compare/Hunks/Pairing.cpp
  Compare/Hunks/Patterns.cpp
  Compare/Lives.cpp
  Compare/Matching.cpp
  Model/Change.cpp
  Model/Experiment.cpp
  Model/JobRequest.cpp
  Model/Listing.cpp
  Model/Metrics.cpp
  Model/ModuleSummary.cpp
  Model/Opcodes.cpp
  Model/PackedSummary.cpp
  Model/State.cpp
  Model/Trace.cpp
  Passes/DiffReporter.cpp
  Passes/Host.cpp
  Passes/Ledger.cpp
  Passes/Outputs.cpp
  Passes/PassRuns.cpp
  Passes/PassTimer.cpp
  Passes/Registration.cpp
  Passes/RemarkTap.cpp
  Passes/Reporter.cpp
  Passes/Session.cpp
  Passes/Slicer.cpp
  Passes/Splicer.cpp
  Passes/SummaryReporter.cpp
  Passes/TraceReporter.cpp
  Passes/Tracer.cpp
  Report/Cells.cpp
  Report/DiffView.cpp
  Report/FunctionTable.cpp
  Report/HunkView.cpp
  Report/MappedTail.cpp
  Report/Notes.cpp
  Report/Output.cpp
  Report/RecordLine.cpp
  Report/RecordWriter.cpp
  Report/Shorten.cpp
  Report/SourceChanges.cpp
  Report/SourceGaps.cpp
  Report/SourceRecord.cpp
  Report/SourceView.cpp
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

add_library(IRSummaryDispatcher MODULE Dispatcher.cpp)
target_compile_definitions(IRSummaryDispatcher PRIVATE
  IR_SUMMARY_OWN_LLVM=${LLVM_VERSION_MAJOR})
target_link_libraries(IRSummaryDispatcher PRIVATE ${CMAKE_DL_LIBS})
set_target_properties(IRSummaryDispatcher PROPERTIES
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

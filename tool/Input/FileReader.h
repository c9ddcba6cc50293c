//===- FileReader.h - Reads many files at once ------------------*- C++ -*-===//
//
// Threads open the files, parse records and wait for compilers. The IR that is
// left is then summarised in worker processes, where a crash does no harm.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_TOOL_INPUT_FILEREADER_H
#define IRSUMMARY_TOOL_INPUT_FILEREADER_H

#include "Input/Folders.h"
#include "Input/Loader.h"

namespace irsummary {

struct FileContents : Contents {
  /// Object files in it that hold machine code only.
  unsigned NativeObjects = 0;
};

struct PlannedFile : InputFile {
  const ReadPlan *Plan;
  /// For a source that a compile database lists.
  std::optional<CompileCommand> Command = {};
};

/// What each of \p Files holds, read on \p Jobs cores.
std::vector<FileContents> readFiles(ArrayRef<PlannedFile> Files, unsigned Jobs);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_INPUT_FILEREADER_H

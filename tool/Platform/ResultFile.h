//===- ResultFile.h - Writing a result whole or not at all ------*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_PLATFORM_RESULTFILE_H
#define IRSUMMARY_TOOL_PLATFORM_RESULTFILE_H

#include "Report/Table.h"

namespace irsummary {

using Printer = function_ref<void(raw_ostream &, const Style &)>;

struct ResultFile {
  /// A file or a folder. Empty or "-" for standard output.
  std::string Path;
  /// What a new file in a folder is named after, and how its name ends.
  StringRef Subject, Ending;
  /// The files that it must not replace.
  ArrayRef<std::string> Inputs;
  /// An incomplete result replaces no existing file.
  bool IsIncomplete = false;

  Error write(Printer Print) const;
};

} // namespace irsummary

#endif // IRSUMMARY_TOOL_PLATFORM_RESULTFILE_H

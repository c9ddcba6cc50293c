//===- RecordStream.h - Reading records as they come ------------*- C++ -*-===//
//
// Threads take turns to read a chunk of whole lines, parse their chunks side by
// side, and hand the records on in order. So memory follows what is kept of the
// records, and not the size of the file.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_TOOL_INPUT_RECORDSTREAM_H
#define IRSUMMARY_TOOL_INPUT_RECORDSTREAM_H

#include "Input/Contents.h"

namespace irsummary {

/// Reads the records in \p Text and then, unless it is -1, in the open file
/// \p RestFD, on up to \p Threads threads. The first bad line is an error that
/// starts with \p Name. The good lines are kept, because a killed compile can
/// leave its last one cut short.
Contents readRecords(StringRef Name, StringRef Text, int RestFD,
                     const WantedDetail &Wanted, unsigned Threads);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_INPUT_RECORDSTREAM_H

//===- SourceRecord.h - A source map as part of a record --------*- C++ -*-===//

#ifndef IRSUMMARY_REPORT_SOURCERECORD_H
#define IRSUMMARY_REPORT_SOURCERECORD_H

#include "Model/Source.h"
#include "Report/RecordLine.h"

namespace irsummary {

/// Writes the members of the "source" object.
void writeSource(RecordLine &R, const SourceMap &Map);

} // namespace irsummary

#endif // IRSUMMARY_REPORT_SOURCERECORD_H

//===- SourceReader.h - The source map of a saved record --------*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_INPUT_SOURCEREADER_H
#define IRSUMMARY_TOOL_INPUT_SOURCEREADER_H

#include "Input/Field.h"
#include "Model/Source.h"

namespace irsummary {

/// Every file index in the result is in range.
SourceMap readSource(Field F);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_INPUT_SOURCEREADER_H

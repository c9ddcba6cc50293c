//===- Markdown.h - Tables for a pull request -------------------*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_VIEWS_MARKDOWN_H
#define IRSUMMARY_TOOL_VIEWS_MARKDOWN_H

#include "Report/Table.h"

namespace irsummary {

/// Renders \p Tables, and under them \p Notes, which must be printable.
void renderMarkdown(raw_ostream &OS, ArrayRef<Table> Tables,
                    ArrayRef<std::string> Notes);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_VIEWS_MARKDOWN_H

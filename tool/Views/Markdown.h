//===- Markdown.h - Tables for a pull request -------------------*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_VIEWS_MARKDOWN_H
#define IRSUMMARY_TOOL_VIEWS_MARKDOWN_H

#include "Report/Table.h"

namespace irsummary {

/// Printable text, with all escaped that Markdown or GitHub would act on.
std::string markdownText(StringRef Text);
std::string markdownCode(StringRef Name, bool InTable = false);

/// \p Lines must end with a newline.
void renderCodeBlock(raw_ostream &OS, StringRef Language, StringRef Lines);

/// Quotes the first few of \p Notes, which must be printable.
void renderNotes(raw_ostream &OS, ArrayRef<std::string> Notes);

/// Renders \p Tables, and under them \p Notes, which must be printable.
void renderMarkdown(raw_ostream &OS, ArrayRef<Table> Tables,
                    ArrayRef<std::string> Notes);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_VIEWS_MARKDOWN_H

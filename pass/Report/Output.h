//===- Output.h - Where a pass's report goes --------------------*- C++ -*-===//

#ifndef IRSUMMARY_REPORT_OUTPUT_H
#define IRSUMMARY_REPORT_OUTPUT_H

#include "Report/Table.h"
#include "Support/Files.h"
#include <memory>

namespace irsummary {

/// A destination that gets each piece at once and in one write, so that a crash
/// loses nothing and the lines of two reports do not get mixed up.
class Output {
public:
  static std::unique_ptr<Output> standardError();
  /// Starts \p Path afresh. "-" is standard output.
  static Expected<std::unique_ptr<Output>> file(StringRef Path);
  /// See createReportIn().
  static Expected<std::unique_ptr<Output>>
  inFolder(StringRef Folder, StringRef Module, StringRef Ending);

  Output(int FD, bool Owned, std::string Path);
  ~Output();

  Error write(StringRef Text);
  /// As write(), but takes turns with the other threads and processes that do
  /// so: a pipe keeps only short writes whole.
  Error writeInTurn(StringRef Text);
  Style style() const { return Style::ofDescriptor(FD); }

private:
  llvm::raw_fd_ostream Stream;
  std::string Path;
  int FD;
  bool IsPipe;
};

} // namespace irsummary

#endif // IRSUMMARY_REPORT_OUTPUT_H

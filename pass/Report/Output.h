//===- Output.h - Where a pass's report goes --------------------*- C++ -*-===//

#ifndef IRSUMMARY_REPORT_OUTPUT_H
#define IRSUMMARY_REPORT_OUTPUT_H

#include "Report/MappedTail.h"
#include "Report/Table.h"
#include "Support/Files.h"
#include <memory>
#include <optional>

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
  /// Keeps \p Line, which has no line end, at the end of the file until the
  /// next call; an empty one removes it. This costs no system call, yet the
  /// line is there even if the process is killed. Only a file of our own can do
  /// that: any other output ignores it.
  Error setLastLine(StringRef Line);
  bool takesLastLine() const { return IsOwnFile; }

  const std::string &path() const { return Path; }
  Style style() const { return Style::ofDescriptor(FD); }

private:
  llvm::raw_fd_ostream Stream;
  std::string Path;
  int FD;
  bool IsPipe, IsOwnFile;
  std::optional<MappedTail> Tail; ///< While there is a last line.
};

} // namespace irsummary

#endif // IRSUMMARY_REPORT_OUTPUT_H

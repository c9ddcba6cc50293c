//===- Scratch.h - Temporary folders that an interrupt cannot leak --------===//
//
// A signal handler cannot safely remove a folder, least of all while a compiler
// still writes to it. So while any scratch folder exists, a signal that would
// end the tool is held back: running programs end, no new one starts, and the
// signal takes effect once the last folder is gone.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_TOOL_PLATFORM_SCRATCH_H
#define IRSUMMARY_TOOL_PLATFORM_SCRATCH_H

#include "Support/LLVM.h"
#include <memory>
#include <string>

namespace irsummary {

class ScratchFolder {
public:
  /// The path has no character that a shell or an option list would need
  /// quoted.
  static Expected<std::unique_ptr<ScratchFolder>> create();
  ScratchFolder(const ScratchFolder &) = delete;
  ScratchFolder &operator=(const ScratchFolder &) = delete;
  ~ScratchFolder();

  const std::string &path() const { return Path; }
  std::string operator/(StringRef Name) const {
    return (Path + "/" + Name).str();
  }
  /// Creates the file \p Name with \p Bytes in it.
  Error write(StringRef Name, StringRef Bytes) const;

private:
  ScratchFolder();

  std::string Path;
};

/// The signal that was held back, or 0.
int heldSignal();

/// How many of those signals were sent to the tool alone. One that came from a
/// key on the terminal has reached our child processes too.
unsigned signalsToPassOn();

/// From here on a held signal does not end the tool, so that the command can
/// still report what the interrupted programs had done.
void reportAfterInterrupt();

/// Has a signal that ends the tool remove \p Path first. Unlike LLVM's function
/// alone, leaves ignored signals ignored, as nohup needs.
void removeFileOnSignal(StringRef Path);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_PLATFORM_SCRATCH_H

//===- RemarkTap.h - Hearing remarks without disturbing the host ----------===//
//
// Remarks go to the diagnostic handler of the module's context. While the tap
// is open, a handler of ours stands in front of the host's, and passes on only
// what the host would have got anyway.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_PASSES_REMARKTAP_H
#define IRSUMMARY_PASSES_REMARKTAP_H

#include "Analysis/Source/Remarks.h"
#include <memory>

namespace irsummary {

class RemarkTap {
public:
  RemarkTap() = default;
  RemarkTap(const RemarkTap &) = delete;
  RemarkTap &operator=(const RemarkTap &) = delete;
  ~RemarkTap() { close(); }

  /// Starts to collect the remarks on \p M, unless the tap is open. The result
  /// lasts until close().
  const Remarks &open(const llvm::Module &M);
  /// Gives the host its handler back.
  void close();

private:
  class Handler;

  std::shared_ptr<Remarks> Heard;
  const Handler *Installed = nullptr; ///< The context owns it.
  /// A constant, which lives exactly as long as the module's context.
  llvm::WeakVH InContext;
};

} // namespace irsummary

#endif // IRSUMMARY_PASSES_REMARKTAP_H

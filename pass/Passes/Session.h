//===- Session.h - What the passes of one PassBuilder share -----*- C++ -*-===//
//
// A function pass has no end, but tables, totals and "nothing matched" need
// one. The callbacks and the passes own the session together, so it is
// destroyed, and finishes its reporters, when the host is done with the
// pipeline.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_PASSES_SESSION_H
#define IRSUMMARY_PASSES_SESSION_H

#include "Passes/Reporter.h"

namespace irsummary {

/// One of our passes, as the user wrote it in a pipeline.
struct NamedPass {
  std::string Spelling; ///< Its name and parameters.
  std::unique_ptr<Reporter> Report;
  /// What is wrong with it. A parsing callback has no way to give a reason, so
  /// this is reported when the pipeline starts.
  std::string DeferredError;
};

class Session {
public:
  explicit Session(llvm::PassInstrumentationCallbacks *PIC) : PIC(PIC) {}
  Session(const Session &) = delete;
  Session &operator=(const Session &) = delete;
  ~Session();

  /// Null if the host has none.
  llvm::PassInstrumentationCallbacks *instrumentation() const { return PIC; }
  Outputs &outputs() { return Files; }
  RemarkTap &remarks() { return Tap; }

  /// Hosts also parse pass names on trial and throw the passes away, so \p P
  /// joins the session only if it is still alive when a pipeline starts.
  void add(const std::shared_ptr<NamedPass> &P) { Parsed.push_back(P); }
  bool hasNamedPasses() const {
    return !Passes.empty() ||
           llvm::any_of(Parsed, [](auto &P) { return !P.expired(); });
  }

  /// Has every reporter enter \p M, unless that is done, so that one that never
  /// meets a function can say so.
  void start(const llvm::Module &M);

  /// For a pass that is about to run on \p M, or on \p Only within it.
  void begin(Reporter &R, llvm::Module &M, llvm::Function *Only);

  /// Has \p End called when the pipeline is over, if the module is still alive.
  void atEnd(std::function<void()> End) { OnEnd = std::move(End); }

private:
  llvm::PassInstrumentationCallbacks *PIC;
  Outputs Files;
  RemarkTap Tap;
  std::vector<std::weak_ptr<NamedPass>> Parsed;
  std::vector<std::shared_ptr<NamedPass>> Passes;
  std::function<void()> OnEnd;
};

} // namespace irsummary

#endif // IRSUMMARY_PASSES_SESSION_H

//===- Session.h - What the passes of one PassBuilder share -----*- C++ -*-===//
//
// A function pass has no end, but tables, totals and "nothing matched" need
// one. The session is owned by the callbacks and the passes together, so that
// it is destroyed, and finishes its probes, when the host is done with the
// pipeline.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_PASSES_SESSION_H
#define IRSUMMARY_PASSES_SESSION_H

#include "Model/Summary.h"
#include "Report/Output.h"
#include "llvm/IR/ValueHandle.h"

namespace llvm {
class Module;
class PassInstrumentationCallbacks;
} // namespace llvm

namespace irsummary {

class Probe;

/// An output, and what its probes must agree on.
struct Destination {
  std::string Path;   ///< Empty for standard error.
  std::string Module; ///< For a folder, which has a file per module.
  std::unique_ptr<Output> Stream;
  /// The label that text written now would be read under.
  std::string Label = {};
  /// The unlabelled probes of each kind that write records here.
  unsigned Unlabelled[3] = {};
};

class Session {
public:
  explicit Session(llvm::PassInstrumentationCallbacks *PIC) : PIC(PIC) {}
  Session(const Session &) = delete;
  Session &operator=(const Session &) = delete;
  ~Session();

  /// Null if the host has none.
  llvm::PassInstrumentationCallbacks *instrumentation() const { return PIC; }

  /// A probe counts as part of the pipeline if a pass still shares it when the
  /// pipeline starts: hosts also parse pass names on trial.
  void add(std::shared_ptr<Probe> P) { Probes.push_back(std::move(P)); }
  /// Whether the user has named one of our passes.
  bool hasProbes() const { return !Probes.empty(); }

  /// Enters \p M with every probe, unless that is done, so that one that never
  /// meets a function can say so.
  void start(const llvm::Module &M);

  /// Has \p End called, with the module alive, before the probes finish.
  void atEnd(std::function<void()> End) { OnEnd = std::move(End); }

  /// Where \p Opts sends reports on \p From.
  Expected<Destination &> destination(const Options &Opts, const Origin &From);

  /// Fails the host, once, and silences the probes.
  void fail(Error E);
  bool failed() const { return Failed; }

private:
  llvm::PassInstrumentationCallbacks *PIC;
  std::vector<std::unique_ptr<Destination>> Destinations;
  std::vector<std::shared_ptr<Probe>> Probes;
  std::function<void()> OnEnd;

  const llvm::Module *Current = nullptr;
  std::string CurrentFile;
  /// A constant, which lives exactly as long as the module's context.
  llvm::WeakVH InContext;
  bool Failed = false;
};

} // namespace irsummary

#endif // IRSUMMARY_PASSES_SESSION_H

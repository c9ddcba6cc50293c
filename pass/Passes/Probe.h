//===- Probe.h - One summary, diff or trace in a pipeline -------*- C++ -*-===//
//
// The passes and the hosts differ only in when they call begin() and end().
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_PASSES_PROBE_H
#define IRSUMMARY_PASSES_PROBE_H

#include "Passes/Session.h"
#include "Support/FunctionFilter.h"

namespace llvm {
class Function;
} // namespace llvm

namespace irsummary {

enum class ProbeKind { Summary, Diff, Trace };

struct ProbeSpec {
  ProbeKind Kind;
  Options Opts;
  std::string Pipeline; ///< What it wraps, for the report's title.
  /// What is wrong with the way that it was written. It is reported when the
  /// pipeline starts, because a parsing callback has no way to give a reason.
  std::string Mistake;
};

class Probe {
public:
  static std::shared_ptr<Probe> create(Session &Owner, ProbeSpec Spec);
  virtual ~Probe() = default;

  /// Call these around a pipeline on \p M, or on \p Only within it.
  void begin(llvm::Module &M, llvm::Function *Only);
  void end(llvm::Module &M, llvm::Function *Only);
  /// Reports on the module, if that is not done. Needs no IR.
  void finish();

  /// For a host: adds its callbacks ahead of the pipeline.
  virtual void prepare() {}
  /// For a host, which knows the module better than the IR tells.
  void setOrigin(Origin Known, bool IsO0) {
    KnownOrigin = std::move(Known);
    AtO0 = IsO0;
  }

  // For the session.
  StringRef mistake() const { return Spec.Mistake; }
  void enter(const llvm::Module &M);

protected:
  Probe(Session &Owner, ProbeSpec Spec) : Owner(Owner), Spec(std::move(Spec)) {}

  virtual void before(const llvm::Module &, const llvm::Function *) {}
  virtual void after(const llvm::Module &M, const llvm::Function *Only) = 0;
  virtual void report() = 0;

  /// Null once the session has failed.
  Destination *destination();
  void write(StringRef Text);
  /// Writes what \p Print prints, in one piece.
  void print(function_ref<void(raw_ostream &, const Style &)> Print);
  std::string title() const;

  Session &Owner;
  const ProbeSpec Spec;
  const Options &Opts = Spec.Opts;
  FunctionFilter Filter;
  Origin From;

private:
  void handleOptNone(llvm::Function &F);

  std::optional<Origin> KnownOrigin;
  Destination *Out = nullptr;
  bool Entered = false, SawBody = false, AtO0 = false;
  unsigned SkippedOptNone = 0;
};

std::shared_ptr<Probe> createSummaryProbe(Session &Owner, ProbeSpec Spec);
std::shared_ptr<Probe> createDiffProbe(Session &Owner, ProbeSpec Spec);
std::shared_ptr<Probe> createTraceProbe(Session &Owner, ProbeSpec Spec);

} // namespace irsummary

#endif // IRSUMMARY_PASSES_PROBE_H

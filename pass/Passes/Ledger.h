//===- Ledger.h - Each function's state, from pass to pass ------*- C++ -*-===//
//
// A step is always the difference from the last state in the ledger, so each
// function's steps chain together, whichever functions are looked at and when.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_PASSES_LEDGER_H
#define IRSUMMARY_PASSES_LEDGER_H

#include "Analysis/Summarizer.h"
#include "Model/Step.h"
#include "Support/FunctionFilter.h"
#include "llvm/ADT/StringSet.h"

namespace irsummary {

/// One run of a pass. The names must outlive the ledger.
struct PassRun {
  StringRef Pass, Class;
  unsigned Number = 0;
};

class Ledger {
public:
  using Sink = std::function<void(const Step &)>;

  Ledger(FunctionFilter &Filter, Sink Emit);
  ~Ledger();

  /// Enters \p F as it is, without a step. Returns its metrics, or zeros if
  /// tables leave it out.
  Metrics open(const llvm::Function &F);
  void clear();
  /// Call this after a module pass, before reviewing its work.
  void forgetModule() { Engine.forgetModule(); }
  bool knows(const llvm::Function *F) const { return Entries.count(F); }

  /// Notes how \p F differs from its entry. Without \p Recount, looks only at
  /// its name and at whether it has a body. Deletions need no review: value
  /// handles notice them.
  void review(const llvm::Function &F, bool Recount = true);

  /// Emits what has been noted since the last call as the work of \p Run.
  void settle(const PassRun &Run) { settleFrom(0, Run); }

  /// Reviews \p F, which \p Run may have changed for the sake of a callee. One
  /// caller can be rewritten for thousands of callees in turn, so after the
  /// first few, looking is put off until collect().
  void reviewCaller(const llvm::Function &F, const PassRun &Run);
  void collect(const llvm::Function &F);

private:
  struct Entry;
  /// A function as it was at one moment.
  struct Sighting {
    bool Exists = false;
    FunctionState State;
    std::vector<KeyedSymbol> Callees;
  };
  /// A difference that has been noted, and is yet to be blamed on a pass.
  struct Finding {
    std::string Name, OtherName;
    bool InlineOnly = false;
    Sighting Before, After;
  };

  Entry &entryOf(const llvm::Function &F);
  std::string claimName(const llvm::Function &F);
  void measure(const llvm::Function &F, Sighting &Result);
  void note(const Entry &E, StringRef Name, const Sighting *Before,
            const Sighting *After, StringRef OtherName = "");
  void mergeReplacements(size_t First);
  void emit(const Finding &Found, const PassRun &Run);
  void settleFrom(size_t First, const PassRun &Run);

  FunctionFilter &Filter;
  Sink Emit;
  Summarizer Engine;
  Sighting Now;
  Step Current;
  llvm::DenseMap<const llvm::Function *, std::unique_ptr<Entry>> Entries;
  /// The first Pending are yet to be emitted. The rest are kept for their
  /// memory: allocating between passes slows down the passes too.
  std::vector<Finding> Findings;
  size_t Pending = 0;
  bool EverDeferred = false;
  llvm::StringSet<> Numbers; ///< The names of the unnamed entries.
  unsigned SpareNumber = 0;
};

} // namespace irsummary

#endif // IRSUMMARY_PASSES_LEDGER_H

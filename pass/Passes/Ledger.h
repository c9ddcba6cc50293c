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

/// Which steps are wanted, and who takes them.
struct StepSink {
  FunctionFilter &Filter;
  StringRef Pass; ///< Empty for the steps of every pass.
  bool WantsHunks = false;
  std::function<void(const Step &)> Emit;
};

class Ledger {
public:
  explicit Ledger(StepSink Sink);
  ~Ledger();

  /// Enters \p F as it is, without a step. Returns its metrics, or zeros if
  /// tables leave it out.
  Metrics open(const llvm::Function &F);
  void clear();
  /// Call this after a module pass, before reviewing its work.
  void forgetModule() { Engine.forgetModule(); }
  bool knows(const llvm::Function *F) const { return Entries.count(F); }

  /// What was last seen of a function.
  struct Identity {
    StringRef Symbol; ///< Lives as long as the ledger.
    unsigned Instructions = 0, Loops = 0;
    bool IsTraced = false; ///< Whether the filter picks it.
  };
  Identity identify(const llvm::Function &F);

  bool isRenamed(const llvm::Function &F);

  /// How closely to look at a function.
  enum Look {
    NameOnly, ///< At its name, and at whether it has a body.
    Glance,   ///< At all of it, but only if hashAddresses() has changed.
    Full,
  };

  /// Call this before a pass whose work will get a Glance.
  void prepareGlance(const llvm::Function &F);

  /// Notes how \p F differs from its entry. Deletions need no review: value
  /// handles notice them.
  void review(const llvm::Function &F, Look How = Full);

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
    std::shared_ptr<const Listing> IR; ///< Only if hunks are wanted.
  };
  /// A difference that has been noted, and is yet to be blamed on a pass.
  struct Finding {
    StringRef Name, OtherName;
    bool InlineOnly = false;
    Sighting Before, After;
  };

  Entry &entryOf(const llvm::Function &F);
  StringRef claimName(const llvm::Function &F);
  void measure(const llvm::Function &F, Sighting &Result);
  void list(const llvm::Function &F, Sighting &Result);
  void note(const Entry &E, StringRef Name, const Sighting *Before,
            const Sighting *After, StringRef OtherName = "");
  void mergeReplacements(size_t First);
  void emit(const Finding &Found, const PassRun &Run);
  void settleFrom(size_t First, const PassRun &Run);

  StepSink Sink;
  Summarizer Engine;
  Sighting Now;
  Step Current;
  llvm::DenseMap<const llvm::Function *, std::unique_ptr<Entry>> Entries;
  /// The first Pending are yet to be emitted. The rest are kept for their
  /// memory: allocating between passes slows down the passes too.
  std::vector<Finding> Findings;
  size_t Pending = 0;
  bool EverDeferred = false;
  Entry *Recent =
      nullptr; ///< Most passes run on the same function as the last.
  llvm::StringSet<> Numbers; ///< The names of the unnamed entries.
  unsigned SpareNumber = 0;
  llvm::BumpPtrAllocator Memory;
  llvm::UniqueStringSaver Names{Memory};
};

} // namespace irsummary

#endif // IRSUMMARY_PASSES_LEDGER_H

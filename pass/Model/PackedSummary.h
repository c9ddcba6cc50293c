//===- PackedSummary.h - Summaries, small enough for millions ---*- C++ -*-===//
//
// A Summary takes about a kilobyte, and most of those in a large build are only
// added up or found to be unchanged. So modules hold theirs packed into bytes,
// in a pool that keeps equal ones once: the copies of an inline function, or
// the two sides of one that has not changed.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_MODEL_PACKEDSUMMARY_H
#define IRSUMMARY_MODEL_PACKEDSUMMARY_H

#include "Model/Summary.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/Support/Allocator.h"
#include <array>
#include <mutex>

namespace irsummary {

struct PoolEntry;
struct Step;

/// Refers to a summary in a SummaryPool, which must outlive it; or is null.
/// Thread-safe, but for forget().
class PackedSummary {
public:
  PackedSummary() = default;
  explicit operator bool() const { return Entry; }

  /// If this holds, the two are equal in every respect.
  bool sharesBytesWith(PackedSummary Other) const {
    return Entry == Other.Entry;
  }
  const void *address() const { return Entry; }

  /// \name What can be had without unpacking. Use these on all of a build.
  /// @{
  StringRef name() const;
  Linkage linkage() const;
  bool isOptNone() const;
  bool knowsWork() const;
  bool hasStructure() const;
  /// These three are all zeros for a null summary.
  Metrics metrics() const;
  Counts counts() const;
  int64_t measure(const Measure &M) const {
    return M.isOpcode() ? M.of(counts()) : M.of(metrics(), {});
  }
  FunctionState state() const;
  void forEachCallee(function_ref<void(StringRef)> Visit) const;
  /// @}

  /// A copy that is the caller's own.
  Summary unpack() const;

  /// Unpacks the summary on first use, and keeps it in the pool.
  const Summary &operator*() const;
  const Summary *operator->() const { return &**this; }
  /// Frees what those two have kept, which ends any reference into it.
  void forget() const;

private:
  friend class SummaryPool;
  explicit PackedSummary(PoolEntry *Entry) : Entry(Entry) {}

  PoolEntry *Entry = nullptr;
};

inline Difference compare(PackedSummary A, PackedSummary B) {
  return A.sharesBytesWith(B) ? Difference::None
                              : compare(A.state(), B.state());
}

/// Appends \p S to \p Bytes in a form that SummaryPool::add() takes, in this
/// process or in one that was forked from the same.
void packSummary(const Summary &S, TextBuffer &Bytes);

/// Thread-safe. Nothing is freed before the pool is.
class SummaryPool {
public:
  ~SummaryPool();

  PackedSummary add(StringRef Bytes);
  PackedSummary add(const Summary &S);
  std::vector<PackedSummary> add(ArrayRef<Summary> Functions);

  /// Replaces \p F with a copy that \p Edit has changed.
  void edit(PackedSummary &F, function_ref<void(Summary &)> Edit);

private:
  PoolEntry *intern(StringRef Bytes);

  /// Each has its own lock and cache line, so that threads seldom wait.
  struct alignas(64) Shard {
    std::mutex Lock;
    llvm::DenseMap<uint64_t, PoolEntry *> ByHash;
    llvm::BumpPtrAllocator Memory;
  };
  std::array<Shard, 32> Shards;
};

/// What identifies the contents of a module, added up over its functions or its
/// steps. The order of those makes no difference.
struct ContentSum {
  uint64_t Count = 0, Instructions = 0, Code = 0, Hash = 0;

  void add(StringRef Name, Linkage Link, const FunctionState &S);
  void add(const Step &S);
  ContentSum &operator+=(const ContentSum &Other);
};

struct ModuleSummary : Origin {
  std::vector<PackedSummary> Functions;
  /// For an LTO link: the functions that it began with. Many end up inlined.
  std::vector<std::string> Linked = {};
  /// Stands for the functions that were not wanted.
  ContentSum Omitted = {};

  /// Null if it is not there. Takes linear time.
  PackedSummary find(StringRef Symbol) const {
    auto It = llvm::find_if(
        Functions, [&](PackedSummary F) { return F.name() == Symbol; });
    return It == Functions.end() ? PackedSummary() : *It;
  }
};

} // namespace irsummary

#endif // IRSUMMARY_MODEL_PACKEDSUMMARY_H

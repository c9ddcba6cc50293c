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
#include "llvm/ADT/PointerIntPair.h"
#include <array>
#include <atomic>
#include <list>
#include <mutex>

namespace irsummary {

/// The header of an entry in a SummaryPool. Size bytes follow it: a packed
/// summary, or the name of a callee.
struct PoolEntry {
  std::atomic<const Summary *> Unpacked;
  unsigned Size, Callees;

  StringRef bytes() const {
    return {reinterpret_cast<const char *>(this + 1), Size};
  }
};

/// Refers to a summary in a SummaryPool, which must outlive it; or is null.
/// Thread-safe, but for forget().
class PackedSummary {
public:
  PackedSummary() = default;
  explicit operator bool() const { return entry(); }

  /// If this holds, the two are equal in every respect.
  bool sharesBytesWith(PackedSummary Other) const {
    return entry() == Other.entry();
  }
  const void *address() const { return entry(); }

  /// \name What can be had without unpacking. Use these on all of a build.
  /// @{
  StringRef name() const;
  Linkage linkage() const { return Linkage(Tagged.getInt() & 3); }
  bool isOptNone() const;
  bool knowsWork() const { return Tagged.getInt() & 4; }
  bool hasStructure() const;
  /// These four give zeros for a null summary.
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
  /// Frees what those two have kept. That ends the references got through any
  /// handle that shares these bytes, such as the other side of a Change.
  void forget() const;

private:
  friend class SummaryPool;
  PackedSummary(PoolEntry *Entry, Linkage Link, bool KnowsWork)
      : Tagged(Entry, unsigned(Link) | unsigned(KnowsWork) << 2) {}
  PoolEntry *entry() const { return Tagged.getPointer(); }

  /// Holds what is asked most often, which saves a cache miss each time.
  llvm::PointerIntPair<PoolEntry *, 3, unsigned> Tagged;
};

inline Difference compare(PackedSummary A, PackedSummary B) {
  return A.sharesBytesWith(B) ? Difference::None
                              : compare(A.state(), B.state());
}

/// Appends \p S to \p Bytes in a form that SummaryPool::add() takes, in this
/// process or in one that was forked from the same.
void packSummary(const Summary &S, TextBuffer &Bytes);
Summary unpackSummary(StringRef Bytes);

/// Adding is thread-safe. Nothing is freed before the pool is.
class SummaryPool {
public:
  ~SummaryPool();

  PackedSummary add(StringRef Bytes);
  PackedSummary add(const Summary &S);
  std::vector<PackedSummary> add(ArrayRef<Summary> Functions);

  /// Replaces \p F with a copy that \p Edit has changed.
  void edit(PackedSummary &F, function_ref<void(Summary &)> Edit);

  /// By default only inline functions are shared, as only they repeat within a
  /// build. Until endSharingAll(), all are, so that two builds share what has
  /// not changed.
  void beginSharingAll() { SharesAll = true; }
  /// Also frees the index, so that what is added later shares less.
  void endSharingAll();

private:
  /// Each has its own lock and cache line, so that threads seldom wait.
  struct alignas(64) Shard {
    std::mutex Lock;
    llvm::DenseMap<uint64_t, PoolEntry *> ByHash;
  };
  /// A thread keeps to one, so that the functions of a module lie in order.
  struct alignas(64) Arena {
    std::mutex Lock;
    std::list<SmallVector<char, 0>> Blocks;
    /// Names by their hash, to save going to the shards.
    std::vector<PoolEntry *> Recent;

    PoolEntry *allocate(StringRef Bytes, unsigned Callees);
  };

  PoolEntry *intern(Arena &Own, StringRef Bytes, uint64_t Hash,
                    unsigned Callees = 0);

  bool SharesAll = false;
  std::array<Shard, 32> Shards;
  std::array<Arena, 61> Arenas;
};

} // namespace irsummary

#endif // IRSUMMARY_MODEL_PACKEDSUMMARY_H

//===- PackedSummary.cpp - Summaries, small enough for millions -----------===//
//
// The bytes hold the name, flags, metrics, opcodes, the rest of the state, and
// then any details. A reader stops after the part that it needs.
//
// packSummary() puts the names of the callees before all that. The pool interns
// them, and puts their addresses and their number at the end instead.
//
//===----------------------------------------------------------------------===//

#include "Model/PackedSummary.h"
#include "Model/Step.h"
#include "Model/Wire.h"
#include "Support/Hash.h"
#include "llvm/ADT/Hashing.h"
#include "llvm/ADT/SmallString.h"
#include <atomic>

using namespace llvm;

namespace irsummary {

/// Some interned bytes, which follow it in memory.
struct PoolEntry {
  std::atomic<const Summary *> Unpacked;
  size_t Size;

  StringRef bytes() const {
    return {reinterpret_cast<const char *>(this + 1), Size};
  }
};

template <typename W> void fields(W &On, Structure &S) {
  On(S.Blocks, S.Phis, S.BackEdges, S.Loops, S.AllSuccessors, S.AllPairs,
     S.AllText);
}
template <typename W> void fields(W &On, Listing &L) {
  On(L.Lines, L.Locals, L.Structs, L.AllReferences, L.AllText);
}
template <typename W> void fields(W &On, Hunk &H) {
  On(H.Heading, H.Lines, H.Line, H.LastLine, H.After);
}
template <typename W> void fields(W &On, Rationale &R) {
  On(R.Reason, R.Cost, R.Threshold, R.CostIsPartial);
}
template <typename W> void fields(W &On, SourceMap::File &F) {
  On(F.Name, F.Path, F.Checksum);
}
template <typename W> void fields(W &On, SourceMap::Inlined &I) {
  On(I.Symbol, I.At, I.Copies, I.Instructions, I.WithInlined, I.Why);
}
template <typename W> void fields(W &On, SourceMap::Loop &L) {
  On(L.At, L.Kind, L.Lanes, L.Scalable, L.Why, L.Copies);
}
template <typename W> void fields(W &On, SourceMap::Operation &Op) {
  On(Op.At, Op.Callee, Op.Copies, Op.InLoop, Op.Kind, Op.Why, Op.Loops);
}
template <typename W> void fields(W &On, SourceMap &M) {
  On(M.Files, M.Start, M.Lines, M.Inlinees, M.Loops, M.Calls, M.OtherOperations,
     M.HasRemarks, M.Blocks, M.Positions);
}
template <typename W> void fields(W &On, LoopWork &L) {
  On(L.Kind, L.Callees, L.Handlers);
  for (auto [Key, Field] : AllLoopCounts)
    On(L.*Field);
}
template <typename W> void fields(W &On, Workload &Work) {
  On(Work.Loops, Work.LibraryCallees);
}
template <typename W> void fields(W &On, Schema1Counts &C) {
  On(C.VectorLoops, C.ScalarLoops, C.Divisions, C.IndirectCalls, C.IFuncs);
}

namespace {

/// Fills its byte, so that equal flags are equal bytes.
struct Flags {
  uint8_t Link : 2, OptNone : 1, NoInline : 1, KnowsWork : 1, HasStructure : 3;
};

/// The start of a packed summary, and a reader for the rest.
struct Head {
  explicit Head(const PoolEntry *Entry) : In{Entry->bytes()} { In(Name, Is); }

  WireReader In;
  StringRef Name;
  Flags Is;
};

} // namespace

template <typename W> static void transferMetrics(W &On, Metrics &M) {
#define METRIC(FIELD, KEY, LABEL, COMBINE, SINCE) On(M.FIELD);
#include "Model/Metrics.def"
  On(M.Schema);
}

template <typename W> static void transferCounts(W &On, Counts &C) {
  transferMetrics(On, C);
  unsigned Size = C.Opcodes.size();
  On(Size);
  C.Opcodes.resize(Size);
  for (OpcodeCount &Op : C.Opcodes) {
    unsigned Number = numberOfOpcode(Op.Name), Count = Op.Count;
    On(Number, Count);
    if (Number == KnownOpcodeCount)
      On(Op);
    else if constexpr (std::is_same_v<W, WireReader>)
      Op = {knownOpcode(Number), static_cast<int>(Count)};
  }
}

template <typename W> static void transferState(W &On, FunctionState &S) {
  transferCounts(On, S);
  On(S.CalleeHash, S.Print.Code, S.Print.Hints, S.Print.Ranks, S.Print.Numbers);
}

template <typename W> static void transferDetails(W &On, Summary &S) {
  On(S.Unit, S.ScalarLoops, S.Work, S.Body, S.IR, S.Source, S.SavedHunks,
     S.InSchema1);
}

void packSummary(const Summary &Function, TextBuffer &Bytes) {
  // A Wire takes the same references to write as to read.
  auto &S = const_cast<Summary &>(Function);
  Flags Is{static_cast<uint8_t>(S.Link), S.OptNone, S.NoInline, S.knowsWork(),
           S.Body != nullptr};
  WireWriter Out{Bytes};
  Out(S.Callees, S.Name, Is);
  transferState(Out, S);
  transferDetails(Out, S);
}

void PackedSummary::forEachCallee(function_ref<void(StringRef)> Visit) const {
  StringRef Bytes = Entry->bytes();
  unsigned Count = 0;
  std::memcpy(&Count, Bytes.end() - sizeof(Count), sizeof(Count));
  WireReader In{Bytes.take_back(Count * sizeof(void *) + sizeof(Count))};
  for (const PoolEntry *Name = nullptr; Count; --Count) {
    In(Name);
    Visit(Name->bytes());
  }
}

StringRef PackedSummary::name() const { return Head(Entry).Name; }
Linkage PackedSummary::linkage() const { return Linkage(Head(Entry).Is.Link); }
bool PackedSummary::isOptNone() const { return Head(Entry).Is.OptNone; }
bool PackedSummary::knowsWork() const { return Head(Entry).Is.KnowsWork; }
bool PackedSummary::hasStructure() const { return Head(Entry).Is.HasStructure; }

/// Reads the start of \p Entry, if there is one, with \p Transfer.
template <typename T>
static T readStart(const PoolEntry *Entry,
                   void (*Transfer)(WireReader &, T &)) {
  T Result;
  if (Entry) {
    WireReader In = Head(Entry).In;
    Transfer(In, Result);
  }
  return Result;
}

Metrics PackedSummary::metrics() const {
  return readStart(Entry, transferMetrics<WireReader>);
}
Counts PackedSummary::counts() const {
  return readStart(Entry, transferCounts<WireReader>);
}
FunctionState PackedSummary::state() const {
  return readStart(Entry, transferState<WireReader>);
}

Summary PackedSummary::unpack() const {
  auto [In, Name, Is] = Head(Entry);
  Summary S;
  S.Name = Name.str();
  S.Link = Linkage(Is.Link);
  S.OptNone = Is.OptNone;
  S.NoInline = Is.NoInline;
  transferState(In, S);
  transferDetails(In, S);
  forEachCallee([&](StringRef Callee) { S.Callees.push_back(Callee.str()); });
  return S;
}

const Summary &PackedSummary::operator*() const {
  const Summary *Kept = Entry->Unpacked;
  if (Kept)
    return *Kept;
  auto Fresh = std::make_unique<Summary>(unpack());
  // Another thread may have got there first.
  return Entry->Unpacked.compare_exchange_strong(Kept, Fresh.get())
             ? *Fresh.release()
             : *Kept;
}

void PackedSummary::forget() const {
  if (Entry && Entry->Unpacked)
    delete Entry->Unpacked.exchange(nullptr);
}

SummaryPool::~SummaryPool() {
  for (Shard &S : Shards)
    for (PoolEntry *Entry : make_second_range(S.ByHash))
      delete Entry->Unpacked.load();
}

PoolEntry *SummaryPool::intern(StringRef Bytes) {
  uint64_t Hash = hash_value(Bytes);
  Shard &S = Shards[Hash % Shards.size()];
  std::lock_guard<std::mutex> Guard(S.Lock);
  // Other bytes with this hash take the next key.
  for (uint64_t Key = Hash / Shards.size();; ++Key) {
    PoolEntry *&Entry = S.ByHash[Key];
    if (!Entry) {
      Entry = new (S.Memory.Allocate(sizeof(PoolEntry) + Bytes.size(),
                                     alignof(PoolEntry)))
          PoolEntry{nullptr, Bytes.size()};
      llvm::copy(Bytes, reinterpret_cast<char *>(Entry + 1));
      return Entry;
    }
    if (Entry->bytes() == Bytes)
      return Entry;
  }
}

PackedSummary SummaryPool::add(StringRef Bytes) {
  WireReader In{Bytes};
  unsigned Count = 0;
  In(Count);
  SmallVector<const PoolEntry *, 32> Callees(Count);
  for (const PoolEntry *&Callee : Callees) {
    StringRef Name;
    In(Name);
    Callee = intern(Name);
  }
  SmallString<512> Pooled(In.Bytes);
  Pooled += StringRef(reinterpret_cast<char *>(Callees.data()),
                      Callees.size_in_bytes());
  Pooled += StringRef(reinterpret_cast<char *>(&Count), sizeof(Count));
  return PackedSummary(intern(Pooled));
}

PackedSummary SummaryPool::add(const Summary &S) {
  TextBuffer Bytes;
  packSummary(S, Bytes);
  return add(Bytes.str());
}

std::vector<PackedSummary> SummaryPool::add(ArrayRef<Summary> Functions) {
  auto Added = map_range(Functions, [&](const Summary &S) { return add(S); });
  return {Added.begin(), Added.end()};
}

void SummaryPool::edit(PackedSummary &F, function_ref<void(Summary &)> Edit) {
  Summary S = F.unpack();
  Edit(S);
  F = add(S);
}

void ContentSum::add(StringRef Name, Linkage Link, const FunctionState &S) {
  // A baseline has only the functions that emit code.
  *this +=
      {1, S.Instructions, S.Print.Code,
       Link == Linkage::AvailableExternally ? 0 : hashOf(Name, hashState(S))};
}

void ContentSum::add(const Step &S) {
  *this += {1, 0, 0,
            hashOf(S.Name, S.Pass, S.Run, S.delta(Measure()), S.PrintAfter.Code,
                   S.PrintAfter.Hints)};
}

ContentSum &ContentSum::operator+=(const ContentSum &Other) {
  Count += Other.Count;
  Instructions += Other.Instructions;
  Code += Other.Code;
  Hash += Other.Hash;
  return *this;
}

} // namespace irsummary

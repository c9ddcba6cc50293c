//===- PackedSummary.cpp - Summaries, small enough for millions -----------===//
//
// The bytes hold the name, flags, metrics, opcodes, the rest of the state, and
// then any details. A reader stops after the part that it needs.
//
// packSummary() puts the names of the callees before all that. The pool interns
// them, and puts their addresses at the end instead.
//
//===----------------------------------------------------------------------===//

#include "Model/PackedSummary.h"
#include "Model/Wire.h"
#include "llvm/ADT/Hashing.h"
#include "llvm/ADT/SmallString.h"
#include <thread>

using namespace llvm;

namespace irsummary {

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

/// The last field is wider than it needs to be, so that no bit is left
/// undefined.
struct Flags {
  uint8_t Link : 2, OptNone : 1, NoInline : 1, KnowsWork : 1, HasStructure : 3;
};

struct InternedName {
  const PoolEntry *Entry = nullptr;
};

/// The start of a packed summary, and a reader for the rest.
struct Head {
  explicit Head(StringRef Bytes) : In{Bytes} { In(Name, Is); }
  explicit Head(const PoolEntry *Entry) : Head(Entry->bytes()) {
    // Entries are mostly visited in order, but too far apart for the CPU to see
    // it.
    constexpr size_t Ahead = 1536, CacheLine = 64;
    for (size_t Line = 0; Line != 4; ++Line)
      __builtin_prefetch(In.Bytes.data() + Ahead + Line * CacheLine);
  }

  WireReader In;
  StringRef Name;
  Flags Is;
};

} // namespace

template <typename W> static void transferMetrics(W &On, Metrics &M) {
  std::array<unsigned, sizeof(Metrics) / sizeof(unsigned)> Numbers;
  std::memcpy(Numbers.data(), &M, sizeof(M));
  On(Numbers);
  if constexpr (std::is_same_v<W, WireReader>)
    std::memcpy(static_cast<void *>(&M), Numbers.data(), sizeof(M));
}

template <typename W> static void transferCounts(W &On, Counts &C) {
  transferMetrics(On, C);
  unsigned Size = C.Opcodes.size();
  On(Size);
  C.Opcodes.resize(Size);
  for (OpcodeCount &Op : C.Opcodes) {
    std::array<unsigned, 2> Pair = {numberOfOpcode(Op.Name),
                                    unsigned(Op.Count)};
    On(Pair);
    auto [Number, Count] = Pair;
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

[[gnu::flatten]] void packSummary(const Summary &Function, TextBuffer &Bytes) {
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
  WireReader In{
      entry()->bytes().take_back(entry()->Callees * sizeof(InternedName))};
  for (InternedName Callee; !In.Bytes.empty();) {
    In(Callee);
    Visit(Callee.Entry->bytes());
  }
}

[[gnu::flatten]] StringRef PackedSummary::name() const {
  return Head(entry()).Name;
}
bool PackedSummary::isOptNone() const { return Head(entry()).Is.OptNone; }
bool PackedSummary::hasStructure() const {
  return Head(entry()).Is.HasStructure;
}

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

[[gnu::flatten]] Metrics PackedSummary::metrics() const {
  return readStart(entry(), transferMetrics<WireReader>);
}
[[gnu::flatten]] Counts PackedSummary::counts() const {
  return readStart(entry(), transferCounts<WireReader>);
}
[[gnu::flatten]] FunctionState PackedSummary::state() const {
  return readStart(entry(), transferState<WireReader>);
}

static Summary unpackAllButCallees(Head Start) {
  auto &[In, Name, Is] = Start;
  Summary S;
  S.Name = Name.str();
  S.Link = Linkage(Is.Link);
  S.OptNone = Is.OptNone;
  S.NoInline = Is.NoInline;
  transferState(In, S);
  transferDetails(In, S);
  return S;
}

Summary unpackSummary(StringRef Bytes) {
  WireReader In{Bytes};
  std::vector<std::string> Callees;
  In(Callees);
  Summary S = unpackAllButCallees(Head(In.Bytes));
  S.Callees = std::move(Callees);
  return S;
}

Summary PackedSummary::unpack() const {
  Summary S = unpackAllButCallees(Head(entry()));
  S.Callees.reserve(entry()->Callees);
  forEachCallee([&](StringRef Callee) { S.Callees.push_back(Callee.str()); });
  return S;
}

const Summary &PackedSummary::operator*() const {
  const Summary *Kept = entry()->Unpacked;
  if (Kept)
    return *Kept;
  auto Fresh = std::make_unique<Summary>(unpack());
  // Another thread may have got there first.
  return entry()->Unpacked.compare_exchange_strong(Kept, Fresh.get())
             ? *Fresh.release()
             : *Kept;
}

void PackedSummary::forget() const {
  if (entry() && entry()->Unpacked)
    delete entry()->Unpacked.exchange(nullptr);
}

static size_t roomFor(size_t Size) {
  return alignTo(sizeof(PoolEntry) + Size, alignof(PoolEntry));
}

SummaryPool::~SummaryPool() {
  for (Arena &A : Arenas)
    for (SmallVector<char, 0> &Block : A.Blocks)
      for (char *At = Block.begin(); At != Block.end();) {
        auto *Entry = reinterpret_cast<PoolEntry *>(At);
        delete Entry->Unpacked.load();
        At += roomFor(Entry->Size);
      }
}

void SummaryPool::endSharingAll() {
  SharesAll = false;
  for (Shard &S : Shards)
    S.ByHash = decltype(S.ByHash)();
}

PoolEntry *SummaryPool::Arena::allocate(StringRef Bytes, unsigned Callees) {
  constexpr size_t BlockSize = 256 << 10;
  size_t Room = roomFor(Bytes.size());
  if (Blocks.empty() || Blocks.back().size() + Room > Blocks.back().capacity())
    Blocks.emplace_back().reserve(std::max(Room, BlockSize));
  SmallVector<char, 0> &Block = Blocks.back();
  auto *Entry =
      new (Block.end()) PoolEntry{nullptr, unsigned(Bytes.size()), Callees};
  Block.resize_for_overwrite(Block.size() + Room);
  llvm::copy(Bytes, reinterpret_cast<char *>(Entry + 1));
  return Entry;
}

PoolEntry *SummaryPool::intern(Arena &Own, StringRef Bytes, uint64_t Hash,
                               unsigned Callees) {
  Shard &S = Shards[Hash % Shards.size()];
  std::lock_guard<std::mutex> Guard(S.Lock);
  // Other bytes with this hash take the next key.
  for (uint64_t Key = Hash / Shards.size();; ++Key) {
    PoolEntry *&Entry = S.ByHash[Key];
    if (!Entry)
      return Entry = Own.allocate(Bytes, Callees);
    if (Entry->bytes() == Bytes)
      return Entry;
  }
}

PackedSummary SummaryPool::add(StringRef Bytes) {
  constexpr size_t RecentNames = 4096;
  Arena &Own = Arenas[std::hash<std::thread::id>()(std::this_thread::get_id()) %
                      Arenas.size()];
  std::lock_guard<std::mutex> Guard(Own.Lock);
  Own.Recent.resize(RecentNames);

  WireReader In{Bytes};
  unsigned Count = 0;
  In(Count);
  SmallVector<InternedName, 32> Callees(Count);
  for (InternedName &Callee : Callees) {
    StringRef Name;
    In(Name);
    uint64_t Hash = hash_value(Name);
    PoolEntry *&Recent = Own.Recent[Hash % RecentNames];
    if (!Recent || Recent->bytes() != Name)
      Recent = intern(Own, Name, Hash);
    Callee.Entry = Recent;
  }
  SmallString<512> Pooled(In.Bytes);
  Pooled += StringRef(reinterpret_cast<char *>(Callees.data()),
                      Callees.size_in_bytes());
  Flags Is = Head(Pooled).Is;
  bool MayRepeat = SharesAll || Linkage(Is.Link) == Linkage::Mergeable;
  return {MayRepeat ? intern(Own, Pooled, hash_value(Pooled.str()), Count)
                    : Own.allocate(Pooled, Count),
          Linkage(Is.Link), bool(Is.KnowsWork)};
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

} // namespace irsummary

//===- RecordFields.cpp - The keys of the larger kinds of record ----------===//

#include "Input/RecordFields.h"
#include "Input/Contents.h"
#include "Input/SourceReader.h"
#include "Support/Text.h"
#include "llvm/ADT/StringSet.h"
#include <mutex>

using namespace llvm;

namespace irsummary {

[[gnu::flatten]] static Metrics readMetrics(Field Object, unsigned Schema) {
  Metrics M;
  M.Schema = Schema;
  // The keys nearly always come in the order in which we write them.
  const MetricInfo *Next = AllMetrics;
  Object.forEachMember([&](StringRef Key, Field Value) {
    if (Next != std::end(AllMetrics) && Key == Next->Key && Next->isKnownIn(M))
      M.*Next++->Field = Value.number();
  });
  for (const MetricInfo &Info : make_range(Next, std::end(AllMetrics)))
    if (Info.isKnownIn(M))
      M.*Info.Field = Object[Info.Key].number();
  return M;
}

static Fingerprint readFingerprint(Field F) {
  Fingerprint Print;
  if (!F.present())
    return Print;
  StringRef Digits = F.text();
  auto Word = [&](size_t Index) {
    uint64_t Value = 0;
    unsigned Seen = 0;
    for (char C : Digits.substr(16 * Index, 16)) {
      Seen |= hexDigitValue(C);
      Value = Value << 4 | hexDigitValue(C);
    }
    F.require(Seen < 16);
    return Value;
  };
  F.require(Digits.size() == 32 || Digits.size() == 48);
  Print.Code = Word(0);
  Print.Hints = Word(1);
  uint64_t Statics = Word(2);
  Print.Ranks = Statics >> 32;
  Print.Numbers = Statics;
  return Print;
}

/// \p Name as text that is never freed, which is what an OpcodeCount holds.
LLVM_ATTRIBUTE_NOINLINE static StringRef keepOpcodeName(StringRef Name) {
  if (StringRef Known = findOpcode(Name); !Known.empty())
    return Known;
  static std::mutex Lock;
  static auto &Kept = *new StringSet<>;
  std::lock_guard<std::mutex> Guard(Lock);
  return Kept.insert(printable(Name)).first->getKey();
}

[[gnu::flatten]] static OpcodeCounts readOpcodes(Field F, int64_t Least = 0) {
  SmallVector<OpcodeCount, 64> Opcodes;
  F.forEachMember([&](StringRef Name, Field Count) {
    // An engine that writes records back gives null for an opcode that others
    // have.
    if (int N = Count.present() ? Count.number(Least) : 0)
      Opcodes.push_back({keepOpcodeName(Name), N});
  });
  auto ByName = [](auto &A, auto &B) {
    return compareOpcodes(A.Name, B.Name) < 0;
  };
  if (!llvm::is_sorted(Opcodes, ByName))
    llvm::sort(Opcodes, ByName);
  return {Opcodes.begin(), Opcodes.end()};
}

std::vector<std::string> readNames(Field F) {
  std::vector<std::string> Names;
  if (!F.present())
    return Names;
  Names.reserve(F.size());
  F.forEach([&](Field Name) { Names.push_back(Name.name()); });
  if (!llvm::is_sorted(Names))
    llvm::sort(Names);
  return Names;
}

static Structure readStructure(Field F) {
  Structure S;
  size_t Blocks = F["blocks"].size(), Loops = F["loops"].size();
  F["blocks"].require(Blocks != 0);
  auto Text = [&](Field T) {
    return S.addText([&](TextBuffer &Out) { Out << printable(T.text()); });
  };
  F["blocks"].forEach([&](Field B) {
    Span Successors{unsigned(S.AllSuccessors.size())};
    B["successors"].forEach(
        [&](Field To) { S.AllSuccessors.push_back(To.index(Blocks)); });
    Successors.End = S.AllSuccessors.size();
    S.Blocks.push_back({Text(B["name"]), Successors,
                        unsigned(B["instructions"].number()),
                        B["loop"].indexIfAny(Loops), !B["unreachable"].flag()});
  });
  F["phis"].forEach([&](Field Phi) {
    Span Pairs{unsigned(S.AllPairs.size())};
    Phi["incoming"].forEach([&](Field In) {
      S.AllPairs.push_back({Text(In.at(0)), In.at(1).index(Blocks)});
    });
    Pairs.End = S.AllPairs.size();
    S.Phis.push_back({Text(Phi["name"]), Phi["block"].index(Blocks), Pairs});
  });
  F["back_edges"].forEach([&](Field E) {
    S.BackEdges.push_back({E.at(0).index(Blocks), E.at(1).index(Blocks)});
  });
  F["loops"].forEach([&](Field From) {
    Structure::Loop &L = S.Loops.emplace_back();
    L.Header = From["header"].index(Blocks);
    L.Parent = From["parent"].indexIfAny(Loops);
    L.Depth = From["depth"].number();
    L.Blocks = From["blocks"].number();
    L.Instructions = From["instructions"].number();
    L.Irreducible = From["irreducible"].flag();
    L.Vector = From["vector"].flag();
    if (From["location"].present())
      L.Location = Text(From["location"]);
  });
  // Depths that agree with the parents also rule out a cycle of them.
  for (const Structure::Loop &L : S.Loops) {
    F["loops"].require(L.Depth ==
                       (L.Parent == NoIndex ? 1 : S.Loops[L.Parent].Depth + 1));
    if (L.Parent != NoIndex)
      S.Loops[L.Parent].Innermost = false;
  }
  return S;
}

static Workload readWork(Field F) {
  Workload Work{{}, readNames(F["library_callees"])};
  F["loops"].forEach([&](Field Object) {
    Members From(Object);
    LoopWork &L = Work.Loops.emplace_back();
    L.Kind = From["kind"].choice<LoopKind>(LoopKindNames);
    for (auto [Key, Count] : AllLoopCounts)
      L.*Count = From[Key].numberOr(0);
    L.Callees = readNames(From["callees"]);
    L.Handlers = readNames(From["handlers"]);
  });
  return Work;
}

namespace {
/// The keys that hold a function, or one side of a change.
struct SummaryKeys {
  StringRef Metrics, Opcodes, Callees, ScalarLoops, Fingerprint;
};
} // namespace

LLVM_ATTRIBUTE_ALWAYS_INLINE static void
readSummary(Members &R, const SummaryKeys &Keys, Detail Level, Summary &S) {
  S.Link = R["linkage"].choice<Linkage>(LinkageNames);
  S.OptNone = R["optnone"].flag();
  S.NoInline = R["noinline"].flag();
  S.Unit = R["unit"].numberOr(0);
  S.Print = readFingerprint(R[Keys.Fingerprint]);
  static_cast<Metrics &>(S) = readMetrics(R[Keys.Metrics], S.Schema);
  // Without a fingerprint, these two tell the builds of a module apart.
  if (Level.Opcodes || S.Schema == 1)
    S.Opcodes = readOpcodes(R[Keys.Opcodes]);
  if (Level.Callees || S.Schema == 1)
    S.Callees = readNames(R[Keys.Callees]);
  S.CalleeHash = hashCallees(S.Callees);
  S.ScalarLoops =
      R[Keys.ScalarLoops].numberOr(S.Loops - std::min(S.Loops, S.VectorLoops));
}

void readFunction(Members &R, Detail Level, Summary &S) {
  readSummary(R,
              {"metrics", "opcodes", "callees", "scalar_loops", "fingerprint"},
              Level, S);
  if (S.Schema != 1 && !S.Print.isKnown())
    R["fingerprint"].require(false);
  if (Field Old = R["in_schema_1"]; Old.present())
    S.InSchema1 = std::make_shared<Schema1Counts>(Schema1Counts{
        Old["vector_loops"].numberOr(0), Old["scalar_loops"].numberOr(0),
        Old["divisions"].numberOr(0), Old["indirect_calls"].numberOr(0),
        readNames(Old["ifuncs"])});
  if (Level.Work && R["work"].present())
    S.Work = std::make_shared<Workload>(readWork(R["work"]));
  if (Level.Structure && R["structure"].present())
    S.Body = std::make_shared<Structure>(readStructure(R["structure"]));
  if (Level.Source && R["source"].present())
    S.Source = std::make_shared<SourceMap>(readSource(R["source"]));
}

static std::vector<Hunk> readHunks(Field List) {
  std::vector<Hunk> Hunks;
  if (List.present())
    List.forEach([&](Field F) {
      Hunk H{printable(F["heading"].text()), "", F["line"].numberOr(0),
             F["last_line"].numberOr(0), F["moved_after"].numberOr(0)};
      for (StringRef Line : split(F["text"].text().rtrim('\n'), '\n')) {
        F["text"].require(Line.find_first_of(" +-") == 0);
        H.Lines += printable(Line) + '\n';
      }
      Hunks.push_back(std::move(H));
    });
  return Hunks;
}

ChangeRecord readChange(Members &R, unsigned Schema) {
  bool HasOld = R["before"].present(), HasNew = R["after"].present() || !HasOld;
  auto ReadSide = [&](const SummaryKeys &Keys, bool IsLast) {
    Summary S;
    S.Name = R["name"].name();
    S.Schema = Schema;
    readSummary(R, Keys, Detail(), S);
    if (IsLast && R["hunks"].present())
      S.SavedHunks = std::make_shared<std::vector<Hunk>>(readHunks(R["hunks"]));
    return sharedPool().add(S);
  };
  ChangeRecord C;
  if (HasOld)
    C.Before = ReadSide({"before", "opcodes_before", "callees_lost",
                         "scalar_loops_before", "fingerprint_before"},
                        !HasNew);
  if (HasNew)
    C.After = ReadSide({"after", "opcodes_after", "callees_gained",
                        "scalar_loops_after", "fingerprint_after"},
                       true);
  return C;
}

Step readStep(Members &R, unsigned Schema) {
  Step S;
  S.InlineOnly = R["available_externally"].flag();
  S.Run = R["run"].numberOr(0);
  S.Pass = printable(R["pass"].name());
  S.PassClass = printable(R["pass_class"].name());
  S.Name = R["name"].name();
  if (R["before"].present())
    S.Before = readMetrics(R["before"], Schema);
  if (R["after"].present() || !S.Before)
    S.After = readMetrics(R["after"], Schema);
  if (R["opcode_changes"].present())
    S.OpcodeChanges = readOpcodes(R["opcode_changes"], -INT32_MAX);
  if (R["differs"].present())
    S.Differs = R["differs"].choice<Difference>(DifferenceNames);
  S.PrintBefore = readFingerprint(R["fingerprint_before"]);
  S.PrintAfter = readFingerprint(R["fingerprint_after"]);
  R["before"].require(S.Before || !S.PrintBefore.isKnown());
  S.Hunks = readHunks(R["hunks"]);
  S.CalleesGained = readNames(R["callees_gained"]);
  S.CalleesLost = readNames(R["callees_lost"]);
  S.OtherName = R[S.After ? "renamed_from" : "renamed_to"].nameIfAny();
  return S;
}

PipelineTotals readTotals(Members &R, unsigned Schema) {
  PipelineTotals T;
  T.Start = readMetrics(R["start"], Schema);
  R["runs"].forEachMember([&](StringRef Pass, Field Runs) {
    T.Runs[printable(Pass)] = Runs.number();
  });
  return T;
}

} // namespace irsummary

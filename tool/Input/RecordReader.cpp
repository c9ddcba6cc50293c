//===- RecordReader.cpp - Saved records, read back ------------------------===//

#include "Input/RecordReader.h"
#include "Input/Diagnosis.h"
#include "Input/SourceReader.h"
#include "Support/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/JSON.h"
#include <mutex>

using namespace llvm;

namespace irsummary {

static Metrics readMetrics(Field Record, StringRef Key) {
  Metrics M;
  M.Schema = Record["schema"].number();
  Field F = Record[Key];
  for (const MetricInfo &Info : AllMetrics)
    if (Info.isKnownIn(M))
      M.*Info.Field = F[Info.Key].number();
  return M;
}

static Fingerprint readFingerprint(Field F) {
  Fingerprint Print;
  if (!F.present())
    return Print;
  StringRef Digits = F.text();
  uint64_t Statics = 0;
  F.require(
      (Digits.size() == 32 ||
       (Digits.size() == 48 && to_integer(Digits.substr(32), Statics, 16))) &&
      to_integer(Digits.substr(0, 16), Print.Code, 16) &&
      to_integer(Digits.substr(16, 16), Print.Hints, 16));
  Print.Ranks = Statics >> 32;
  Print.Numbers = Statics;
  return Print;
}

/// \p Name as text that is never freed, which is what an OpcodeCount holds.
static StringRef keepOpcodeName(StringRef Name) {
  static std::mutex Lock;
  static auto &Kept = *new StringSet<>;
  // Each thread remembers its answers, so that the lock is seldom taken.
  thread_local StringMap<StringRef> Known;
  StringRef &Result = Known[Name];
  if (Result.empty()) {
    std::lock_guard<std::mutex> Guard(Lock);
    Result = Kept.insert(printable(Name)).first->getKey();
  }
  return Result;
}

static OpcodeCounts readOpcodes(Field F, int64_t Least = 0) {
  SmallVector<std::pair<StringRef, int>, 32> Sorted;
  F.forEachMember([&](StringRef Name, Field Count) {
    if (int N = Count.number(Least))
      Sorted.emplace_back(Name, N);
  });
  llvm::sort(Sorted);
  OpcodeCounts Opcodes;
  Opcodes.reserve(Sorted.size());
  for (auto [Name, Count] : Sorted)
    Opcodes.push_back({keepOpcodeName(Name), Count});
  return Opcodes;
}

static std::vector<std::string> readNames(Field F) {
  std::vector<std::string> Names;
  if (F.present())
    F.forEach([&](Field Name) { Names.push_back(Name.name()); });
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
  F["loops"].forEach([&](Field From) {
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

static Summary readSummary(Field R, const SummaryKeys &Keys) {
  Summary S;
  S.Name = R["name"].name();
  S.Link = R["linkage"].choice<Linkage>(LinkageNames);
  S.OptNone = R["optnone"].flag();
  S.NoInline = R["noinline"].flag();
  S.Unit = R["unit"].numberOr(0);
  static_cast<Metrics &>(S) = readMetrics(R, Keys.Metrics);
  S.Print = readFingerprint(R[Keys.Fingerprint]);
  S.Opcodes = readOpcodes(R[Keys.Opcodes]);
  S.Callees = readNames(R[Keys.Callees]);
  S.CalleeHash = hashCallees(S.Callees);
  S.ScalarLoops =
      R[Keys.ScalarLoops].numberOr(S.Loops - std::min(S.Loops, S.VectorLoops));
  return S;
}

static FunctionRecord readFunction(Field R, Detail Level) {
  Summary S = readSummary(
      R, {"metrics", "opcodes", "callees", "scalar_loops", "fingerprint"});
  R["fingerprint"].require(S.Schema == 1 || S.Print.isKnown());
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
  return {std::move(S), R["again"].flag()};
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

static ChangeRecord readChange(Field R) {
  ChangeRecord C;
  if (R["before"].present())
    C.Before = readSummary(R, {"before", "opcodes_before", "callees_lost",
                               "scalar_loops_before", "fingerprint_before"});
  if (R["after"].present() || !C.Before)
    C.After = readSummary(R, {"after", "opcodes_after", "callees_gained",
                              "scalar_loops_after", "fingerprint_after"});
  if (R["hunks"].present())
    (C.After ? C.After : C.Before)->SavedHunks =
        std::make_shared<std::vector<Hunk>>(readHunks(R["hunks"]));
  return C;
}

static Step readStep(Field R) {
  Step S;
  S.InlineOnly = R["available_externally"].flag();
  S.Run = R["run"].numberOr(0);
  S.Pass = printable(R["pass"].name());
  S.PassClass = printable(R["pass_class"].name());
  S.Name = R["name"].name();
  if (R["before"].present())
    S.Before = readMetrics(R, "before");
  if (R["after"].present() || !S.Before)
    S.After = readMetrics(R, "after");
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

static PipelineTotals readTotals(Field R) {
  PipelineTotals T;
  T.Start = readMetrics(R, "start");
  R["runs"].forEachMember([&](StringRef Pass, Field Runs) {
    T.Runs[printable(Pass)] = Runs.number();
  });
  return T;
}

bool looksLikeRecords(StringRef Text) {
  StringRef First = Text.ltrim().split('\n').first;
  return startsWith(First, "{") && First.contains("\"schema\"");
}

Expected<ParsedRecord> parseRecord(StringRef Line, Detail Level) {
  // The structure is most of a record, and parsing it most of the time. It is
  // not skipped if it is cut short and runs on into the next record.
  std::string Short;
  if (!Level.Structure && endsWith(Line, "]}}"))
    if (size_t At = Line.find(",\"structure\":{");
        At != StringRef::npos && !Line.substr(At).contains("\"schema\""))
      Line = Short = Line.take_front(At).str() + '}';
  if (Line.size() > DeepestNesting && nestsTooDeep(Line))
    return makeError("not a record: nested too deeply");
  Expected<json::Value> Value = json::parse(Line);
  if (!Value)
    return makeError(
        "not a whole record on one line: " +
        StringRef(toString(Value.takeError())).split("]: ").second);

  StringRef BadKey;
  Field R(&*Value, "schema", BadKey);
  int64_t Schema = R["schema"].number();
  if (BadKey.empty() && (Schema < 1 || Schema > SchemaVersion))
    return makeError("unknown record schema " + Twine(Schema) +
                     "; this ir-summary reads schemas up to " +
                     Twine(SchemaVersion));
  ParsedRecord Result;
  StringRef Kind = R["kind"].text();
  if (Kind == "function")
    Result.Content = readFunction(R, Level);
  else if (Kind == "change")
    Result.Content = readChange(R);
  else if (Kind == "step")
    Result.Content = readStep(R);
  else if (Kind == "pipeline")
    Result.Content = readTotals(R);
  else if (Kind == "time")
    Result.Content =
        PassTime{printable(R["pass"].name()), R["name"].nameIfAny(),
                 R["nanoseconds"].number(0, int64_t(1) << 50),
                 R["run_count"].numberOr(0), R["instructions"].numberOr(0)};
  else if (Kind == "declined")
    Result.Content =
        Decline{printable(R["pass"].name()), R["name"].name(),
                printable(R["text"].name()), R["before_run"].numberOr(0)};
  else if (Kind == "running")
    Result.Content =
        RunningPass{printable(R["pass"].name()), R["name"].nameIfAny()};
  else if (Kind == "linked")
    Result.Content = LinkedRecord{readNames(R["names"])};
  else if (Kind == "build")
    Result.Content = BuildRecord{
        R["status"].choice<BuildRecord::StatusType>(BuildStatusNames),
        R["root"].nameIfAny()};
  else if (Kind == "module" || Kind == "end")
    Result.Content = BoundaryRecord{
        R["holds"].choice<RecordGroup>(RecordGroupNames), Kind == "module"};
  else if (BadKey.empty())
    return Result;
  Result.From = {Kind == "build" ? "" : R["module"].name(),
                 R["variant"].nameIfAny(),
                 R["label"].nameIfAny(),
                 R["probe"].numberOr(1),
                 R["stage"].choice<Stage>(StageNames),
                 unsigned(Schema)};
  if (Kind == "module") {
    for (auto [Key, Setting] : AllSettings)
      Result.From.Settings.*Setting = R[Key].nameIfAny();
    Result.From.Crate = R["crate"].nameIfAny();
  }
  if (!BadKey.empty())
    return makeError("bad record: \"" + BadKey + "\" is missing or wrong");
  return Result;
}

} // namespace irsummary

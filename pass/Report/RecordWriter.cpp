//===- RecordWriter.cpp - Summaries, changes and steps as JSON Lines ------===//

#include "Report/RecordWriter.h"
#include "Report/RecordLine.h"
#include "Report/SourceRecord.h"
#include "Support/Symbols.h"
#include "Support/Text.h"

using namespace llvm;

namespace irsummary {

static void writeStructure(RecordLine &R, const Structure &Body) {
  auto List = [&](StringRef Key, const auto &Items, auto Write) {
    R.attributeArray(Key, [&] {
      for (const auto &Item : Items)
        Write(Item);
    });
  };
  auto IndexIfAny = [&](StringRef Key, unsigned Index) {
    if (Index != NoIndex)
      R.attribute(Key, Index);
  };
  auto Pair = [&](const json::Value &First, unsigned Second) {
    R.array([&] {
      R.value(First);
      R.value(Second);
    });
  };
  List("blocks", Body.Blocks, [&](const Structure::Block &B) {
    R.object([&] {
      R.attribute("name", Body.text(B.Name));
      R.attribute("instructions", B.Instructions);
      List("successors", Body.successors(B), [&](unsigned To) { R.value(To); });
      IndexIfAny("loop", B.Loop);
      R.flag("unreachable", !B.Reachable);
    });
  });
  List("phis", Body.Phis, [&](const Structure::Phi &Phi) {
    R.object([&] {
      R.attribute("name", Body.text(Phi.Name));
      R.attribute("block", Phi.Block);
      List("incoming", Body.pairs(Phi), [&](Structure::Incoming In) {
        Pair(Body.text(In.Value), In.Block);
      });
    });
  });
  List("back_edges", Body.BackEdges,
       [&](Structure::Edge E) { Pair(E.From, E.To); });
  List("loops", Body.Loops, [&](const Structure::Loop &L) {
    R.object([&] {
      R.attribute("header", L.Header);
      IndexIfAny("parent", L.Parent);
      R.attribute("depth", L.Depth);
      R.attribute("blocks", L.Blocks);
      R.attribute("instructions", L.Instructions);
      R.flag("irreducible", L.Irreducible);
      R.flag("vector", L.Vector);
      if (!Body.text(L.Location).empty())
        R.attribute("location", Body.text(L.Location));
    });
  });
}

static void writeWork(RecordLine &R, const Workload &Work) {
  if (!Work.LibraryCallees.empty())
    R.names("library_callees", Work.LibraryCallees);
  R.attributeArray("loops", [&] {
    for (const LoopWork &L : Work.Loops)
      R.object([&] {
        R.attribute("kind", nameOf(L.Kind));
        for (auto [Key, Field] : AllLoopCounts)
          if (L.*Field)
            R.attribute(Key, L.*Field);
        if (!L.Callees.empty())
          R.names("callees", L.Callees);
        if (!L.Handlers.empty())
          R.names("handlers", L.Handlers);
      });
  });
}

void writeBuildRecord(raw_ostream &OS, const BuildRecord &Build) {
  RecordLine R(OS, "build");
  R.attribute("status", BuildStatusNames[Build.Status]);
  R.nameIfAny("root", Build.Root);
}

void writeLinkedRecord(raw_ostream &OS, const Origin &From,
                       ArrayRef<std::string> Symbols) {
  RecordLine(OS, "linked", From).names("names", Symbols);
}

void writeModuleRecord(raw_ostream &OS, const Origin &From, RecordGroup Holds) {
  if (From.Schema == 1)
    return;
  RecordLine R(OS, "module", From);
  R.attribute("holds", RecordGroupNames[static_cast<int>(Holds)]);
  for (auto [Key, Field] : AllSettings)
    R.nameIfAny(Key, From.Settings.*Field);
  R.nameIfAny("crate", From.Crate);
}

void writeEndRecord(raw_ostream &OS, const Origin &From, RecordGroup Holds) {
  if (From.Schema != 1)
    RecordLine(OS, "end", From)
        .attribute("holds", RecordGroupNames[static_cast<int>(Holds)]);
}

void writeRecord(raw_ostream &OS, const Origin &From, const Summary &S,
                 FunctionRecordStyle Style) {
  RecordLine R(OS, "function", From);
  R.name("name", S.Name);
  if (!Style.Brief)
    R.nameIfAny("demangled", printable(demangledName(S.Name)));
  R.flag("again", Style.Again);
  R.attribute("linkage", LinkageNames[static_cast<int>(S.Link)]);
  R.flag("optnone", S.OptNone);
  R.flag("noinline", S.NoInline && !From.Crate.empty());
  if (S.Unit)
    R.attribute("unit", S.Unit);
  R.fingerprint("fingerprint", S.Print);
  R.metrics("metrics", &S);
  R.opcodes("opcodes", S.Opcodes);
  R.names("callees", S.Callees);
  R.attribute("scalar_loops", S.ScalarLoops);
  if (S.Work && From.Schema != 1)
    R.attributeObject("work", [&] { writeWork(R, *S.Work); });
  if (const Schema1Counts *Old = S.InSchema1.get())
    R.attributeObject("in_schema_1", [&] {
      R.attribute("vector_loops", Old->VectorLoops);
      R.attribute("scalar_loops", Old->ScalarLoops);
      R.attribute("divisions", Old->Divisions);
      R.attribute("indirect_calls", Old->IndirectCalls);
      R.names("ifuncs", Old->IFuncs);
    });
  if (S.IR)
    R.attribute("ir",
                printed([&](raw_ostream &To) { printListing(To, *S.IR); }));
  if (S.Source)
    R.attributeObject("source", [&] { writeSource(R, *S.Source); });
  // Last, so that a reader that does not need it can stop before it.
  if (S.Body && !Style.Brief)
    R.attributeObject("structure", [&] { writeStructure(R, *S.Body); });
}

void writeRecord(raw_ostream &OS, const Change &C) {
  Summary Old = C.Before ? C.Before.unpack() : Summary(),
          New = C.After ? C.After.unpack() : Summary();
  const Summary &Latest = C.After ? New : Old;
  RecordLine R(OS, "change", *C.latest().From);
  R.name("name", Latest.Name);
  R.nameIfAny("demangled", printable(demangledName(Latest.Name)));
  R.attribute("status", nameOf(C.State));
  R.attribute("differs", nameOf(C.Differs));
  R.attribute("linkage", LinkageNames[static_cast<int>(Latest.Link)]);
  R.metrics("before", C.Before ? &Old : nullptr);
  R.metrics("after", C.After ? &New : nullptr);
  R.opcodes("opcodes_before", Old.Opcodes);
  R.opcodes("opcodes_after", New.Opcodes);
  R.hunks(C.Hunks);
  if (C.State != Change::Changed)
    return;
  R.fingerprint("fingerprint_before", Old.Print);
  R.fingerprint("fingerprint_after", New.Print);
  R.names("callees_gained", C.calleesGained());
  R.names("callees_lost", C.calleesLost());
  R.attribute("scalar_loops_before", Old.ScalarLoops);
  R.attribute("scalar_loops_after", New.ScalarLoops);
  if (Old.Name != New.Name)
    R.nameIfAny("old_name", Old.Name);
  if (C.Before.From->Module != C.After.From->Module)
    R.nameIfAny("old_module", C.Before.From->Module);
}

void writeRecord(raw_ostream &OS, const Origin &From, const Step &S) {
  RecordLine R(OS, "step", From);
  R.name("name", S.Name);
  R.flag("available_externally", S.InlineOnly);
  R.attribute("run", S.Run);
  R.name("pass", S.Pass);
  R.name("pass_class", S.PassClass);
  R.attribute("differs", nameOf(S.Differs));
  R.metrics("before", S.Before ? &*S.Before : nullptr);
  R.metrics("after", S.After ? &*S.After : nullptr);
  R.opcodes("opcode_changes", S.OpcodeChanges);
  R.fingerprint("fingerprint_before", S.PrintBefore);
  R.fingerprint("fingerprint_after", S.PrintAfter);
  if (!S.CalleesGained.empty())
    R.names("callees_gained", S.CalleesGained);
  if (!S.CalleesLost.empty())
    R.names("callees_lost", S.CalleesLost);
  R.nameIfAny(S.After ? "renamed_from" : "renamed_to", S.OtherName);
  R.hunks(S.Hunks);
}

void writeRecord(raw_ostream &OS, const Origin &From, const RunningPass &P) {
  RecordLine R(OS, "running", From);
  R.nameIfAny("name", P.Name);
  R.name("pass", P.Pass);
}

void writeRecord(raw_ostream &OS, const Origin &From, const PipelineTotals &T) {
  for (const Decline &D : T.Declines) {
    RecordLine R(OS, "declined", From);
    R.name("name", D.Name);
    R.name("pass", D.Pass);
    R.name("text", D.Text);
    if (D.BeforeRun)
      R.attribute("before_run", D.BeforeRun);
  }
  for (const PassTime &Time : T.Times) {
    RecordLine R(OS, "time", From);
    R.name("pass", Time.Pass);
    R.nameIfAny("name", Time.Name);
    R.attribute("nanoseconds", Time.Nanoseconds);
    R.attribute("run_count", Time.Runs);
    if (!Time.Name.empty())
      R.attribute("instructions", Time.Instructions);
  }
  RecordLine R(OS, "pipeline", From);
  R.metrics("start", &T.Start);
  R.attributeObject("runs", [&] {
    for (const auto &[Pass, Runs] : T.Runs)
      R.attribute(printable(Pass), Runs);
  });
}

} // namespace irsummary

//===- RecordWriter.cpp - Summaries, changes and steps as JSON Lines ------===//

#include "Report/RecordWriter.h"
#include "Support/Symbols.h"
#include "Support/Text.h"
#include "llvm/Support/JSON.h"

using namespace llvm;

namespace irsummary {

/// JSON holds only UTF-8. Any other name is written as LLVM spells it, in
/// quotes, so that it reads back exactly.
static json::Value nameValue(StringRef Name) {
  if (json::isUTF8(Name) && !startsWith(Name, "\""))
    return Name;
  TextBuffer Spelt;
  spellName(Spelt, Name);
  return Spelt.str().str();
}

namespace {

/// One line, which the destructor ends.
class Record : public json::OStream {
public:
  Record(raw_ostream &OS, StringRef Kind) : OStream(OS), Out(OS) {
    objectBegin();
    attribute("schema", SchemaVersion);
    attribute("kind", Kind);
  }
  ~Record() {
    objectEnd();
    Out << '\n';
  }

  void origin(const Origin &From) {
    attribute("module", nameValue(From.Module));
    nameIfAny("variant", From.Variant);
    nameIfAny("label", From.Label);
    if (From.Probe != 1)
      attribute("probe", From.Probe);
    nameIfAny("stage", nameOf(From.LTOStage));
  }
  void nameIfAny(StringRef Key, StringRef Name) {
    if (!Name.empty())
      attribute(Key, nameValue(Name));
  }
  void flag(StringRef Key, bool IsSet) {
    if (IsSet)
      attribute(Key, true);
  }
  void names(StringRef Key, ArrayRef<std::string> Names) {
    attributeArray(Key, [&] {
      for (const std::string &Name : Names)
        value(nameValue(Name));
    });
  }
  void metrics(StringRef Key, const Metrics *M);
  void opcodes(StringRef Key, const OpcodeCounts &Opcodes) {
    attributeObject(Key, [&] {
      for (const OpcodeCount &Op : Opcodes)
        attribute(Op.Name, Op.Count);
    });
  }
  void structure(const Structure &Body);

private:
  raw_ostream &Out;
};

} // namespace

void Record::metrics(StringRef Key, const Metrics *M) {
  if (!M)
    return attribute(Key, nullptr);
  // Most of a trace's bytes are these, and their keys need no escaping.
  attributeBegin(Key);
  rawValue([&](raw_ostream &OS) {
    char Separator = '{';
    for (const MetricInfo &Info : AllMetrics) {
      char Digits[16],
          *End = std::to_chars(Digits, std::end(Digits), M->*Info.Field).ptr;
      OS << std::exchange(Separator, ',') << '"' << Info.Key
         << "\":" << StringRef(Digits, End - Digits);
    }
    OS << '}';
  });
  attributeEnd();
}

void Record::structure(const Structure &Body) {
  auto List = [&](StringRef Key, const auto &Items, auto Write) {
    attributeArray(Key, [&] {
      for (const auto &Item : Items)
        Write(Item);
    });
  };
  auto IndexIfAny = [&](StringRef Key, unsigned Index) {
    if (Index != NoIndex)
      attribute(Key, Index);
  };
  auto Pair = [&](const json::Value &First, unsigned Second) {
    array([&] {
      value(First);
      value(Second);
    });
  };
  List("blocks", Body.Blocks, [&](const Structure::Block &B) {
    object([&] {
      attribute("name", Body.text(B.Name));
      attribute("instructions", B.Instructions);
      List("successors", Body.successors(B), [&](unsigned To) { value(To); });
      IndexIfAny("loop", B.Loop);
      flag("unreachable", !B.Reachable);
    });
  });
  List("phis", Body.Phis, [&](const Structure::Phi &Phi) {
    object([&] {
      attribute("name", Body.text(Phi.Name));
      attribute("block", Phi.Block);
      List("incoming", Body.pairs(Phi), [&](Structure::Incoming In) {
        Pair(Body.text(In.Value), In.Block);
      });
    });
  });
  List("back_edges", Body.BackEdges,
       [&](Structure::Edge E) { Pair(E.From, E.To); });
  List("loops", Body.Loops, [&](const Structure::Loop &L) {
    object([&] {
      attribute("header", L.Header);
      IndexIfAny("parent", L.Parent);
      attribute("depth", L.Depth);
      attribute("blocks", L.Blocks);
      attribute("instructions", L.Instructions);
      flag("irreducible", L.Irreducible);
      flag("vector", L.Vector);
      if (!Body.text(L.Location).empty())
        attribute("location", Body.text(L.Location));
    });
  });
}

void writeRecord(raw_ostream &OS, const Origin &From, const Summary &S,
                 FunctionRecordStyle Style) {
  Record R(OS, "function");
  R.origin(From);
  R.attribute("name", nameValue(S.Name));
  if (!Style.Brief)
    R.nameIfAny("demangled", printable(demangledName(S.Name)));
  R.flag("again", Style.Again);
  R.attribute("linkage", LinkageNames[static_cast<int>(S.Link)]);
  R.flag("optnone", S.OptNone);
  R.metrics("metrics", &S);
  R.opcodes("opcodes", S.Opcodes);
  R.names("callees", S.Callees);
  R.attribute("scalar_loops", S.ScalarLoops);
  // Last, so that a reader that does not need it can stop before it.
  if (S.Body && !Style.Brief)
    R.attributeObject("structure", [&] { R.structure(*S.Body); });
}

void writeRecord(raw_ostream &OS, const Change &C) {
  FunctionRef F = C.latest();
  Record R(OS, "change");
  R.origin(*F.From);
  R.attribute("name", nameValue(F->Name));
  R.nameIfAny("demangled", printable(demangledName(F->Name)));
  R.attribute("status", nameOf(C.State));
  R.attribute("linkage", LinkageNames[static_cast<int>(F->Link)]);
  R.metrics("before", C.Before.Function);
  R.metrics("after", C.After.Function);
  R.opcodes("opcodes_before", C.before().Opcodes);
  R.opcodes("opcodes_after", C.after().Opcodes);
  if (C.State != Change::Changed)
    return;
  R.names("callees_gained", C.CalleesGained);
  R.names("callees_lost", C.CalleesLost);
  R.attribute("scalar_loops_before", C.Before->ScalarLoops);
  R.attribute("scalar_loops_after", C.After->ScalarLoops);
  if (C.Before->Name != F->Name)
    R.nameIfAny("old_name", C.Before->Name);
  if (C.Before.From->Module != F.From->Module)
    R.nameIfAny("old_module", C.Before.From->Module);
}

void writeRecord(raw_ostream &OS, const Origin &From, const Step &S) {
  Record R(OS, "step");
  R.origin(From);
  R.attribute("name", nameValue(S.Name));
  R.flag("available_externally", S.InlineOnly);
  R.attribute("run", S.Run);
  R.attribute("pass", nameValue(S.Pass));
  R.attribute("pass_class", nameValue(S.PassClass));
  R.metrics("before", S.Before ? &*S.Before : nullptr);
  R.metrics("after", S.After ? &*S.After : nullptr);
  R.opcodes("opcode_changes", S.OpcodeChanges);
  R.nameIfAny(S.After ? "renamed_from" : "renamed_to", S.OtherName);
}

void writeRecord(raw_ostream &OS, const Origin &From, const PipelineTotals &T) {
  Record R(OS, "pipeline");
  R.origin(From);
  R.metrics("start", &T.Start);
  R.attributeObject("runs", [&] {
    for (const auto &[Pass, Runs] : T.Runs)
      R.attribute(printable(Pass), Runs);
  });
}

void writeRecord(raw_ostream &OS, const Group &G, StringRef By) {
  Record R(OS, "group");
  R.attribute("by", By);
  R.attribute("name", StringRef(G.Name));
  R.attribute("functions", G.Functions);
  R.metrics("metrics", &G.Total);
  R.opcodes("opcodes", G.Total.Opcodes);
}

void writeRecord(raw_ostream &OS, const Failure &F) {
  Record R(OS, "failure");
  if (F.Function) {
    R.origin(*F.Function->After.From);
    R.attribute("name", nameValue(F.Function->After->Name));
  } else {
    R.attribute("name", nullptr);
  }
  R.attribute("rule", printable(F.Rule));
  R.attribute("metric", F.What.key());
  R.attribute("old", F.Old ? json::Value(*F.Old) : json::Value(nullptr));
  R.attribute("new", F.New);
  if (F.Function) {
    R.opcodes("opcode_changes", F.Function->opcodeChanges());
    R.names("callees_gained", F.Function->CalleesGained);
    R.names("callees_lost", F.Function->CalleesLost);
  }
}

} // namespace irsummary

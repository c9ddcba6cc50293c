//===- CheckView.cpp - A verdict as diagnostics and as data ---------------===//

#include "Check/CheckView.h"
#include "Report/RecordLine.h"
#include "Support/Text.h"
#include "Views/CSV.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace irsummary {

std::string describeVerdict(const Verdict &V) {
  auto Some = [](size_t N, StringRef Noun) { return N ? plural(N, Noun) : ""; };
  auto So = [](size_t N, StringRef How) {
    return N ? utostr(N) + " " + How.str() : "";
  };
  size_t Errors = V.count(/*Errors=*/true);
  std::string Outcome = !V.IsComplete ? "check incomplete: "
                        : Errors      ? "check failed: "
                                      : "check passed: ";
  return Outcome +
         joinParts({joinParts({Some(Errors, "error"),
                               Some(V.Findings.size() - Errors, "warning"),
                               So(V.Allowed, "allowed")},
                              ", "),
                    joinParts({plural(V.Compared, "function") + " compared",
                               So(V.Added, "new"), So(V.Removed, "gone")},
                              ", ")},
                   "; ");
}

void printDiagnostics(raw_ostream &OS, const Verdict &V, const Style &Look) {
  auto Print = [&](const Place &At, StringRef Level, raw_ostream::Colors Colour,
                   const Twine &Text) {
    OS << (At.File.empty() ? "ir-summary" : At.str()) << ": ";
    OS.changeColor(Colour, /*Bold=*/true) << Level << ": ";
    OS.resetColor() << Text << '\n';
  };
  OS.enable_colors(Look.Colour);
  // Errors come last, where a terminal or the end of a log shows them.
  for (bool Errors : {false, true})
    for (const Finding &F : V.Findings) {
      if (F.IsError != Errors)
        continue;
      Print(F.At, levelOf(F), Errors ? raw_ostream::RED : raw_ostream::MAGENTA,
            F.Message + " [" + printable(F.Rule) + "]");
      for (const Finding::Note &N : F.Notes)
        Print(N.At, "note", raw_ostream::CYAN, N.Text);
      OS << "  to accept it, add the rule: " << F.allowLine() << '\n';
    }
  OS << describeVerdict(V) << '\n';
}

/// The old value of F.What, which a new function lacks, and the new one.
static std::pair<std::optional<int64_t>, int64_t> valuesOf(const Finding &F) {
  const Change &C = F.Function;
  if (!C.After)
    return {F.OldTotal, F.NewTotal};
  return {C.Before ? std::optional(F.What.of(*C.Before)) : std::nullopt,
          F.What.of(*C.After)};
}

Table failureData(const Verdict &V) {
  Table T;
  addIdentityColumns(T);
  constexpr auto Text = Table::Column::Text;
  append_range(T.Columns, ArrayRef<Table::Column>{{"rule", Text},
                                                  {"metric", Text},
                                                  {"old"},
                                                  {"new"},
                                                  {"level", Text},
                                                  {"file", Text},
                                                  {"line"},
                                                  {"message", Text}});
  for (const Finding &F : V.Findings) {
    Table::Row &R = T.Rows.emplace_back();
    if (FunctionRef In = F.Function.After)
      addIdentity(R, *In.From, In->Name);
    else
      addIdentity(R, {}, ScopedRule::TotalPattern);
    auto [Old, New] = valuesOf(F);
    append_range(R.Cells, ArrayRef<std::string>{
                              printable(F.Rule), F.What.key().str(),
                              Old ? itostr(*Old) : "", itostr(New),
                              levelOf(F).str(), printable(F.At.File),
                              F.At.Line ? utostr(F.At.Line) : "", F.Message});
  }
  return T;
}

void writeRecord(raw_ostream &OS, const Finding &F) {
  const Change &C = F.Function;
  RecordLine R = C.After ? RecordLine(OS, "failure", *C.After.From)
                         : RecordLine(OS, "failure");
  if (C.After)
    R.name("name", C.After->Name);
  else
    R.attribute("name", nullptr);
  R.attribute("rule", printable(F.Rule));
  R.attribute("level", levelOf(F));
  auto WritePlace = [&](const Place &At) {
    if (!At.Line)
      return;
    R.name("file", At.File);
    R.attribute("line", At.Line);
    if (At.Column)
      R.attribute("column", At.Column);
  };
  WritePlace(F.At);
  R.attribute("message", F.Message);
  R.attributeArray("notes", [&] {
    for (const Finding::Note &N : F.Notes)
      R.object([&] {
        WritePlace(N.At);
        R.attribute("message", N.Text);
      });
  });
  R.attribute("allow", F.allowLine());
  if (!F.AlsoIn.empty())
    R.names("also_in", F.AlsoIn);
  auto [Old, New] = valuesOf(F);
  R.attribute("metric", F.What.key());
  R.attribute("old", Old ? json::Value(*Old) : json::Value(nullptr));
  R.attribute("new", New);
  if (C.After) {
    R.opcodes("opcode_changes", C.opcodeChanges());
    R.names("callees_gained", C.calleesGained());
    R.names("callees_lost", C.calleesLost());
  }
}

} // namespace irsummary

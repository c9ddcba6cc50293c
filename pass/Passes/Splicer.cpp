//===- Splicer.cpp - Carries out an experiment in the host's pipeline -----===//

#include "Passes/Splicer.h"
#include "Passes/PassRuns.h"
#include "Passes/Slicer.h"
#include "Support/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PassInstrumentation.h"
#include "llvm/Support/Format.h"

using namespace llvm;

namespace irsummary {

Splicer::Splicer(Experiment Plan, std::string Folder,
                 PassInstrumentationCallbacks &PIC, Outputs &Files)
    : Plan(std::move(Plan)), Folder(std::move(Folder)), PIC(PIC), Files(Files) {
  PIC.registerShouldRunOptionalPassCallback(
      [this](StringRef Class, const Any &IR) {
        return meet(Class, IR).ShouldRun;
      });
  PIC.registerBeforeSkippedPassCallback(
      [this](StringRef, const Any &) { Upcoming.reset(); });
  PIC.registerBeforeNonSkippedPassCallback(
      [this](StringRef Class, const Any &IR) {
        Stack.push_back(meet(Class, IR));
        Upcoming.reset();
      });
  PIC.registerAfterPassCallback([this](auto &&...) { Stack.pop_back(); });
  PIC.registerAfterPassInvalidatedCallback(
      [this](auto &&...) { Stack.pop_back(); });
}

void Splicer::write(StringRef Name, function_ref<void(raw_ostream &)> Print) {
  auto File = Output::file((Folder + "/" + Name).str());
  if (Error E = File ? (*File)->write(printed(Print)) : File.takeError())
    Files.fail(std::move(E));
}

/// The order of a value's uses can decide what a pass does.
static void writeExactly(raw_ostream &OS, const Module &M) {
  WriteBitcodeToFile(M, OS, /*ShouldPreserveUseListOrder=*/true);
}

void Splicer::start(Module &M) {
  Spliced = &M;
  if (Plan.Keep == Experiment::StartAsText) {
    StripDebugInfo(M);
    M.setModuleIdentifier("");
  }
  if (Plan.Part)
    slice(M, *Plan.Part);
  if (Plan.Keep == Experiment::Start)
    write(Experiment::KeptFile, [&](raw_ostream &OS) { writeExactly(OS, M); });
  if (Plan.Keep == Experiment::StartAsText)
    write(Experiment::KeptFile, [&](raw_ostream &OS) { M.print(OS, nullptr); });
}

void Splicer::stop() {
  if (!std::exchange(HasStopped, true) && Plan.Keep == Experiment::Stop &&
      Spliced)
    write(Experiment::KeptFile,
          [&](raw_ostream &OS) { writeExactly(OS, *Spliced); });
}

void Splicer::finish() {
  stop();
  if (Plan.ListsPasses)
    write(Experiment::ListFile, [&](raw_ostream &OS) { OS << List.encode(); });
}

/// The frame of the next pass that the innermost running one starts.
Splicer::Frame Splicer::place(StringRef Class, PassList::Unit RunsOn) {
  Frame &Parent = Stack.back();
  // An adaptor runs one pass on many units, and a repeater on one unit many
  // times. A loop adaptor first runs a pass on the whole function.
  unsigned Index = RunsOn != Parent.RunsOn ? 1
                   : Parent.Repeats        ? 0
                                           : Parent.Children++;
  Frame Next{Parent.At, Parent.Walk, RunsOn};
  raw_string_ostream(Next.At) << format_hex_no_prefix(Index, 4) << '.';
  if (RunsOn == PassList::Module)
    Next.Walk = Next.At;
  Next.Repeats = Class.contains("RepeatedPass");
  Next.AdaptsLoops = Class.contains("FunctionToLoopPassAdaptor");
  if (RunsOn == PassList::Function)
    Next.Prepares = Parent.AdaptsLoops ? Parent.At : Parent.Prepares;
  return Next;
}

void Splicer::advanceTurn(const Frame &Pass,
                          std::vector<std::string> Functions) {
  // Each loop of a function goes through the same slots.
  bool StartsOver = Pass.At <= Previous && Pass.RunsOn != PassList::Loop;
  if (List.Turns.empty() || StartsOver ||
      List.Turns.back().Functions != Functions ||
      !startsWith(List.Turns.back().First, Pass.Walk)) {
    if (std::exchange(RanInTurn, false))
      for (const std::string &Name : List.Turns.back().Functions)
        Plan.FromIn.erase(Name);
    List.Turns.push_back({std::move(Functions), Pass.At, Pass.At});
  }
  List.Turns.back().Last = std::max(List.Turns.back().Last, Pass.At);
  Previous = Pass.At;
}

bool Splicer::isInWindow(const Frame &Pass) const {
  if (Plan.LastTurn && List.Turns.size() <= *Plan.LastTurn)
    return Plan.From <= Pass.At;
  auto HasBegun = [&](const Slot &From) {
    // Loop passes rely on loop-simplify and lcssa having just run.
    return From <= Pass.At ||
           (!Pass.Prepares.empty() && startsWith(From, Pass.Prepares));
  };
  ArrayRef<std::string> Functions = List.Turns.back().Functions;
  return Pass.At < Plan.To &&
         (Functions.empty() ? HasBegun(Plan.From)
                            : any_of(
                                  Functions,
                                  [&](const std::string &Name) {
                                    auto It = Plan.FromIn.find(Name);
                                    return HasBegun(It == Plan.FromIn.end()
                                                        ? Plan.From
                                                        : It->second);
                                  }));
}

const Splicer::Frame &Splicer::meet(StringRef Class, const Any &IR) {
  if (Upcoming)
    return *Upcoming;
  // Instrumentation sees the IR as const, but no pass has looked at it yet.
  if (const auto *M = unitAs<Module>(IR); M && !Spliced)
    start(const_cast<Module &>(*M));
  SmallVector<const Function *> Subjects;
  Frame &Pass = Upcoming.emplace(place(Class, addFunctionsOf(IR, Subjects)));
  if (isManager(Class))
    return Pass;

  std::vector<std::string> Names;
  for (const Function *F : Subjects)
    Names.push_back(F->getName().str());
  advanceTurn(Pass, std::move(Names));
  if (Plan.ListsPasses && !List.Passes.count(Pass.At)) {

    List.Passes[Pass.At] = {passNameOf(Class, PIC), Class.str(), Pass.RunsOn,
                            Pass.Walk};
  }

  // Other loops, and without a last turn other functions, may be still to come.
  size_t Turn = List.Turns.size() - 1;
  if (Plan.LastTurn ? Turn > *Plan.LastTurn ||
                          (Turn == *Plan.LastTurn && Pass.At >= Plan.To &&
                           Pass.RunsOn != PassList::Loop)
                    : Pass.Walk >= Plan.To)
    stop();
  Pass.ShouldRun = !HasStopped && isInWindow(Pass);
  RanInTurn |= Pass.ShouldRun;
  return Pass;
}

} // namespace irsummary

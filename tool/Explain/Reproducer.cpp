//===- Reproducer.cpp - A cause, shown by plain opt -----------------------===//

#include "Explain/Reproducer.h"
#include "Explain/PipelineText.h"
#include "Platform/Programs.h"
#include "Platform/Scratch.h"
#include "Support/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace irsummary {

namespace {

/// One try at a reproducer, and what the two opts made of it.
struct Attempt {
  PerSide<std::string> Inputs, Outputs;
  enum { Fails, Differs, DiffersAsShown } Fit = Fails;
};

class Maker {
public:
  Maker(Lab &L, const Explanation &E, const Cause &C,
        const ScratchFolder &Scratch)
      : L(L), E(E), C(C), Scratch(Scratch) {}
  std::optional<Reproducer> run();

private:
  void chooseCommands();
  Attempt attempt(std::optional<Slice> Part) const;
  std::string reduceScript(const Attempt &A) const;
  bool isFrontEnd() const { return C.Kind == Cause::FrontEnd; }
  StringRef inputName(Side S) const {
    return !isFrontEnd() ? "before.ll" : S == OldSide ? "old.ll" : "new.ll";
  }

  Lab &L;
  const Explanation &E;
  const Cause &C;
  const ScratchFolder &Scratch;
  PerSide<Words> Commands; ///< Without their input.
};

} // namespace

/// \p Program by the name that a user would type: "opt-19", if that is the
/// same.
static std::string usualName(const std::string &Program, unsigned Major) {
  std::string Name =
      (sys::path::filename(Program).split("-" + utostr(Major)).first + "-" +
       utostr(Major))
          .str();
  ErrorOr<std::string> Path = sys::findProgramByName(Name);
  return Path && sys::fs::equivalent(*Path, Program) ? Name : Program;
}

static std::string forShell(ArrayRef<std::string> Command) {
  return join(map_range(Command,
                        [](StringRef Word) {
                          auto [Option, Value] = Word.split('=');
                          return Option == "-passes"
                                     ? "-passes=" + quoteForShell(Value)
                                     : quoteForShell(Word);
                        }),
              " ");
}

/// The level of \p J, as in "O2".
static std::string levelOf(const Job &J) {
  if (!J.Passes.empty())
    return StringRef(J.Passes).split("default<").second.take_front(2).str();
  auto Level = find_if(reverse(J.Flags),
                       [](StringRef Flag) { return startsWith(Flag, "-O"); });
  return Level != J.Flags.rend()  ? Level->substr(1)
         : J.DefaultLevel.empty() ? "O0"
                                  : J.DefaultLevel.substr(1);
}

/// What gives an inliner on its own the threshold that it has in a pipeline.
static Words inlinerFlags(const Job &J) {
  StringRef Threshold = StringSwitch<StringRef>(levelOf(J))
                            .Case("O3", "250")
                            .Case("Os", "50")
                            .Case("Oz", "5")
                            .Default("");
  if (Threshold.empty() || any_of(flagsForOpt(J), [](StringRef Flag) {
        return Flag.contains("-inline-threshold");
      }))
    return {};
  return {("-inline-threshold=" + Threshold).str()};
}

void Maker::chooseCommands() {
  L.forBoth([&](Side S) {
    // Both front ends' IR goes through the one pipeline that can read both.
    Side Runs = isFrontEnd() ? L.Second : S;
    const Toolchain &Tools = L.Compilers[Runs].Tools;
    const Job &J = L.Jobs[Runs];
    std::string Passes = "verify";
    if (isFrontEnd()) {
      Passes = J.Passes.empty() ? "default<" + levelOf(J) + ">" : J.Passes;
    } else if (!C.At[S].empty()) {
      auto Printed = expectedToOptional(pipelineOf(Tools, J));
      Passes = spellPass(E.Passes[S], C.At[S], Printed ? *Printed : "");
    }
    Commands[S] = {usualName(Tools.Opt, Tools.Major), "-S",
                   "-passes=" + Passes};
    append_range(Commands[S], flagsForOpt(J));
    if (C.Pass == "inline")
      append_range(Commands[S], inlinerFlags(J));
  });
}

static Difference compareIn(const ModuleSummary &A, const ModuleSummary &B,
                            StringRef Symbol) {
  PackedSummary InA = A.find(Symbol), InB = B.find(Symbol);
  return InA && InB     ? compare(InA, InB)
         : !InA && !InB ? Difference::None
                        : Difference::Counts;
}

Attempt Maker::attempt(std::optional<Slice> Part) const {
  Experiment Print{std::move(Part)};
  Print.To = {};
  Print.Keep = Experiment::StartAsText;
  Attempt A;
  if (isFrontEnd())
    L.forBoth([&](Side S) { A.Inputs[S] = L.run(S, C.Input[S], Print).Kept; });
  else
    A.Inputs.fill(L.run(L.First, C.Input.front(), Print).Kept);
  for (Side S : {OldSide, NewSide}) {
    std::ignore = sys::fs::remove(Scratch / inputName(S));
    if (A.Inputs[S].empty() ||
        errorToBool(Scratch.write(inputName(S), A.Inputs[S])))
      return A;
  }

  PerSide<ModuleSummary> Results;
  L.forBoth([&](Side S) {
    Launch How{Commands[S]};
    How.Stdin = Scratch / inputName(S);
    if (auto Text = expectedToOptional(outputOf(How)))
      Results[S] = readModule(A.Outputs[S] = *Text);
  });
  if (A.Outputs[OldSide].empty() || A.Outputs[NewSide].empty())
    return A;
  if (isFrontEnd()) {
    if (int64_t Change =
            E.Asked.in(Results[NewSide]) - E.Asked.in(Results[OldSide]);
        Change * C.Change > 0)
      A.Fit = Change == C.Change ? Attempt::DiffersAsShown : Attempt::Differs;
    return A;
  }
  const Evidence &Main = C.Shown.front();
  // Opcodes say nothing of hints, and a slice changes some hints of its own.
  if (Main.Differs <= Difference::Hints) {
    if (all_of(std::array{OldSide, NewSide}, [&](Side S) {
          return compareIn(Results[S], C.Output[S], Main.Symbol) ==
                 Difference::None;
        }))
      A.Fit = Attempt::DiffersAsShown;
    return A;
  }
  auto IsAsShown = [&](Side S) {
    PackedSummary Is = Results[S].find(Main.Symbol),
                  Was = C.Output[S].find(Main.Symbol);
    return Is.counts().Opcodes == Was.counts().Opcodes;
  };
  if (compareIn(Results[OldSide], Results[NewSide], Main.Symbol) >=
      Main.Differs)
    A.Fit = IsAsShown(OldSide) && IsAsShown(NewSide) ? Attempt::DiffersAsShown
                                                     : Attempt::Differs;
  return A;
}

static size_t countLinesWith(StringRef IR, StringRef Word) {
  return count_if(split(IR, '\n'), [&](StringRef Line) {
    return Word.empty() ? startsWith(Line, "  ") : Line.contains(Word);
  });
}

/// A test that holds while one opt's output has more of something than the
/// other's: instructions or, failing that, a word that the hunks add or drop.
std::string Maker::reduceScript(const Attempt &A) const {
  // Both are printed by one LLVM, so that spelling makes no difference.
  Words Reprint = {Commands[L.Second].front(), "-S"};
  Launch How{Reprint};
  How.Stdin = Scratch / "first.ll";
  PerSide<std::string> Texts = A.Outputs;
  if (errorToBool(Scratch.write("first.ll", Texts[L.First])) ||
      errorToBool(outputOf(How).moveInto(Texts[L.First])))
    return "";

  Words Candidates = {""};
  for (const Hunk &H : C.Shown.front().Hunks)
    for (StringRef Line : split(H.Lines, '\n')) {
      SmallVector<StringRef> Parts;
      if (!startsWith(Line, " "))
        SplitString(Line.substr(1), Parts, " ,()[]<>");
      for (StringRef Word : Parts)
        if (all_of(Word, isAlpha) && Word != "ptr")
          Candidates.push_back(" " + Word.str());
    }
  for (const std::string &Word : Candidates) {
    size_t Old = countLinesWith(Texts[OldSide], Word),
           New = countLinesWith(Texts[NewSide], Word);
    if (Old == New)
      continue;
    std::string Script = "#!/bin/sh\n# For llvm-reduce: succeeds while the new "
                         "side's output has " +
                         std::string(New > Old ? "more " : "fewer ") +
                         (Word.empty() ? "instructions" : "lines with" + Word) +
                         ".\n";
    size_t Risky = count_if(split(A.Inputs.front(), '\n'), [](StringRef Line) {
      return Line.contains(" null") || Line.contains(" poison") ||
             Line.contains(" undef");
    });
    Script +=
        "# New undefined behaviour would make a difference of another kind.\n"
        "[ \"$(grep -cE ' (null|poison|undef)' \"$1\")\" -le " +
        utostr(Risky) + " ] || exit 1\n";
    for (auto [S, Name] :
         {std::pair(OldSide, "old"), std::pair(NewSide, "new")})
      Script += Name + ("=$(" + forShell(Commands[S]) + " \"$1\") || exit 1\n");
    return Script + "count() { printf '%s\\n' \"$1\" | " + forShell(Reprint) +
           " | grep -c '" + (Word.empty() ? "^  " : Word) +
           "'; }\n[ \"$(count \"$new\")\" " + (New > Old ? "-gt" : "-lt") +
           " \"$(count \"$old\")\" ]\n";
  }
  return "";
}

std::optional<Reproducer> Maker::run() {
  chooseCommands();
  Words Roots = {isFrontEnd() ? E.Asked.Symbol : C.Shown.front().Symbol};
  Attempt Best;
  for (const std::optional<Slice> &Part :
       {std::optional(Slice{Roots, 0}),
        {Slice{Roots, 1}},
        {Slice{Roots, 1, /*WithCallers=*/true}},
        {Slice{Roots, 3}},
        {}}) {
    if (Attempt A = attempt(Part); A.Fit > Best.Fit)
      Best = std::move(A);
    if (Best.Fit == Attempt::DiffersAsShown)
      break;
  }
  if (Best.Fit == Attempt::Fails)
    return std::nullopt;

  Reproducer R{C.Pass, {}, {}};
  for (Side S : {OldSide, NewSide}) {
    if (S == OldSide || isFrontEnd())
      R.Files.emplace_back(inputName(S), Best.Inputs[S]);
    R.Commands[S] = forShell(Commands[S]) + " " + inputName(S).str();
  }
  if (std::string Script = isFrontEnd() ? "" : reduceScript(Best);
      !Script.empty()) {
    // The older llvm-reduce writes IR that both can read.
    const Toolchain &Tools = L.Compilers[L.First].Tools;
    SmallString<256> Opt;
    std::ignore = sys::fs::real_path(Tools.Opt, Opt);
    R.Files.emplace_back("interesting.sh", Script);
    R.ReduceCommand =
        quoteForShell(usualName(
            sys::path::parent_path(Opt).str() + "/llvm-reduce", Tools.Major)) +
        " --test=./interesting.sh before.ll";
  }
  return R;
}

Expected<Reproducer> makeReproducer(Lab &L, const Explanation &E) {
  for (const Compiler &C : L.Compilers)
    if (Error Missing = C.Tools.require(&Toolchain::Opt))
      return Missing;
  for (const Cause &C : E.Causes) {
    if (C.Kind != Cause::FrontEnd && C.Shown.empty())
      continue;
    Expected<std::unique_ptr<ScratchFolder>> Scratch = ScratchFolder::create();
    if (!Scratch)
      return Scratch.takeError();
    if (std::optional<Reproducer> R = Maker(L, E, C, **Scratch).run())
      return std::move(*R);
  }
  return makeError(
      "plain opt shows none of the causes when it runs that pass alone");
}

} // namespace irsummary

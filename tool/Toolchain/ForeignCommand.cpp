//===- ForeignCommand.cpp - A build's own command, made fit for a job -----===//

#include "Toolchain/ForeignCommand.h"
#include "Platform/Programs.h"
#include "Platform/Threads.h"
#include "Support/Files.h"
#include "llvm/MC/TargetRegistry.h" // For Triple, whose own header has moved.
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <filesystem>
#include <set>

using namespace llvm;

namespace irsummary {

namespace fs = std::filesystem;

static bool isOneOf(StringRef Word, ArrayRef<StringRef> Choices) {
  return is_contained(Choices, Word);
}

static bool startsWithOneOf(StringRef Word, ArrayRef<StringRef> Prefixes) {
  return any_of(Prefixes,
                [&](StringRef Prefix) { return startsWith(Word, Prefix); });
}

bool isCOrCXX(StringRef Path) {
  return isOneOf(
      sys::path::extension(Path),
      {".c", ".cc", ".cpp", ".cxx", ".c++", ".cp", ".C", ".CPP", ".i", ".ii"});
}

/// \p Line from the compiler on. A "cd" before that changes \p Folder.
static ArrayRef<std::string> withoutLaunchers(ArrayRef<std::string> Line,
                                              std::string &Folder) {
  while (!Line.empty()) {
    StringRef Word = Line.front(), Program = sys::path::filename(Word);
    bool IsAssignment =
        Word.find('=') < Word.find('/') && !startsWith(Word, "-");
    if (Word == "cd" && Line.size() > 2 && Line[2] == "&&") {
      Folder = fs::path(Folder) / Line[1];
      Line = Line.drop_front(3);
    } else if (Line.size() > 2 &&
               ((Program == "cmake" && Line[1] == "-E") || Word == "-u")) {
      Line = Line.drop_front(2);
    } else if (IsAssignment || startsWith(Word, "--unset=") ||
               isOneOf(Program, {"ccache", "sccache", "buildcache", "distcc",
                                 "icecc", "env"})) {
      Line = Line.drop_front();
    } else {
      break;
    }
  }
  return Line;
}

/// What the name of a compiler says, as in "aarch64-linux-gnu-g++-12".
static Words flagsImpliedBy(StringRef Compiler) {
  Words Flags;
  if (Compiler.contains("++"))
    Flags.emplace_back("--driver-mode=g++");
  // Old C that gcc only warns of is an error for clang, even under -w.
  if (!Compiler.contains("clang"))
    append_range(Flags, Words{"-Wno-implicit", "-Wno-int-conversion",
                              "-Wno-incompatible-pointer-types"});
  for (StringRef Driver : {"-gcc", "-g++", "-clang", "-cc", "-c++"})
    if (StringRef Target = Compiler.split(Driver).first;
        Target != Compiler && Triple(Target).getArch() != Triple::UnknownArch) {
      Flags.push_back(("--target=" + Target).str());
      break;
    }
  return Flags;
}

/// \p Flags with each "-Xclang FLAG" for a precompiled header as a plain flag,
/// and with no dependency file asked for in that way.
static Words unwrapHeaderFlags(ArrayRef<std::string> Flags) {
  Words Plain;
  for (size_t I = 0; I != Flags.size(); ++I)
    if (I + 3 < Flags.size() && Flags[I] == "-Xclang" &&
        isOneOf(Flags[I + 1], {"-include", "-include-pch"})) {
      append_range(Plain, Words{Flags[I + 1], Flags[I + 3]});
      I += 3;
    } else if (I + 3 < Flags.size() && Flags[I] == "-Xclang" &&
               Flags[I + 1] == "-dependency-file") {
      append_range(Plain,
                   Words{"-Xclang", Flags[I + 1], "-Xclang", "/dev/null"});
      I += 3;
    } else {
      Plain.push_back(Flags[I]);
    }
  return Plain;
}

std::optional<CompileCommand>
CompileCommand::translate(std::string Folder, std::string Source,
                          ArrayRef<std::string> Line) {
  std::string Path = fs::path(Folder) / Source, Listed = Folder;
  Line = withoutLaunchers(Line, Folder);
  // The source is named from the entry's folder, or else from where the command
  // goes.
  if (Folder != Listed && sys::fs::exists(Path))
    Source = Path;
  if (Line.empty())
    return std::nullopt;
  // A launcher such as distcc can stand in for the compiler.
  bool NamesCompiler = !startsWith(Line.front(), "-");
  StringRef Compiler = NamesCompiler ? sys::path::filename(Line.front()) : "";
  CompileCommand C{std::move(Folder), std::move(Source),
                   flagsImpliedBy(Compiler)};
  Words Flags = unwrapHeaderFlags(withoutDependencyFile(
      expandResponseFiles(Line.drop_front(NamesCompiler), C.Folder)));
  bool IsOurs = isCOrCXX(C.Source);
  // One command can compile several files, and link them too.
  auto IsInput = [&](StringRef Word) {
    return isCOrCXX(Word) ||
           isOneOf(sys::path::extension(Word),
                   {".o", ".a", ".so", ".s", ".S"}) ||
           sys::path::filename(Word) == sys::path::filename(C.Source);
  };
  auto IsFile = [&](const std::string &Name) {
    std::error_code EC;
    return fs::is_regular_file(fs::path(C.Folder) / Name, EC);
  };
  auto Include = [&](const std::string &Header) {
    // Given a plain -include, clang would look for the build's precompiled
    // header.
    append_range(C.Flags, Words{"-Xclang", "-include", "-Xclang", Header});
  };
  for (size_t I = 0; I != Flags.size(); ++I) {
    StringRef Flag = Flags[I];
    std::string Value = I + 1 == Flags.size() ? "" : Flags[I + 1];
    if (StringRef Language = Flag == "-x" ? StringRef(Value) : Flag.substr(2);
        startsWith(Flag, "-x"))
      IsOurs = Language == "c" || Language == "c++" ||
               (Language == "none" && IsOurs);
    if (Flag == "-cc1")
      return std::nullopt;

    if (isOneOf(Flag,
                {"-o", "--output", "-MT", "-MQ", "--serialize-diagnostics",
                 "-serialize-diagnostics", "-dumpdir", "-dumpbase",
                 "-dumpbase-ext", "-aux-info", "-include", "-include-pch"})) {
      I += I + 1 != Flags.size();
      std::string Header = fs::path(Value).replace_extension();
      if (Flag == "-include")
        Include(Value);
      else if (Flag == "-include-pch" && !is_contained(Flags, Header) &&
               IsFile(Header))
        Include(Header);
    } else if (isOneOf(Flag,
                       {"-Xclang", "-mllvm", "-imacros", "-D", "-I", "-isystem",
                        "-iquote", "-idirafter", "-isysroot"})) {
      append_range(C.Flags, Words{Flag.str(), Value});
      I += I + 1 != Flags.size();
      if (Value == "-emit-pch")
        return std::nullopt;
    } else if (!isOneOf(Flag, {"-c", "-S", "-E", "--", "-fsyntax-only"}) &&
               !startsWithOneOf(
                   Flag,
                   {"-o", "--output=", "-M", "-save-temps", "--save-temps",
                    "-save-stats", "-ftime-trace", "-foptimization-record",
                    "-fsave-optimization-record", "-fmodule-output",
                    "-fmodules-cache-path=", "-fproc-stat-report"}) &&
               (startsWith(Flag, "-") || !IsInput(Flag))) {
      C.Flags.push_back(Flag.str());
    }
  }
  if (!IsOurs || isOneOf(sys::path::stem(Compiler), {"cl", "clang-cl", "nvcc"}))
    return std::nullopt;
  return C;
}

std::string CompileCommand::path() const {
  return pathFrom(".", fs::path(Folder) / Source);
}

void CompileCommand::applyTo(Job &J) const {
  J.Folder = Folder;
  J.Input = Source;
  J.DefaultLevel.clear(); // An entry without a level means -O0.
  J.Flags.insert(J.Flags.begin(), Flags.begin(), Flags.end());
}

/// Of the flags of \p C that stand on their own and that clang might lack,
/// keeps those for which \p Keep, given the flag that selects the target, says
/// so.
template <typename Fn> static void filterDoubtful(CompileCommand &C, Fn Keep) {
  auto Joined = find_if(
      C.Flags, [](StringRef Flag) { return startsWith(Flag, "--target="); });
  std::string Target =
      Joined == C.Flags.end() ? "" : *Joined; // Clang ignores an empty word.
  if (auto Spaced = find(C.Flags, "-target"); C.Flags.end() - Spaced > 1)
    Target = "--target=" + Spaced[1];
  bool IsValue = false;
  erase_if(C.Flags, [&](const std::string &Flag) {
    bool TakesValue =
        startsWith(Flag, "-X") ||
        isOneOf(Flag, {"-mllvm", "-framework", "-meabi", "-mthread-model"});
    return !std::exchange(IsValue, TakesValue) && !TakesValue &&
           startsWithOneOf(Flag, {"-f", "-m", "-g", "-Wa,", "-specs=",
                                  "--specs=", "--no-", "-pass-exit-codes"}) &&
           !Keep(Target, Flag);
  });
}

Words dropUnknownFlags(std::vector<CompileCommand> &Commands,
                       const Toolchain &Tools,
                       std::map<std::string, bool> &Known, unsigned Jobs) {
  std::map<std::string, std::set<std::string>> Doubtful; // By target.
  for (CompileCommand &C : Commands)
    filterDoubtful(C, [&](const std::string &Target, const std::string &Flag) {
      if (!Known.count(Target + Flag))
        Doubtful[Target].insert(Flag);
      return true;
    });

  std::set<std::string> Dropped;
  for (const auto &[Target, Set] : Doubtful) {
    auto Takes = [&, &Target = Target](ArrayRef<std::string> Flags) {
      Launch How{
          {Tools.Clang, "-w", Target, "-fsyntax-only", "-xc++", "/dev/null"}};
      How.Folder = Commands.front().Folder;
      append_range(How.Words, Flags);
      return !errorToBool(outputOf(How).takeError());
    };
    // If clang fails without any of them, the compile itself will say why.
    Words Flags(Set.begin(), Set.end());
    std::vector<char> IsTaken(Flags.size(), true);
    if (!Takes(Flags) && Takes({}))
      runInParallel(Flags.size(), Jobs,
                    [&](size_t I, unsigned) { IsTaken[I] = Takes(Flags[I]); });
    // One flag can need another, as -fwhole-program-vtables needs -flto.
    Words Good;
    copy_if(Flags, std::back_inserter(Good), [&](const std::string &Flag) {
      return IsTaken[&Flag - Flags.data()];
    });
    runInParallel(Flags.size(), Jobs, [&](size_t I, unsigned) {
      Words WithOthers = Good;
      WithOthers.push_back(Flags[I]);
      IsTaken[I] = IsTaken[I] || Takes(WithOthers);
    });
    for (auto [Flag, Taken] : zip(Flags, IsTaken)) {
      Known[Target + Flag] = Taken;
      if (!Taken)
        Dropped.insert(Flag);
    }
  }
  for (CompileCommand &C : Commands)
    filterDoubtful(C, [&](const std::string &Target, const std::string &Flag) {
      return Known[Target + Flag];
    });
  return {Dropped.begin(), Dropped.end()};
}

} // namespace irsummary

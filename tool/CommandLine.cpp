//===- CommandLine.cpp - Arguments and help -------------------------------===//

#include "CommandLine.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"

using namespace llvm;

namespace irsummary {

static bool takesValue(const Command &Cmd, StringRef Name) {
  return any_of(optionsOf(Cmd.Where), [&](const OptionInfo &Info) {
    return Info.Name == Name && !Info.ValueName.empty();
  });
}

Expected<Invocation> parseArguments(const Command &Cmd,
                                    ArrayRef<StringRef> Arguments) {
  Invocation Call;
  for (const StringRef *Next = Arguments.begin(); Next != Arguments.end();) {
    StringRef Word = *Next++;
    // A build command may start without "--", as after env or time.
    bool StartsBuild = Cmd.Where == RecordPlace && !startsWith(Word, "-");
    if (Word == "--" || StartsBuild) {
      Call.Trailing.assign(Next - StartsBuild, Arguments.end());
      break;
    }
    if (Word == "-" || !startsWith(Word, "-")) {
      Call.Inputs.push_back(Word.str());
      continue;
    }

    auto [Name, Text] = Word.split('=');
    std::optional<StringRef> Value =
        Name == Word ? std::nullopt : std::optional(Text);
    if (startsWith(Word, "-j") && Word.size() > 2 && isDigit(Word[2]))
      std::tie(Name, Value) = std::pair("jobs", Word.drop_front(2));
    else if (Name == "-o" || Name == "-j")
      Name = Name == "-o" ? "output" : "jobs";
    else if (!Name.consume_front("--"))
      return makeError("unknown option '" + Word +
                       "'; options start with '--', and compiler flags "
                       "come last, after '--', as in: -- -O2");
    if (!Value && takesValue(Cmd, Name) && Next != Arguments.end() &&
        *Next != "--")
      Value = *Next++;
    if (Error E = Call.Opts.set(Name, Value, Cmd.Where))
      return E;
  }
  if (Call.Inputs.empty() && Cmd.Where != RecordPlace)
    return makeError("no input; see 'ir-summary " + Cmd.Name + " --help'");
  return Call;
}

static void printCommandLines(raw_ostream &OS, StringRef Heading,
                              StringRef Lines) {
  OS << '\n' << Heading << ":\n";
  for (StringRef Line : split(Lines, '\n'))
    OS << "  ir-summary " << Line << '\n';
}

constexpr StringLiteral AboutInputs = R"(
An input is LLVM IR as text or bitcode, an LTO object, an archive or .rlib,
saved records, a C or C++ source, a folder to search, or - for standard input.
)";

void printOverview(raw_ostream &OS) {
  OS << "Says what is in LLVM IR, and what the optimiser did to it.\n";
  printCommandLines(OS, "Usage",
                    "COMMAND [OPTIONS] INPUT...\nCOMMAND --help\n--version");
  OS << "\nCommands:\n";
  for (const Command *Cmd : AllCommands)
    OS << "  " << left_justify(Cmd->Name, 8) << Cmd->Purpose << '\n';
  OS << AboutInputs
     << "Exit status: 0, 1 for a failed check, 2 for an error.\n";
  printCommandLines(OS, "Example", "diff f.c");
}

void printHelp(raw_ostream &OS, const Command &Cmd) {
  OS << Cmd.Purpose << ".\n";
  printCommandLines(OS, "Usage", Cmd.Usage);
  if (Cmd.Where != RecordPlace)
    OS << AboutInputs;
  OS << "\nOptions:\n";
  for (const OptionInfo &Info : optionsOf(Cmd.Where)) {
    std::string Form = ("--" + Info.Name + (Info.ValueName.empty() ? "" : "=") +
                        Info.ValueName)
                           .str();
    OS << "  " << left_justify(Form, 19) << Info.Help << '\n';
  }
  printCommandLines(OS, "Examples", Cmd.Examples);
}

} // namespace irsummary

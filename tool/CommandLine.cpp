//===- CommandLine.cpp - Arguments and help -------------------------------===//

#include "CommandLine.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"

using namespace llvm;

namespace irsummary {

bool asksForHelp(StringRef Word) { return Word == "--help" || Word == "-h"; }

Expected<bool> parseArguments(const CommandInfo &Info, Command &Cmd,
                              ArrayRef<StringRef> Arguments) {
  OptionTable Table;
  Cmd.addOptions(Table);
  for (const StringRef *Next = Arguments.begin(); Next != Arguments.end();) {
    StringRef Word = *Next++;
    if (asksForHelp(Word))
      return false;
    // A build command may start without "--", as after env or time.
    bool StartsBuild =
        Info.TakesCommand && (Word == "-" || !startsWith(Word, "-"));
    if (Word == "--" || StartsBuild) {
      Cmd.Trailing.assign(Next - StartsBuild, Arguments.end());
      break;
    }
    if (Word == "-" || !startsWith(Word, "-")) {
      Cmd.Paths.push_back(Word.str());
      continue;
    }

    auto [Name, Text] = Word.split('=');
    std::optional<StringRef> Value =
        Name == Word ? std::nullopt : std::optional(Text);
    if (startsWith(Word, "-j") && Word.size() > 2 && isDigit(Word[2]))
      std::tie(Name, Value) = std::pair("jobs", Word.drop_front(2));
    else if (Name == "-o" || Name == "-j" || Name == "-p")
      Name = Name == "-o" ? "output" : Name == "-j" ? "jobs" : "build";
    else if (!Name.consume_front("--"))
      return makeError("unknown option '" + Word +
                       "'; options start with '--', and compiler flags "
                       "come last, after '--', as in: -- -O2");
    if (!Value && Table.takesValue(Name) && Next != Arguments.end() &&
        *Next != "--")
      Value = *Next++;
    if (Error E = Table.set(Name, Value))
      return E;
    Cmd.Given.emplace_back(Name, Value.value_or(""));
  }
  if (Cmd.Paths.empty())
    Cmd.Paths = Cmd.defaultPaths();
  if (Cmd.Paths.empty() && !Info.TakesCommand)
    return makeError("no input; see 'ir-summary " + Info.Name + " --help'");
  return true;
}

static void printCommandLines(raw_ostream &OS, StringRef Heading,
                              StringRef Lines) {
  OS << '\n' << Heading << ":\n";
  for (StringRef Line : split(Lines, '\n'))
    OS << "  ir-summary " << Line << '\n';
}

constexpr StringLiteral AboutInputs = R"(
An input is LLVM IR as text or bitcode, an LTO object, an archive or .rlib,
saved records, a C, C++ or Rust source, compile_commands.json, a folder to
search, or - for standard input.
)";

void printOverview(raw_ostream &OS) {
  OS << "Says what is in LLVM IR, and what the optimiser did to it.\n";
  printCommandLines(OS, "Usage",
                    "COMMAND [OPTIONS] INPUT...\nCOMMAND --help\n--version");
  OS << "\nCommands:\n";
  for (const CommandInfo *Info : AllCommands)
    OS << "  " << left_justify(Info->Name, 8) << Info->Purpose << '\n';
  OS << AboutInputs
     << "Exit status: 0, 1 for a failed check, 2 for an error.\n";
  printCommandLines(OS, "Example", "diff f.c");
}

void printHelp(raw_ostream &OS, const CommandInfo &Info) {
  OS << Info.Purpose << ".\n";
  printCommandLines(OS, "Usage", Info.Usage);
  if (!Info.TakesCommand)
    OS << AboutInputs;
  OS << "\nOptions:\n";
  OptionTable Table;
  std::unique_ptr<Command> Cmd = Info.Create();
  Cmd->addOptions(Table);
  for (const Option &Row : Table.rows()) {
    std::string Form =
        ("--" + Row.Name + (Row.ValueName.empty() ? "" : "=") + Row.ValueName)
            .str();
    OS << "  " << left_justify(Form, 19) << Row.Help << '\n';
  }
  printCommandLines(OS, "Examples", Info.Examples);
}

} // namespace irsummary

//===- main.cpp - The ir-summary command ----------------------------------===//

#include "CommandLine.h"
#include "Platform/Heap.h"
#include "Toolchain/RustcShim.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FileSystem.h"
#include <csignal>

using namespace llvm;
using namespace irsummary;

static Expected<int> run(ArrayRef<StringRef> Arguments) {
  if (Arguments.empty()) {
    printOverview(errs());
    return 2;
  }
  StringRef First = Arguments.front();
  if (First == "help" && Arguments.size() == 2)
    return run({Arguments.back(), "--help"});
  if (asksForHelp(First) || First == "help") {
    printOverview(outs());
    return 0;
  }
  if (First == "--version") {
    outs() << "ir-summary " IR_SUMMARY_VERSION " (LLVM " LLVM_VERSION_STRING
              ")\n";
    return 0;
  }

  const auto *Named = find_if(
      AllCommands, [&](const CommandInfo *C) { return C->Name == First; });
  bool IsNamed = Named != std::end(AllCommands);
  if (!IsNamed && First.find_first_of("./-") == StringRef::npos &&
      !sys::fs::exists(First))
    return makeError(
        "'" + First +
        "' is neither a command nor a file; see 'ir-summary --help'");
  const CommandInfo &Info = IsNamed ? **Named : ShowInfo;
  std::unique_ptr<Command> Cmd = Info.Create();
  Expected<bool> ShouldRun =
      parseArguments(Info, *Cmd, Arguments.drop_front(IsNamed));
  if (!ShouldRun)
    return ShouldRun.takeError();
  if (*ShouldRun)
    Cmd->Log.error(Cmd->run());
  else
    printHelp(outs(), Info);
  return Cmd->Log.hasErrors() ? 2 : Cmd->Status;
}

// InitLLVM is not used: its handlers replace those of signals that we were told
// to ignore, so that a build under nohup would die with the terminal.
int main(int Argc, char **Argv) {
  if (isRunAsRustc(*Argv))
    return standInForRustc({Argv + 1, Argv + Argc});

  preferHugePages();
  // If this is ignored, the status of a child process cannot be read.
  std::signal(SIGCHLD, SIG_DFL);
  // A file size limit is a failed write, and no crash. Unlike SIG_IGN, a
  // handler is not handed down to a build.
  std::signal(SIGXFSZ, [](int) {});
  Expected<int> Status = run(std::vector<StringRef>(Argv + 1, Argv + Argc));
  if (Status)
    return *Status;
  Messages().error(Status.takeError());
  return 2;
}

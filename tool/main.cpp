//===- main.cpp - The ir-summary command ----------------------------------===//

#include "CommandLine.h"
#include "System/CrashGuard.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/InitLLVM.h"
#include <csignal>

using namespace llvm;
using namespace irsummary;

static bool asksForHelp(StringRef Word) {
  return Word == "--help" || Word == "-h";
}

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

  const auto *Named =
      find_if(AllCommands, [&](const Command *C) { return C->Name == First; });
  bool IsNamed = Named != std::end(AllCommands);
  if (!IsNamed && First.find_first_of("./-") == StringRef::npos &&
      !sys::fs::exists(First))
    return makeError("'" + First +
                     "' is no command and no file; see 'ir-summary --help'");
  const Command &Cmd = IsNamed ? **Named : ShowCommand;
  Arguments = Arguments.drop_front(IsNamed);
  if (any_of(Arguments.take_until([](StringRef Word) { return Word == "--"; }),
             asksForHelp)) {
    printHelp(outs(), Cmd);
    return 0;
  }

  Expected<Invocation> Call = parseArguments(Cmd, Arguments);
  if (Error E = Call ? Cmd.Run(*Call) : Call.takeError())
    return E;
  return Call->Status;
}

int main(int Argc, char **Argv) {
  // A closed pipe ends the tool quietly, as it does any other filter.
  InitLLVM Init(Argc, Argv, /*InstallPipeSignalExitHandler=*/false);
  installCrashGuard(Argv);
  // A file size limit is a failed write, and no crash. Unlike SIG_IGN, a
  // handler is not handed down to a build.
  std::signal(SIGXFSZ, [](int) {});
  Expected<int> Status = run(std::vector<StringRef>(Argv + 1, Argv + Argc));
  if (Status)
    return *Status;
  printError(Status.takeError());
  return 2;
}

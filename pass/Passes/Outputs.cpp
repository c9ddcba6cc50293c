//===- Outputs.cpp - The files that one pipeline's reports go to ----------===//

#include "Passes/Outputs.h"
#include "Support/Text.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace irsummary {

void Outputs::setModule(const Module &M) {
  Current = &M;
  InputFile = M.getModuleIdentifier();
  InContext = ConstantTokenNone::get(M.getContext());
}

bool Outputs::isModule(const Module &M) const {
  return Current == &M && InContext && InputFile == M.getModuleIdentifier();
}

/// A plugin is not told the host's other files, such as opt's -o file, but the
/// host has them open by the time that its pipeline runs.
static bool isOpenInHost(StringRef Path) {
  std::error_code EC;
  for (sys::fs::directory_iterator It("/dev/fd", EC), End; It != End && !EC;
       It.increment(EC))
    if (It->path() != "/dev/fd/2" && sys::fs::equivalent(It->path(), Path))
      return true;
  return false;
}

Error Outputs::checkMayOverwrite(StringRef Path) const {
  if (Path == "-" || !sys::fs::is_regular_file(Path))
    return Error::success();
  if (sys::fs::equivalent(Path, InputFile) ||
      sys::fs::equivalent(Path, "/dev/stdin"))
    return makeError("will not overwrite the input '" + Path + "'");
  bool NamesDescriptor =
      startsWith(Path, "/dev/std") || startsWith(Path, "/dev/fd/");
  if (!NamesDescriptor && isOpenInHost(Path))
    return makeError("will not overwrite '" + Path +
                     "', which the compiler itself has open; give the report "
                     "a file of its own");
  return Error::success();
}

Destination *Outputs::open(const PassOptions &Opts, const Origin &From) {
  if (Failed)
    return nullptr;
  StringRef Path = Opts.Output, Ending = Opts.JSON ? ".jsonl" : ".txt";
  bool InFolder = isFolderPath(Path);
  std::string Subject = InFolder ? From.Module + Ending.str() : "";
  for (const std::unique_ptr<Destination> &D : Destinations)
    if (D->Subject == Subject &&
        (D->Path == Path || sys::fs::equivalent(D->Path, Path)))
      return D.get();

  Error Refusal = checkMayOverwrite(Path);
  Expected<std::unique_ptr<Output>> Stream =
      Refusal        ? std::move(Refusal)
      : Path.empty() ? Output::standardError()
      : InFolder     ? Output::inFolder(Path, From.Module, Ending)
                     : Output::file(Path);
  if (!Stream) {
    fail(Stream.takeError());
    return nullptr;
  }
  Destinations.push_back(std::make_unique<Destination>(
      Destination{Path.str(), Subject, std::move(*Stream)}));
  return Destinations.back().get();
}

void Outputs::fail(Error E) {
  std::string Message = "ir-summary: " + printable(toString(std::move(E)));
  if (std::exchange(Failed, true))
    return;
  // The one kind of error that fails every host without a crash dump: rustc
  // drops what LLVMContext::emitError() sends.
  if (InContext)
    InContext->getContext().diagnose(
        DiagnosticInfoInlineAsm(/*LocCookie=*/uint64_t(0), Message));
  else
    errs() << "error: " << Message << '\n';
}

} // namespace irsummary

//===- Session.cpp - What the passes of one PassBuilder share -------------===//

#include "Passes/Session.h"
#include "Passes/Probe.h"
#include "Support/Text.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace irsummary {

Session::~Session() {
  if (OnEnd && InContext)
    OnEnd();
  for (const std::shared_ptr<Probe> &P : Probes)
    P->finish();
}

void Session::start(const Module &M) {
  if (Current == &M && InContext && CurrentFile == M.getModuleIdentifier())
    return;
  erase_if(Probes, [](const auto &P) { return P.use_count() == 1; });
  for (const std::shared_ptr<Probe> &P : Probes)
    P->finish();
  Current = &M;
  CurrentFile = M.getModuleIdentifier();
  InContext = ConstantTokenNone::get(M.getContext());
  // No file is started afresh for a pipeline that is wrong.
  for (const std::shared_ptr<Probe> &P : Probes)
    if (!P->mistake().empty())
      fail(makeError(P->mistake()));
  for (const std::shared_ptr<Probe> &P : Probes)
    P->enter(M);
}

Expected<Destination &> Session::destination(const Options &Opts,
                                             const Origin &From) {
  StringRef Path = Opts.Output;
  bool InFolder = !Path.empty() && Output::isFolder(Path);
  std::string Module = InFolder ? From.Module + char('0' + int(Opts.As)) : "";
  for (const std::unique_ptr<Destination> &D : Destinations)
    if (D->Module == Module &&
        (D->Path == Path || sys::fs::equivalent(D->Path, Path)))
      return *D;

  if (sys::fs::is_regular_file(Path) && sys::fs::equivalent(Path, CurrentFile))
    return makeError("will not overwrite the input '" + Path + "'");
  Expected<std::unique_ptr<Output>> Stream =
      Path.empty() ? Output::standardError()
      : InFolder   ? Output::inFolder(Path, From.Module, Opts.As)
                   : Output::file(Path);
  if (!Stream)
    return Stream.takeError();
  Destinations.push_back(std::make_unique<Destination>(
      Destination{Path.str(), Module, std::move(*Stream)}));
  return *Destinations.back();
}

void Session::fail(Error E) {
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

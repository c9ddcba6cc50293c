//===- Session.cpp - What the passes of one PassBuilder share -------------===//

#include "Passes/Session.h"
#include "Analysis/Origin.h"

using namespace llvm;

namespace irsummary {

Session::~Session() {
  if (OnEnd && Files.contextIsAlive())
    OnEnd();
  for (const std::shared_ptr<NamedPass> &P : Passes)
    P->Report->finish();
}

void Session::start(const Module &M) {
  if (Files.isModule(M) && Parsed.empty())
    return;
  for (const std::shared_ptr<NamedPass> &P : Passes)
    P->Report->finish();
  // A program that embeds us may build several pipelines, one after another.
  Parsed.insert(Parsed.begin(), Passes.begin(), Passes.end());
  Passes.clear();
  for (const std::weak_ptr<NamedPass> &P : std::exchange(Parsed, {}))
    if (std::shared_ptr<NamedPass> Alive = P.lock())
      Passes.push_back(std::move(Alive));

  if (!Files.isModule(M))
    Tap.close();
  Files.setModule(M);
  // Mistakes come first, so that a wrong pipeline truncates no file.
  for (const std::shared_ptr<NamedPass> &P : Passes)
    if (!P->DeferredError.empty())
      Files.fail(makeError(P->DeferredError));
  for (const std::shared_ptr<NamedPass> &P : Passes)
    P->Report->enter(M, originOf(M, NoBuild()), Tap);
}

void Session::begin(Reporter &R, Module &M, Function *Only) {
  start(M);
  // A module pass that runs a second time has finished its first report.
  if (!R.hasEntered())
    R.enter(M, originOf(M, NoBuild()), Tap);
  if (PIC)
    R.instrument(*PIC);
  R.begin(M, Only);
}

} // namespace irsummary

//===- RemarkTap.cpp - Hearing remarks without disturbing the host --------===//

#include "Passes/RemarkTap.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/DiagnosticHandler.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace irsummary {

class RemarkTap::Handler final : public DiagnosticHandler {
public:
  Handler(LLVMContext &Ctx, std::weak_ptr<Remarks> Heard)
      : DiagnosticHandler(*Ctx.getDiagHandlerPtr()),
        Host(Ctx.getDiagnosticHandler()), Heard(std::move(Heard)),
        HasRemarkFile(Ctx.getLLVMRemarkStreamer()) {}

  /// With what the context has noted meanwhile, such as that there are errors.
  std::unique_ptr<DiagnosticHandler> takeHost() {
    *Host = static_cast<DiagnosticHandler &>(*this);
    return std::move(Host);
  }

private:
  /// This alone makes passes build their remarks. Were a pass asked for by
  /// name, it would look for further reasons, and the host could hear those.
  bool isAnyRemarkEnabled() const override { return true; }
  bool isAnalysisRemarkEnabled(StringRef Pass) const override {
    return Host->isAnalysisRemarkEnabled(Pass);
  }
  bool isPassedOptRemarkEnabled(StringRef Pass) const override {
    return Host->isPassedOptRemarkEnabled(Pass);
  }
  /// Only if asked by name does the inliner count a cost past its threshold.
  /// That would change the figures in the user's remark file.
  bool isMissedOptRemarkEnabled(StringRef Pass) const override {
    return Host->isMissedOptRemarkEnabled(Pass) ||
           (Pass == "inline" && !HasRemarkFile);
  }

  bool handleDiagnostics(const DiagnosticInfo &Info) override {
    const auto *R = dyn_cast<DiagnosticInfoOptimizationBase>(&Info);
    if (!R || Info.getSeverity() != DS_Remark)
      return Host->handleDiagnostics(Info);
    if (const auto *OnIR = dyn_cast<DiagnosticInfoIROptimization>(R))
      if (std::shared_ptr<Remarks> Log = Heard.lock())
        Log->add(*OnIR, HasRemarkFile && !isMissedOptRemarkEnabled("inline"));
    bool IsWanted = R->isMissed()
                        ? Host->isMissedOptRemarkEnabled(R->getPassName())
                        : R->isEnabled();
    return !IsWanted || (R->isVerbose() && !R->getHotness()) ||
           Host->handleDiagnostics(Info);
  }

  std::unique_ptr<DiagnosticHandler> Host;
  std::weak_ptr<Remarks> Heard;
  bool HasRemarkFile;
};

const Remarks &RemarkTap::open(const Module &M) {
  if (Heard)
    return *Heard;
  Heard = std::make_shared<Remarks>(M);
  LLVMContext &Ctx = M.getContext();
  InContext = ConstantTokenNone::get(Ctx);
  auto Ours = std::make_unique<Handler>(Ctx, Heard);
  Installed = Ours.get();
  Ctx.setDiagnosticHandler(std::move(Ours), /*RespectFilters=*/false);
  return *Heard;
}

void RemarkTap::close() {
  Heard.reset();
  // If another handler has come in front, ours stays, and only passes on.
  const Handler *Ours = std::exchange(Installed, nullptr);
  if (!Ours || !InContext ||
      InContext->getContext().getDiagHandlerPtr() != Ours)
    return;
  LLVMContext &Ctx = InContext->getContext();
  std::unique_ptr<DiagnosticHandler> Taken = Ctx.getDiagnosticHandler();
  // lld relies on the filters. Other hosts apply the same ones themselves.
  Ctx.setDiagnosticHandler(static_cast<Handler &>(*Taken).takeHost(),
                           /*RespectFilters=*/true);
}

} // namespace irsummary

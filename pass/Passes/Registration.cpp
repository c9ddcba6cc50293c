//===- Registration.cpp - Adds our passes to a PassBuilder ----------------===//

#include "Passes/Registration.h"
#include "Analysis/SummaryAnalysis.h"
#include "Passes/Compat.h"
#include "Passes/Host.h"
#include "Passes/Passes.h"
#include "llvm/Passes/PassBuilder.h"

using namespace llvm;

namespace irsummary {

using Elements = ArrayRef<PassBuilder::PipelineElement>;

/// The text that \p Pipeline was parsed from.
static std::string textOf(Elements Pipeline) {
  std::string Text;
  for (const PassBuilder::PipelineElement &E : Pipeline) {
    Text += (&E == Pipeline.begin() ? "" : ",") + E.Name.str();
    if (!E.InnerPipeline.empty())
      Text += "(" + textOf(E.InnerPipeline) + ")";
  }
  return Text;
}

/// What \p Spelling asks for, if it is one of our passes.
static std::optional<ProbeSpec> parseSpec(StringRef Spelling, Elements Inner) {
  const StringRef Names[] = {"ir-summary", "ir-summary-diff",
                             "ir-summary-trace"};
  auto [Name, Parameters] = Spelling.split('<');
  size_t Kind = find(Names, Name) - Names;
  if (Kind == std::size(Names))
    return std::nullopt;

  ProbeSpec Spec{static_cast<ProbeKind>(Kind), {}, textOf(Inner), ""};
  if (Name != Spelling && !Parameters.consume_back(">"))
    Spec.Mistake = "'" + Spelling.str() +
                   "' lacks its '>'; options are separated by ';' and "
                   "can hold no comma or parenthesis";
  else if (Error E = Options::parse(Parameters, SummaryPassPlace << Kind)
                         .moveInto(Spec.Opts))
    Spec.Mistake = toString(std::move(E));
  else if (Spec.Kind == ProbeKind::Summary && !Inner.empty())
    Spec.Mistake =
        "ir-summary takes no pipeline; ir-summary-diff and ir-summary-trace do";
  else if (Spec.Kind != ProbeKind::Summary && Spec.Pipeline.empty())
    Spec.Mistake =
        (Name + " needs a pipeline, as in " + Name + "(default<O2>)").str();
  return Spec;
}

static void addSummaryPass(FunctionPassManager &PM, ProbeHandle Handle) {
  PM.addPass(SummaryPass(std::move(Handle)));
}
static void addSummaryPass(CGSCCPassManager &PM, ProbeHandle Handle) {
  PM.addPass(createCGSCCToFunctionPassAdaptor(SummaryPass(std::move(Handle))));
}
static void addSummaryPass(ModulePassManager &PM, ProbeHandle Handle) {
  PM.addPass(ModuleSummaryPass(std::move(Handle)));
}

template <typename IRUnitT>
static PassManager<IRUnitT> parseInner(PassBuilder &PB, ProbeSpec &Spec) {
  PassManager<IRUnitT> Inner;
  if (!Spec.Mistake.empty())
    return Inner;
  // A function pipeline that starts with a loop pass parses only when nested.
  std::string Text = std::is_same_v<IRUnitT, Function>
                         ? "function(" + Spec.Pipeline + ")"
                         : Spec.Pipeline;
  if (Error E = PB.parsePassPipeline(Inner, Text))
    Spec.Mistake = toString(std::move(E));
  return Inner;
}

/// \p IRUnitT is void for a level that takes no diff or trace.
template <typename PassManagerT, typename IRUnitT>
static void registerParser(PassBuilder &PB,
                           const std::shared_ptr<Session> &Owner) {
  PB.registerPipelineParsingCallback(
      [&, Owner](StringRef Name, PassManagerT &PM, Elements Inner) {
        std::optional<ProbeSpec> Spec = parseSpec(Name, Inner);
        if (!Spec)
          return false;
        auto MakeHandle = [&] {
          ProbeHandle Handle{Owner, Probe::create(*Owner, *Spec), Name.str()};
          Owner->add(Handle.Target);
          return Handle;
        };
        if constexpr (!std::is_void_v<IRUnitT>) {
          if (Spec->Kind != ProbeKind::Summary) {
            PassManager<IRUnitT> Passes = parseInner<IRUnitT>(PB, *Spec);
            PM.addPass(WrapperPass<IRUnitT>(MakeHandle(), std::move(Passes)));
            return true;
          }
        } else if (Spec->Kind != ProbeKind::Summary) {
          Spec->Mistake =
              Name.split('<').first.str() +
              " goes in a module or function pipeline, not a CGSCC one";
        }
        addSummaryPass(PM, MakeHandle());
        return true;
      });
}

static std::shared_ptr<Session> createSession(PassBuilder &PB) {
  auto Owner = std::make_shared<Session>(PB.getPassInstrumentationCallbacks());
  registerParser<ModulePassManager, Module>(PB, Owner);
  registerParser<CGSCCPassManager, void>(PB, Owner);
  registerParser<FunctionPassManager, Function>(PB, Owner);
  PB.registerAnalysisRegistrationCallback([](FunctionAnalysisManager &FAM) {
    FAM.registerPass([] { return SummaryAnalysis(); });
  });
  return Owner;
}

/// Starts \p Owner, and \p Implicit if there is one, with the first pass.
static void startWithPipeline(const std::shared_ptr<Session> &Owner,
                              const std::shared_ptr<Host> &Implicit) {
  Owner->instrumentation()->registerBeforeNonSkippedPassCallback(
      [Owner, Implicit, Started = false](StringRef, const Any &IR) mutable {
        if (const Module *M = Started ? nullptr : unitAs<Module>(IR)) {
          Started = true;
          // Instrumentation sees the IR as const, but lift-optnone edits it.
          if (Implicit)
            Implicit->begin(const_cast<Module &>(*M));
          Owner->start(*M);
        }
      });
}

void registerPasses(PassBuilder &PB) {
  if (std::shared_ptr<Session> Owner = createSession(PB);
      Owner->instrumentation())
    startWithPipeline(Owner, nullptr);
}

void registerInHost(PassBuilder &PB) {
  std::shared_ptr<Session> Owner = createSession(PB);
  if (!Owner->instrumentation())
    return;
  auto Implicit = std::make_shared<Host>(*Owner);
  startWithPipeline(Owner, Implicit);
  Implicit->prepare();

  // Extension points differ in their arguments between versions.
  auto Sets = [Implicit](bool PipelineFacts::*Fact) {
    return [=](auto &&...) {
      Implicit->Facts.IsDefault = Implicit->Facts.*Fact = true;
    };
  };
  PB.registerPipelineStartEPCallback(Sets(&PipelineFacts::Starts));
  PB.registerPipelineStartEPCallback(
      [Implicit](ModulePassManager &, OptimizationLevel Level) {
        Implicit->Facts.IsO0 = Level == OptimizationLevel::O0;
      });
  PB.registerVectorizerStartEPCallback(Sets(&PipelineFacts::Vectorises));
  PB.registerOptimizerLastEPCallback(Sets(&PipelineFacts::IsDefault));
  onFullLTOPipeline(PB, Sets(&PipelineFacts::IsDefault));
}

} // namespace irsummary

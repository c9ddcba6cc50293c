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

/// Which of our passes \p Spelling names, if any.
static std::optional<ReportKind> kindOf(StringRef Spelling) {
  const StringRef Names[] = {"ir-summary", "ir-summary-diff",
                             "ir-summary-trace"};
  size_t Kind = find(Names, Spelling.split('<').first) - Names;
  if (Kind == std::size(Names))
    return std::nullopt;
  return static_cast<ReportKind>(Kind);
}

/// Parses the parameters in \p Spelling into \p Spec, and checks that such a
/// pass can stand in a \p PassManagerT.
template <typename PassManagerT>
static Error parseSpec(StringRef Spelling, ReporterSpec &Spec) {
  auto [Name, Parameters] = Spelling.split('<');
  bool Wraps = Spec.Kind != ReportKind::Summary;
  if (std::is_same_v<PassManagerT, LoopPassManager>)
    return makeError(Name +
                     " works on whole functions, so it cannot go in a "
                     "loop pipeline; put it in function(...), " +
                     (Wraps ? "around" : "after") + " the loop(...)");
  if (std::is_same_v<PassManagerT, CGSCCPassManager> && Wraps)
    return makeError(Name +
                     " goes in a module or function pipeline, not a CGSCC one");
  if (Name != Spelling && !Parameters.consume_back(">"))
    return makeError("'" + Spelling +
                     "' lacks its '>'; options are separated by ';' and can "
                     "hold no comma or parenthesis");
  OptionTable Table;
  Spec.Opts.addOptions(Table, Spec.Kind);
  if (Error E = Table.parse(Parameters))
    return E;
  if (Error E = Spec.Opts.check())
    return E;
  if (!Wraps && !Spec.Pipeline.empty())
    return makeError("ir-summary takes no pipeline; ir-summary-diff and "
                     "ir-summary-trace do");
  if (Wraps && Spec.Pipeline.empty())
    return makeError(Name + " needs a pipeline, as in " + Name +
                     "(default<O2>)");
  return Error::success();
}

static void addSummaryPass(FunctionPassManager &PM, PassHandle Handle) {
  PM.addPass(SummaryPass(std::move(Handle)));
}
static void addSummaryPass(CGSCCPassManager &PM, PassHandle Handle) {
  PM.addPass(createCGSCCToFunctionPassAdaptor(SummaryPass(std::move(Handle))));
}
static void addSummaryPass(ModulePassManager &PM, PassHandle Handle) {
  PM.addPass(ModuleSummaryPass(std::move(Handle)));
}

static void addSummaryPass(LoopPassManager &PM, PassHandle Handle) {
  PM.addPass(MisplacedPass(std::move(Handle)));
}

template <typename IRUnitT>
static void addWrapperPass(PassManager<IRUnitT> &PM, PassHandle Handle,
                           PassBuilder &PB, const std::string &Pipeline) {
  PassManager<IRUnitT> Inner;
  // A function pipeline that starts with a loop pass parses only when nested.
  Handle.Pass->DeferredError = toString(PB.parsePassPipeline(
      Inner, std::is_same_v<IRUnitT, Function> ? "function(" + Pipeline + ")"
                                               : Pipeline));
  PM.addPass(WrapperPass<IRUnitT>(std::move(Handle), std::move(Inner)));
}

template <typename PassManagerT>
static bool addPass(PassBuilder &PB, const std::shared_ptr<Session> &Owner,
                    StringRef Spelling, PassManagerT &PM, Elements Inner) {
  std::optional<ReportKind> Kind = kindOf(Spelling);
  if (!Kind)
    return false;
  ReporterSpec Spec{*Kind, Requester::Pipeline, {}, textOf(Inner)};
  std::string DeferredError = toString(parseSpec<PassManagerT>(Spelling, Spec));
  if (*Kind == ReportKind::Trace && !Owner->instrumentation())
    DeferredError =
        "a trace needs a PassBuilder with PassInstrumentationCallbacks";
  PassHandle Handle{Owner,
                    std::make_shared<NamedPass>(NamedPass{
                        Spelling.str(), createReporter(Owner->outputs(), Spec),
                        DeferredError})};
  Owner->add(Handle.Pass);
  if constexpr (is_one_of<PassManagerT, ModulePassManager,
                          FunctionPassManager>::value)
    if (*Kind != ReportKind::Summary && DeferredError.empty()) {
      addWrapperPass(PM, std::move(Handle), PB, Spec.Pipeline);
      return true;
    }
  addSummaryPass(PM, std::move(Handle));
  return true;
}

template <typename PassManagerT>
static void registerParser(PassBuilder &PB,
                           const std::shared_ptr<Session> &Owner) {
  PB.registerPipelineParsingCallback(
      [&PB, Owner](StringRef Spelling, PassManagerT &PM, Elements Inner) {
        return addPass(PB, Owner, Spelling, PM, Inner);
      });
}

static std::shared_ptr<Session> createSession(PassBuilder &PB) {
  auto Owner = std::make_shared<Session>(PB.getPassInstrumentationCallbacks());
  registerParser<ModulePassManager>(PB, Owner);
  registerParser<CGSCCPassManager>(PB, Owner);
  registerParser<FunctionPassManager>(PB, Owner);
  registerParser<LoopPassManager>(PB, Owner);
  PB.registerAnalysisRegistrationCallback([](FunctionAnalysisManager &FAM) {
    FAM.registerPass([] { return SummaryAnalysis(); });
  });
  return Owner;
}

/// Starts \p Owner, and \p Around if there is one, with the first pass.
static void startWithPipeline(const std::shared_ptr<Session> &Owner,
                              const std::shared_ptr<Host> &Around) {
  Owner->instrumentation()->registerBeforeNonSkippedPassCallback(
      [Owner, Around, Started = false](StringRef, const Any &IR) mutable {
        if (const Module *M = Started ? nullptr : unitAs<Module>(IR)) {
          Started = true;
          // Instrumentation sees the IR as const, but lift-optnone edits it.
          if (Around)
            Around->begin(const_cast<Module &>(*M));
          else
            Owner->start(*M);
        }
      });
}

void registerPasses(PassBuilder &PB) {
  if (std::shared_ptr<Session> Owner = createSession(PB);
      Owner->instrumentation())
    startWithPipeline(Owner, nullptr);
}

static std::string nameOf(OptimizationLevel Level) {
  if (Level.getSizeLevel())
    return Level.getSizeLevel() == 1 ? "Os" : "Oz";
  return "O" + std::to_string(Level.getSpeedupLevel());
}

void registerInHost(PassBuilder &PB) {
  // The user's flags and the tool's may both load the plugin.
  if (ModulePassManager Trial;
      !errorToBool(PB.parsePassPipeline(Trial, "ir-summary")))
    return;
  std::shared_ptr<Session> Owner = createSession(PB);
  if (!Owner->instrumentation())
    return;
  auto Around = std::make_shared<Host>(*Owner);
  startWithPipeline(Owner, Around);
  Around->instrument();

  // Later versions add arguments to some extension points.
  auto SawLevel = [Around](ModulePassManager &, OptimizationLevel Level,
                           auto...) {
    Around->sawDefaultPipeline().Level = nameOf(Level);
  };
  PB.registerOptimizerLastEPCallback(SawLevel);
  onFullLTOPipeline(PB, SawLevel);
  PB.registerPipelineStartEPCallback(SawLevel);
  PB.registerPipelineStartEPCallback(
      [Around](auto &&...) { Around->sawDefaultPipeline().HasStart = true; });
  PB.registerVectorizerStartEPCallback([Around](auto &&...) {
    Around->sawDefaultPipeline().HasVectorizer = true;
  });
}

} // namespace irsummary

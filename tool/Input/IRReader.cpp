//===- IRReader.cpp - Modules from text and bitcode -----------------------===//

#include "Input/IRReader.h"
#include "Analysis/Summarizer.h"
#include "Input/Fragments.h"
#include "Support/Text.h"
#include "System/CrashGuard.h"
#include "System/Workers.h"
#include "llvm/AsmParser/LLParser.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/IR/DiagnosticHandler.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/SourceMgr.h"
#include <mutex>

using namespace llvm;

namespace irsummary {

using ModulePtr = std::unique_ptr<Module>;

/// LLVM's default is to print warnings, and to exit on an error.
static std::unique_ptr<LLVMContext> quietContext() {
  auto Ctx = std::make_unique<LLVMContext>();
  struct Quiet : DiagnosticHandler {
    bool handleDiagnostics(const DiagnosticInfo &) override { return true; }
  };
  Ctx->setDiagnosticHandler(std::make_unique<Quiet>());
  return Ctx;
}

/// What to do if \p Marker and a version after ours stand in \p Text.
static std::string adviceIfNewer(StringRef Text, StringRef Marker) {
  unsigned Major = 0;
  StringRef Version = Text.split(Marker).second;
  if (Version.consumeInteger(10, Major) || Major <= LLVM_VERSION_MAJOR)
    return "";
  return ("this IR is from LLVM " + Twine(Major) + ", newer than the LLVM " +
          Twine(LLVM_VERSION_MAJOR) +
          " of this ir-summary; rebuild ir-summary with LLVM_VERSION=" +
          Twine(Major) + " scripts/build.sh")
      .str();
}

/// \p Text must be followed by a null byte.
static ModulePtr tryParse(StringRef Text, StringRef Name, LLVMContext &Ctx,
                          SMDiagnostic &Problem) {
  SourceMgr Sources;
  Sources.AddNewSourceBuffer(MemoryBuffer::getMemBuffer(Text, Name), SMLoc());
  Sources.setDiagHandler([](const SMDiagnostic &, void *) {});
  auto M = std::make_unique<Module>(Name, Ctx);
  // Upgrading debug info runs the verifier, and aborts if that fails.
  bool Failed = LLParser(Text, Sources, Problem, M.get(), nullptr, Ctx)
                    .Run(/*UpgradeDebugInfo=*/false);
  return Failed ? nullptr : std::move(M);
}

static Expected<ModulePtr> parseText(const Piece &IR, LLVMContext &Ctx) {
  if (nestsTooDeep(IR.Data))
    return makeError(IR.Name + ": brackets nest deeper than the limit of " +
                     Twine(DeepestNesting));
  bool Lenient = allowIncompleteIR();
  SMDiagnostic Problem;
  auto Attempt = [&](StringRef Text) {
    ModulePtr M = tryParse(Text, IR.Name, Ctx, Problem);
    if (M || !Lenient)
      return M;
    // Of two complaints, the later is the one that stand-ins cannot meet.
    SMDiagnostic Later;
    M = tryParse(completeFragment(Text), IR.Name, Ctx, Later);
    if (Later.getLineNo() > Problem.getLineNo())
      Problem = Later;
    return M;
  };
  // The copy is made without parsing, so the original has the last word.
  if (std::optional<std::string> Copy = protectFragment(IR.Data))
    if (ModulePtr M = Attempt(*Copy))
      return M;
  if (ModulePtr M = Attempt(IR.Data))
    return M;

  std::string Advice = adviceIfNewer(IR.Data, "clang version ");
  if (Advice.empty() && !Lenient)
    Advice = "a function pasted without its module, or IR from a newer LLVM, "
             "needs an "
             "ir-summary built for LLVM 18 or later; this one "
             "has " LLVM_VERSION_STRING;
  return makeError(IR.Name + ":" + Twine(Problem.getLineNo()) + ":" +
                   Twine(Problem.getColumnNo() + 1) + ": " +
                   Problem.getMessage() +
                   (Advice.empty() ? "" : "; " + Advice));
}

static Error damaged(const Piece &IR, Error E) {
  return makeError(IR.Name +
                   ": truncated or damaged bitcode: " + toString(std::move(E)));
}

static Expected<std::vector<BitcodeModule>> modulesOf(const Piece &IR) {
  MemoryBufferRef Buffer(IR.Data, IR.Name);
  Expected<std::string> Producer = getBitcodeProducerString(Buffer);
  if (!Producer)
    return damaged(IR, Producer.takeError());
  if (std::string Advice = adviceIfNewer(*Producer, "LLVM"); !Advice.empty())
    return makeError(IR.Name + ": " + Advice);
  Expected<std::vector<BitcodeModule>> Modules = getBitcodeModuleList(Buffer);
  if (!Modules)
    return damaged(IR, Modules.takeError());
  if (Modules->empty())
    return damaged(IR, makeError("it holds no module"));
  return Modules;
}

namespace {

/// Reads one bitcode module on several threads. A context belongs to one
/// thread, so each loads the module for itself and takes some of the bodies.
class LazyReader {
public:
  LazyReader(const Piece &IR, BitcodeModule Bitcode, const Request &Wanted,
             bool DropBodies)
      : IR(IR), Bitcode(Bitcode), Wanted(Wanted), DropBodies(DropBodies) {}
  Expected<ModuleSummary> run(unsigned Jobs);

private:
  Error readShare(bool Free);
  Error summarizeShare(Module &M);

  const Piece &IR;
  BitcodeModule Bitcode;
  const Request &Wanted;
  bool DropBodies;

  std::once_flag Sized;
  Origin From;
  std::vector<std::optional<Summary>> Slots;
  std::atomic<size_t> Next = 0;
};

} // namespace

Error LazyReader::summarizeShare(Module &M) {
  std::vector<Function *> Bodies;
  for (Function &F : M)
    if (!F.isDeclaration())
      Bodies.push_back(&F);
  std::call_once(Sized, [&] {
    From = originOf(M);
    Slots.resize(Bodies.size());
  });

  // Unnamed structs are numbered by their first use in any body.
  bool Whole = Wanted.Level == Detail::Structure &&
               any_of(M.getIdentifiedStructTypes(),
                      [](StructType *T) { return !T->hasName(); });
  if (Whole)
    for (Function *F : Bodies)
      if (Error E = F->materialize())
        return E;

  Summarizer Engine;
  for (size_t I; (I = Next++) < Bodies.size();) {
    Function &F = *Bodies[I];
    std::optional<Detail> Level = Wanted.levelOf(Engine.symbolOf(F));
    if (!Level)
      continue;
    if (Error E = F.materialize())
      return E;
    if (F.empty())
      return makeError("a function has no block");
    Slots[I] = Engine.summarize(F, *Level);
    if (DropBodies && !Whole &&
        none_of(F, [](BasicBlock &BB) { return BB.hasAddressTaken(); }))
      F.deleteBody();
  }
  return Error::success();
}

Error LazyReader::readShare(bool Free) {
  CrashGuard Guard(IR.Name, IR.Data.size());
  std::unique_ptr<LLVMContext> Ctx = quietContext();
  Ctx->setDiscardValueNames(Wanted.Level != Detail::Structure);
  ModulePtr M;
  if (Error E = BitcodeModule(Bitcode)
                    .getLazyModule(*Ctx, /*ShouldLazyLoadMetadata=*/true,
                                   /*IsImporting=*/true)
                    .moveInto(M))
    return E;
  if (Error E = M->materializeMetadata())
    return E;
  if (Error E = summarizeShare(*M))
    return E;
  if (!Free) {
    BuryPointer(std::move(M));
    BuryPointer(std::move(Ctx));
  }
  return Error::success();
}

Expected<ModuleSummary> LazyReader::run(unsigned Jobs) {
  // Below this, loading the module again costs more than a thread saves.
  constexpr size_t BytesPerThread = 128 << 10;
  unsigned Threads =
      std::clamp<size_t>(Bitcode.getBuffer().size() / BytesPerThread, 1, Jobs);
  // Freeing debug info takes a fifth of the time. A module gets several threads
  // only when there are few modules, so these cannot pile up.
  bool Free = Threads == 1;
  std::vector<std::string> Errors(Threads);
  runInParallel(Threads, Threads, [&](size_t I, unsigned) {
    Errors[I] = toString(readShare(Free));
  });
  for (const std::string &Message : Errors)
    if (!Message.empty())
      return makeError(Message);

  // Files that clang saves later in an LTO build keep the flags of its compile
  // stage, but not the summary.
  BitcodeLTOInfo LTO{};
  if (Error E = Bitcode.getLTOInfo().moveInto(LTO))
    return E;
  if (!LTO.HasSummary)
    From.LTOStage = Stage::None;
  // rustc sets no flag. It gives all bitcode a summary, but only what it keeps
  // in object files is still to be optimised.
  if (LTO.IsThinLTO && endsWith(StringRef(IR.Name).rtrim(')'), ".o"))
    From.LTOStage = Stage::ThinCompile;

  ModuleSummary Result{From, {}};
  Result.Functions.reserve(Slots.size());
  for (std::optional<Summary> &S : Slots)
    if (S)
      Result.Functions.push_back(std::move(*S));
  return Result;
}

Expected<std::vector<ModuleSummary>>
summarizePiece(const Piece &IR, const Request &Wanted, unsigned Jobs) {
  CrashGuard Guard(IR.Name, IR.Data.size());
  std::vector<ModuleSummary> Result;
  if (IR.Kind == Piece::Text) {
    std::unique_ptr<LLVMContext> Ctx = quietContext();
    Expected<ModulePtr> M = parseText(IR, *Ctx);
    if (!M)
      return M.takeError();
    Result.push_back(snapshot(**M, Wanted));
    return Result;
  }

  Expected<std::vector<BitcodeModule>> Modules = modulesOf(IR);
  if (!Modules)
    return Modules.takeError();
  for (const BitcodeModule &Bitcode : *Modules) {
    Expected<ModuleSummary> M =
        LazyReader(IR, Bitcode, Wanted, /*DropBodies=*/true).run(Jobs);
    // A later function can take the address of a block that has been dropped.
    if (!M) {
      consumeError(M.takeError());
      M = LazyReader(IR, Bitcode, Wanted, /*DropBodies=*/false).run(1);
    }
    if (!M)
      return damaged(IR, M.takeError());
    Result.push_back(std::move(*M));
  }
  return Result;
}

} // namespace irsummary

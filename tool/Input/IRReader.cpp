//===- IRReader.cpp - Modules from text and bitcode -----------------------===//

#include "Input/IRReader.h"
#include "Analysis/Origin.h"
#include "Analysis/Summarizer.h"
#include "Input/Contents.h"
#include "Input/Diagnosis.h"
#include "Input/Pastes.h"
#include "Platform/Threads.h"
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

/// Parses \p IR with stand-ins for what it lacks. On failure, updates
/// \p Problem if that gets further into the text.
static ModulePtr tryParsePaste(const Piece &IR, LLVMContext &Ctx,
                               SMDiagnostic &Problem) {
  // The protected copy is made without parsing, so try the original too.
  std::string Protected = protectPaste(IR.Data);
  for (const std::string &Text : {Protected, completePaste(Protected),
                                  IR.Data.str(), completePaste(IR.Data)}) {
    SMDiagnostic Later;
    if (ModulePtr M = tryParse(Text, IR.Name, Ctx, Later))
      return M;
    // Report the error that is further into the file: the earlier one was only
    // a missing declaration.
    if (Later.getLineNo() > Problem.getLineNo() &&
        size_t(Later.getLineNo()) <= IR.Data.count('\n') + 1)
      Problem = Later;
  }
  return nullptr;
}

static Expected<ModulePtr> parseText(const Piece &IR, LLVMContext &Ctx,
                                     bool &WasPaste) {
  if (nestsTooDeep(IR.Data))
    return makeError(IR.Name + ": brackets nest deeper than the limit of " +
                     Twine(DeepestNesting));
  SMDiagnostic Problem;
  allowIncompleteIR(false);
  if (ModulePtr M = tryParse(IR.Data, IR.Name, Ctx, Problem))
    return M;

  std::string Advice = whyNotIR(IR.Data);
  if (hasModuleHeader(IR.Data)) {
    if (Advice.empty() && Problem.getMessage().contains("undefined"))
      Advice = "the module may be cut off";
  } else if (allowIncompleteIR(true)) {
    if (ModulePtr M = tryParsePaste(IR, Ctx, Problem)) {
      WasPaste = true;
      return M;
    }
  } else if (Advice.empty()) {
    Advice = "a function pasted without its module, or IR from a newer LLVM, "
             "needs an ir-summary built for LLVM 18 or later; this one "
             "has " LLVM_VERSION_STRING;
  }
  return makeError(IR.Name + ":" + Twine(Problem.getLineNo()) + ":" +
                   Twine(Problem.getColumnNo() + 1) + ": " +
                   Problem.getMessage() +
                   (Advice.empty() ? "" : "; " + Advice));
}

static std::vector<Function *>
bodiesToRead(Module &M, const WantedDetail &Wanted, Summarizer &Engine) {
  std::vector<Function *> Bodies;
  for (Function &F : M)
    if (!F.isDeclaration())
      Bodies.push_back(&F);
  if (Wanted.NeedsMatch && none_of(Bodies, [&](const Function *F) {
        return Wanted.Filter.matches(Engine.symbolOf(*F));
      }))
    Bodies.clear();
  return Bodies;
}

static std::string packed(const Summary &S, TextBuffer &Scratch) {
  Scratch.clear();
  packSummary(S, Scratch);
  return Scratch.str().str();
}

ModuleSummary LooseModule::takePooled() {
  ModuleSummary M{*this, {}};
  M.Functions.reserve(Functions.size());
  for (std::string &Bytes : Functions)
    M.Functions.push_back(sharedPool().add(std::exchange(Bytes, {})));
  return M;
}

void LooseModule::replaceFunctionsOf(ModuleSummary &Saved) {
  StringMap<std::shared_ptr<const SourceMap>> Sources;
  for (PackedSummary F : std::exchange(Saved.Functions, {}))
    if (auto Source = F.unpack().Source)
      Sources[F.name()] = std::move(Source);
  Saved.Omitted = {};
  for (std::string &Bytes : Functions) {
    Summary S = unpackSummary(std::exchange(Bytes, {}));
    if (auto Source = Sources.lookup(S.Name))
      S.Source = std::move(Source);
    Saved.Functions.push_back(sharedPool().add(S));
  }
}

static Error summarizeText(const Piece &IR, const WantedDetail &Wanted,
                           PieceSummary &Result) {
  std::unique_ptr<LLVMContext> Ctx = quietContext();
  ModulePtr M;
  if (Error E = parseText(IR, *Ctx, Result.WasPaste).moveInto(M))
    return E;
  Result.Modules.push_back({originOf(*M, TextFile()), {}});
  Summarizer Engine;
  TextBuffer Scratch;
  for (const Function *F : bodiesToRead(*M, Wanted, Engine))
    if (std::optional<Detail> Level = Wanted.levelOf(Engine.symbolOf(*F)))
      Result.Modules.back().Functions.push_back(
          packed(Engine.summarize(*F, *Level), Scratch));
  return Error::success();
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
  LazyReader(const Piece &IR, BitcodeModule Bitcode, const WantedDetail &Wanted,
             bool DropBodies)
      : IR(IR), Bitcode(Bitcode), Wanted(Wanted), DropBodies(DropBodies) {}
  Expected<LooseModule> run(unsigned Jobs);

private:
  Error readShare(bool Free);
  Error summarizeShare(Module &M);

  const Piece &IR;
  BitcodeModule Bitcode;
  const WantedDetail &Wanted;
  bool DropBodies;

  std::once_flag Sized;
  BitcodeFile Evidence;
  Origin From;
  std::vector<std::string> Slots; ///< Empty for a function that is not wanted.
  std::atomic<size_t> Next = 0;
};

} // namespace

Error LazyReader::summarizeShare(Module &M) {
  Summarizer Engine;
  std::vector<Function *> Bodies = bodiesToRead(M, Wanted, Engine);
  std::call_once(Sized, [&] {
    From = originOf(M, Evidence);
    Slots.resize(Bodies.size());
  });

  // Unnamed structs are numbered by their first use in any body.
  bool Whole = Wanted.Level.Structure &&
               any_of(M.getIdentifiedStructTypes(),
                      [](StructType *T) { return !T->hasName(); });
  if (Whole)
    for (Function *F : Bodies)
      if (Error E = F->materialize())
        return E;

  TextBuffer Scratch;
  for (size_t I; (I = Next++) < Bodies.size();) {
    Function &F = *Bodies[I];
    std::optional<Detail> Level = Wanted.levelOf(Engine.symbolOf(F));
    if (!Level)
      continue;
    if (Error E = F.materialize())
      return E;
    if (F.empty())
      return makeError("a function has no block");
    Slots[I] = packed(Engine.summarize(F, *Level), Scratch);
    if (DropBodies && !Whole &&
        none_of(F, [](BasicBlock &BB) { return BB.hasAddressTaken(); })) {
      // To its callers, it must still be a definition with the same linkage.
      GlobalValue::LinkageTypes Linkage = F.getLinkage();
      F.deleteBody();
      F.setLinkage(Linkage);
      F.setIsMaterializable(true);
    }
  }
  return Error::success();
}

Error LazyReader::readShare(bool Free) {
  std::unique_ptr<LLVMContext> Ctx = quietContext();
  Ctx->setDiscardValueNames(!Wanted.Level.Structure && !Wanted.Level.Listing);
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

Expected<LooseModule> LazyReader::run(unsigned Jobs) {
  Expected<BitcodeLTOInfo> LTO = Bitcode.getLTOInfo();
  if (!LTO)
    return LTO.takeError();
  Evidence = {LTO->HasSummary, LTO->IsThinLTO, IR.IsPackaged};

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

  erase_if(Slots, [](const std::string &Bytes) { return Bytes.empty(); });
  return LooseModule{From, std::move(Slots)};
}

static Error summarizeBitcode(const Piece &IR, WantedDetail Wanted,
                              unsigned Jobs, PieceSummary &Result) {
  Expected<std::vector<BitcodeModule>> Modules = modulesOf(IR);
  if (!Modules)
    return Modules.takeError();
  // Fingerprints tell whether two modules are copies.
  Wanted.Level.Fingerprint |= Modules->size() > 1;
  for (const BitcodeModule &Bitcode : *Modules) {
    Expected<LooseModule> M =
        LazyReader(IR, Bitcode, Wanted, /*DropBodies=*/true).run(Jobs);
    // A later function can take the address of a block that has been dropped.
    if (!M) {
      consumeError(M.takeError());
      M = LazyReader(IR, Bitcode, Wanted, /*DropBodies=*/false).run(1);
    }
    if (!M)
      return damaged(IR, M.takeError());
    Result.Modules.push_back(std::move(*M));
  }
  return Error::success();
}

PieceSummary summarizePiece(const Piece &IR, const WantedDetail &Wanted,
                            unsigned Threads) {
  PieceSummary Result;
  Result.Failure = toString(
      IR.Kind == Piece::Text ? summarizeText(IR, Wanted, Result)
                             : summarizeBitcode(IR, Wanted, Threads, Result));
  return Result;
}

} // namespace irsummary

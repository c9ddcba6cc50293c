//===- Job.cpp - Compiling one input, with the plugin watching ------------===//

#include "Toolchain/Job.h"
#include "Platform/Programs.h"
#include "Platform/Scratch.h"
#include "Support/Files.h"
#include "Toolchain/Rust.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include <filesystem>

using namespace llvm;

namespace irsummary {

Words flagsForOpt(const Job &J) {
  Words All = J.OptFlags;
  append_range(All, flagsForOpt(J.Flags));
  return All;
}

static Words compilerFlags(const Job &J) {
  Words Flags = expandResponseFiles(J.Flags);
  if (!J.DefaultLevel.empty())
    Flags.insert(Flags.begin(), J.DefaultLevel);
  return Flags;
}

static std::unique_ptr<MemoryBuffer> readIfThere(const std::string &Path) {
  auto Buffer = MemoryBuffer::getFile(Path);
  return Buffer ? std::move(*Buffer) : nullptr;
}

static JobOutput readOutput(const std::string &Path) {
  return {readIfThere(Path), readIfThere(keptIRPath(Path))};
}

namespace {

class JobRunner {
public:
  JobRunner(const Toolchain &Tools, const Job &J, const ScratchFolder &Scratch)
      : Tools(Tools), J(J), Scratch(Scratch), Request(J.Request) {
    Request.Folder = Scratch.path();
    if (SmallString<256> Here;
        !J.Folder.empty() && !sys::fs::current_path(Here))
      Request.Root = Here.str();
    Request.HasExperiment = J.Trial.has_value();
    Request.UserPipeline = !J.Passes.empty();
  }
  JobResult run();

private:
  Error compile();
  Error compileSource(bool FrontEndOnly);
  Expected<Launch> clangLaunch(bool FrontEndOnly) const;
  Expected<Launch> rustcLaunch(bool FrontEndOnly) const;
  Error runOpt();
  Expected<int> launchOpt(const std::string &Input);
  std::string optMessages() const;
  Error failure(StringRef Program, int Status) const;

  std::string setting() const {
    return JobRequest::Variable + ("=" + Request.encode());
  }
  bool needsPassNames() const { return Request.Steps || J.Trial; }
  bool pipelineStarted() const {
    return sys::fs::exists(Request.skippedPath());
  }

  const Toolchain &Tools;
  const Job &J;
  const ScratchFolder &Scratch;
  const Words Flags = compilerFlags(J);
  JobRequest Request;
  JobResult Result;
};

} // namespace

/// The module that opt reads, or that clang writes.
static constexpr StringLiteral ModuleFile = "module.bc";

Error JobRunner::failure(StringRef Program, int Status) const {
  if (Status == 0)
    return Error::success();
  return makeError(J.Input + ": " + Program +
                   (heldSignal()           ? " was interrupted"
                    : diedOfSignal(Status) ? " crashed"
                                           : " failed"));
}

Expected<Launch> JobRunner::clangLaunch(bool FrontEndOnly) const {
  if (Error E = Tools.require(&Toolchain::Clang))
    return E;
  Launch How{{Tools.Clang, "-w", "-c", "-emit-llvm", "-fno-crash-diagnostics"}};
  if (FrontEndOnly) {
    // At -O0, clang would mark every function optnone.
    append_range(How.Words, Words{"-O2", "-Xclang", "-disable-llvm-passes"});
  } else {
    How.Words.push_back("-fpass-plugin=" + Tools.Plugin);
    How.Settings = {setting()};
    if (StringRef Option = Tools.optionForPassNames();
        !Option.empty() && needsPassNames())
      append_range(How.Words, Words{"-mllvm", Option.str()});
  }
  if (Request.Level.Source)
    How.Words.push_back(LocationsFlag.str());
  append_range(How.Words, withoutDependencyFile(Flags));
  // clang would take a name that starts with "@" for a file of flags.
  append_range(
      How.Words,
      J.IR ? Words{"-x", "ir", Scratch / ModuleFile, "-o", Scratch / "out.bc"}
           : Words{(startsWith(J.Input, "@") ? "./" : "") + J.Input, "-o",
                   Scratch / ModuleFile});
  return How;
}

Expected<Launch> JobRunner::rustcLaunch(bool FrontEndOnly) const {
  Words WithLevel = Flags;
  // At level 0, rustc would leave out what the passes need.
  if (FrontEndOnly)
    WithLevel.insert(WithLevel.begin(), "-O2");
  Launch How{rustcCommand(J.Input, WithLevel, Request.Level.Source)};
  append_range(How.Words, Words{"--emit=llvm-bc", "-o", Scratch / ModuleFile});
  How.Settings = {"RUSTC_BOOTSTRAP=1"};
  if (FrontEndOnly) {
    How.Words.emplace_back("-Cno-prepopulate-passes");
    return How;
  }
  Expected<RustcInfo> Rustc = inspectRustc(How.Words);
  if (!Rustc)
    return Rustc.takeError();
  // This option splits its value at spaces.
  if (std::error_code EC =
          sys::fs::create_link(Rustc->Plugin, Scratch / "plugin.so"))
    return cannotWrite(Scratch.path(), EC);
  How.Words.push_back("-Zllvm-plugins=" + Scratch / "plugin.so");
  std::string Crate = valuesOf(How.Words, "--crate-name").back().str();
  append_range(
      How.Settings,
      Words{setting(), CrateUnit{Crate, "", false, J.Input}.setting()});
  return How;
}

Error JobRunner::compileSource(bool FrontEndOnly) {
  std::string Path = std::filesystem::path(J.Folder) / J.Input;
  if (std::error_code EC = sys::fs::access(Path, sys::fs::AccessMode::Exist);
      EC && !J.IR)
    return makeError(Path + ": " + EC.message());
  bool IsRust = isRustSource(J.Input) && !J.IR;
  StringRef Name = IsRust ? "rustc" : "clang";
  Expected<Launch> How =
      IsRust ? rustcLaunch(FrontEndOnly) : clangLaunch(FrontEndOnly);
  if (!How)
    return How.takeError();
  How->Folder = J.Folder;
  if (J.IsQuiet) {
    How->Stdout = How->Stderr = Scratch / "messages";
    How->Settings.emplace_back("LLVM_DISABLE_SYMBOLIZATION=1");
  }
  Expected<int> Status = runProgram(*How);
  if (Error E = Status ? failure(Name, *Status) : Status.takeError())
    return E;
  if (!(FrontEndOnly ? sys::fs::exists(Scratch / ModuleFile)
                     : pipelineStarted()))
    return makeError(J.Input + ": " + Name + " made no IR with these flags");
  return Error::success();
}

Expected<int> JobRunner::launchOpt(const std::string &Input) {
  Launch How{{Tools.Opt, "-load-pass-plugin=" + Tools.Plugin,
              "-passes=" + J.Passes, "-disable-output"},
             {setting(), "LLVM_DISABLE_SYMBOLIZATION=1"},
             Input,
             Scratch / "messages",
             Scratch / "messages"};
  How.Folder = J.Folder;
  append_range(How.Words, flagsForOpt(J));
  if (StringRef Option = Tools.optionForPassNames();
      !Option.empty() && needsPassNames())
    How.Words.push_back(Option.str());
  if (J.IsPaste)
    How.Words.emplace_back("-allow-incomplete-ir");
  std::ignore = sys::fs::remove(How.Stderr);
  return runProgram(How);
}

std::string JobRunner::optMessages() const {
  std::unique_ptr<MemoryBuffer> Text = readIfThere(Scratch / "messages");
  return Text ? Text->getBuffer().str() : "";
}

Error JobRunner::runOpt() {
  if (Error E = Tools.require(&Toolchain::Opt))
    return E;
  Expected<int> Status = launchOpt(Scratch / ModuleFile);
  if (!Status)
    return Status.takeError();
  if (pipelineStarted() || heldSignal()) {
    // Pass on what the user's own passes printed. A crash report is long, and
    // the records say which pass was running.
    if (!J.IsQuiet)
      errs()
          << StringRef(optMessages()).split("PLEASE submit a bug report").first;
    return failure("opt", *Status);
  }

  // No pass has run. If the pipeline is at fault, an empty module fails too.
  auto FirstMessage = [&] {
    std::string Text = optMessages();
    StringRef Line = StringRef(Text).ltrim();
    Line.consume_front(Tools.Opt + ": ");
    return Line.split('\n').first.str();
  };
  std::string Reason = FirstMessage();
  Request = JobRequest();
  Request.Folder = Scratch.path();
  if (Status = launchOpt("/dev/null"); !Status)
    return Status.takeError();
  if (*Status)
    return makeError("bad pipeline '" + J.Passes + "': " + FirstMessage());
  Result.RejectedIR = true;
  return makeError(J.Input + ": opt does not accept this IR: " + Reason);
}

Error JobRunner::compile() {
  if (Error E = Tools.require(&Toolchain::Plugin))
    return E;
  if (Error E = J.Trial ? Scratch.write(Experiment::File, J.Trial->encode())
                        : Error::success())
    return E;
  if (Error E = J.IR ? Scratch.write(ModuleFile, *J.IR) : Error::success())
    return E;
  if (J.Passes.empty())
    return compileSource(/*FrontEndOnly=*/false);
  if (Error E = J.IR ? Error::success() : compileSource(/*FrontEndOnly=*/true))
    return E;
  return runOpt();
}

JobResult JobRunner::run() {
  Result.Failure = toString(compile());
  Result.Before = readOutput(Request.beforePath());
  Result.After = readOutput(Request.afterPath());
  Result.Steps = readOutput(Request.stepsPath());
  Result.Kept = readIfThere(Scratch / Experiment::KeptFile);
  Result.Passes = readIfThere(Scratch / Experiment::ListFile);
  if (auto Skipped = readIfThere(Request.skippedPath()))
    to_integer(Skipped->getBuffer(), Result.SkippedOptNone);
  return std::move(Result);
}

Expected<std::string> pipelineOf(const Toolchain &Tools, const Job &J) {
  Launch How;
  How.Folder = J.Folder;
  if (!J.Passes.empty()) {
    How.Words = {Tools.Opt, "-passes=" + J.Passes, "-print-pipeline-passes",
                 "-disable-output"};
    append_range(How.Words, flagsForOpt(J));
  } else if (Tools.clangPrintsPipeline()) {
    How.Words = {Tools.Clang,  "-w",     "-c",
                 "-emit-llvm", "-mllvm", "-print-pipeline-passes",
                 "-o",         "-"};
    append_range(How.Words, withoutDependencyFile(compilerFlags(J)));
    erase_if(How.Words,
             [](StringRef Word) { return Word == "-MD" || Word == "-MMD"; });
    append_range(How.Words, Words{"-x", "ir"});
  } else {
    return makeError("clang " + Twine(Tools.Major) +
                     " cannot print its pipeline");
  }
  How.Words.emplace_back("/dev/null");
  return outputOf(How);
}

JobResult runJob(const Toolchain &Tools, const Job &J) {
  Expected<std::unique_ptr<ScratchFolder>> Scratch = ScratchFolder::create();
  if (Scratch)
    return JobRunner(Tools, J, **Scratch).run();
  JobResult Result;
  Result.Failure = toString(Scratch.takeError());
  return Result;
}

} // namespace irsummary

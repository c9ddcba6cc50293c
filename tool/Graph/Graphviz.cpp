//===- Graphviz.cpp - Has Graphviz lay a graph out ------------------------===//

#include "Graph/Graphviz.h"
#include "Platform/Programs.h"
#include "Platform/Scratch.h"
#include "Support/Text.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Program.h"

using namespace llvm;
using Clock = std::chrono::steady_clock;

namespace irsummary {

Graphviz::Graphviz(std::string Program, unsigned Seconds)
    : Program(std::move(Program)), Seconds(Seconds),
      End(Clock::now() + std::chrono::seconds(Seconds)) {}

Expected<Graphviz> Graphviz::find(unsigned Seconds) {
  if (ErrorOr<std::string> Program = sys::findProgramByName("dot"))
    return Graphviz(*Program, Seconds);
  return makeError("drawing needs Graphviz's dot on the PATH (on Debian: apt "
                   "install graphviz)");
}

/// Cairo dates a PDF, which would make each run's bytes differ.
static void blankDate(std::string &PDF) {
  size_t Start = PDF.rfind("/CreationDate (");
  size_t End = PDF.find(')', Start);
  // The file's index holds offsets, so nothing may move.
  if (End != std::string::npos)
    std::fill(&PDF[Start], &PDF[End + 1], ' ');
}

Error Graphviz::checkTime() const {
  if (Clock::now() < End)
    return Error::success();
  return makeError("Graphviz did not finish in " + plural(Seconds, "second") +
                   "; give a smaller --limit or a larger --timeout");
}

Expected<std::string> Graphviz::draw(StringRef Dot, StringRef Type) const {
  std::unique_ptr<ScratchFolder> Scratch;
  if (Error E = checkTime())
    return E;
  if (Error E = ScratchFolder::create().moveInto(Scratch))
    return E;
  if (Error E = Scratch->write("graph", Dot))
    return E;
  Launch How{{Program, "-q", ("-T" + Type).str()},
             {"SOURCE_DATE_EPOCH=0"},
             *Scratch / "graph",
             *Scratch / "picture"};
  How.End = End;
  // Sharp enough for a slide.
  if (Type == "png")
    How.Words.emplace_back("-Gdpi=144");
  Expected<int> Status = runProgram(How);
  if (!Status)
    return Status.takeError();
  if (*Status) {
    Error Late = checkTime();
    return Late ? std::move(Late) : makeError("dot failed");
  }

  auto Output = MemoryBuffer::getFile(How.Stdout);
  std::string Picture = Output ? (*Output)->getBuffer().str() : "";
  if (Picture.empty())
    return makeError("dot drew nothing");
  if (Type == "pdf")
    blankDate(Picture);
  return Picture;
}

} // namespace irsummary

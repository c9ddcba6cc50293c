//===- Graphviz.cpp - Has Graphviz lay a graph out ------------------------===//

#include "System/Graphviz.h"
#include "Support/Text.h"
#include "System/Programs.h"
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

Expected<std::string> Graphviz::draw(StringRef Dot, StringRef Type) const {
  std::vector<std::string> Command = {Program, "-q", ("-T" + Type).str()};
  // Sharp enough for a slide.
  if (Type == "png")
    Command.push_back("-Gdpi=144");
  if (Clock::now() < End) {
    auto Output = outputOf(Command, {"SOURCE_DATE_EPOCH=0", Dot, End});
    if (Output) {
      std::string Picture = (*Output)->getBuffer().str();
      if (Picture.empty())
        return makeError("dot drew nothing");
      if (Type == "pdf")
        blankDate(Picture);
      return Picture;
    }
    if (Clock::now() < End)
      return Output.takeError();
    consumeError(Output.takeError());
  }
  return makeError("Graphviz did not finish in " + plural(Seconds, "second") +
                   "; give a smaller --limit or a larger --timeout");
}

} // namespace irsummary

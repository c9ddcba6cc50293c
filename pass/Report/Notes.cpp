//===- Notes.cpp - What to say beside a result ----------------------------===//

#include "Report/Notes.h"
#include "Report/Output.h"
#include "Support/Text.h"

using namespace llvm;

namespace irsummary {

void printNote(const Twine &Message) {
  consumeError(Output::standardError()->writeInTurn(
      "ir-summary: note: " + printable(Message.str()) + "\n"));
}

std::vector<std::string> unmatchedNotes(const FunctionFilter &Filter,
                                        StringRef Where) {
  std::vector<std::string> Notes = Filter.unmatched();
  for (std::string &Note : Notes)
    Note = ("no function matches '" + Twine(Note) + "' in " + Where).str();
  return Notes;
}

std::string optNoneNote(unsigned Count) {
  return "the pipeline skipped " + plural(Count, "function") +
         " marked optnone, as -O0 marks them; add lift-optnone to optimise "
         "such code";
}

std::string levelZeroNote() {
  return "-O0 runs next to no passes; use -O1 or above to see them at work";
}

std::string noStepOfPassNote(StringRef Pass, bool Ran) {
  return (Ran ? Pass + " ran, but changed none of the traced functions"
              : "no pass named '" + Pass + "' ran")
      .str();
}

std::string thinCompileNote(StringRef Subject) {
  return (Subject +
          " is ThinLTO's compile stage: the link has yet to vectorise and "
          "unroll loops, and to inline across files")
      .str();
}

} // namespace irsummary

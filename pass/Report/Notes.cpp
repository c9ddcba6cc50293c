//===- Notes.cpp - What to say beside a result ----------------------------===//

#include "Report/Notes.h"
#include "Report/Output.h"
#include "Support/Text.h"

using namespace llvm;

namespace irsummary {

void note(const Twine &Message) {
  consumeError(Output::standardError()->writeInTurn(
      "ir-summary: note: " + printable(Message.str()) + "\n"));
}

void noteUnmatched(const FunctionFilter &Filter, StringRef Where) {
  for (const std::string &Pattern : Filter.unmatched())
    note("no function matches '" + Pattern + "' in " + Where);
}

void noteOptNone(unsigned Count) {
  if (Count)
    note("the pipeline skipped " + plural(Count, "function") +
         " marked optnone, as -O0 marks them; add lift-optnone to optimise "
         "such code");
}

void noteThinCompile(StringRef Subject) {
  note(Subject +
       " is ThinLTO's compile stage: the link has yet to vectorise and "
       "unroll loops, and to inline across files");
}

} // namespace irsummary

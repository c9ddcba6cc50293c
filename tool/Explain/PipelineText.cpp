//===- PipelineText.cpp - A pass as -passes= spells it --------------------===//

#include "Explain/PipelineText.h"
#include "Explain/Cuts.h"

using namespace llvm;

namespace irsummary {

namespace {
struct PrintedPass {
  StringRef Text;    ///< With its parameters.
  StringRef Adaptor; ///< The innermost pass that it is nested in.
};
} // namespace

static std::vector<PrintedPass> parsePipeline(StringRef Rest) {
  std::vector<PrintedPass> Passes;
  SmallVector<StringRef> Open = {""};
  while (!Rest.empty()) {
    StringRef Word = Rest.take_front(Rest.find_first_of(",()"));
    Rest = Rest.drop_front(Word.size());
    if (startsWith(Rest, "("))
      Open.push_back(Word);
    else if (!Word.empty())
      Passes.push_back({Word, Open.back()});
    if (startsWith(Rest, ")") && Open.size() > 1)
      Open.pop_back();
    Rest = Rest.substr(1);
  }
  return Passes;
}

std::string spellPass(const PassList &Passes, const Slot &At,
                      StringRef Pipeline) {
  // Some printed passes never ran, and loop adaptors run some that are not
  // printed.
  std::vector<PrintedPass> Printed = parsePipeline(Pipeline.trim());
  auto Ran = to_vector<0>(make_pointer_range(Passes.Passes));
  const PassList::Pass &Pass = Passes.Passes.at(At);
  PrintedPass Found = {Pass.Name, "loop-mssa"};
  for (auto [L, R] : align(Ran.size(), Printed.size(), [&](size_t L, size_t R) {
         return StringRef(Ran[L]->second.Name).split('<').first ==
                Printed[R].Text.split('<').first;
       }))
    if (L != NoMatch && R != NoMatch && Ran[L]->first == At)
      Found = Printed[R];

  switch (Pass.RunsOn) {
  case PassList::Module:
    return Found.Text.str();
  case PassList::SCC:
    return ("cgscc(" + Found.Text + ")").str();
  case PassList::Function:
    return ("function(" + Found.Text + ")").str();
  case PassList::Loop:
    return ("function(" + Found.Adaptor + "(" + Found.Text + "))").str();
  }
  llvm_unreachable("unknown unit");
}

} // namespace irsummary

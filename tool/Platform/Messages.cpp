//===- Messages.cpp - The notes and errors of one run of the tool ---------===//

#include "Platform/Messages.h"
#include "Report/Notes.h"
#include "Support/Text.h"

using namespace llvm;

namespace irsummary {

void Messages::note(const Twine &Text) {
  if (!IsSilent)
    printNote(Text);
  Lines.push_back("note: " + printable(Text.str()));
}

void Messages::notes(ArrayRef<std::string> Texts) {
  for (const std::string &Text : Texts)
    note(Text);
}

void Messages::error(const Twine &Text) {
  std::string Message = Text.str();
  if (!Errors.insert(Message).second || Message.empty())
    return;
  Lines.push_back("error: " + printable(Message));
  if (!IsSilent)
    errs() << "ir-summary: " + Lines.back() + "\n";
}

void Messages::error(Error E) {
  handleAllErrors(std::move(E),
                  [&](const ErrorInfoBase &Info) { error(Info.message()); });
}

} // namespace irsummary

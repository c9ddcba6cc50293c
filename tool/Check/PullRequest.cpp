//===- PullRequest.cpp - A verdict for a pull request ---------------------===//

#include "Check/PullRequest.h"
#include "Check/CheckView.h"
#include "Report/Shorten.h"
#include "Support/Text.h"
#include "Views/Markdown.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace irsummary {

static std::string describeInMarkdown(const Finding &F) {
  auto At = [](const Place &P) {
    return P.File.empty() ? "" : markdownCode(P.str()) + ": ";
  };
  std::string Text = "- " + At(F.At) + markdownText(F.Message) + " (" +
                     markdownCode(printable(F.Rule)) + ")\n";
  for (const Finding::Note &N : F.Notes)
    Text += "  - " + (N.At.str() == F.At.str() ? "" : At(N.At)) +
            markdownText(N.Text) + "\n";
  return Text + "  - to accept it, add the rule " +
         markdownCode(F.allowLine()) + "\n";
}

void printComment(raw_ostream &OS, const Verdict &V,
                  ArrayRef<std::string> Messages) {
  std::string Text = printed([&](raw_ostream &To) {
    To << "**" << describeVerdict(V) << "**\n";
    renderNotes(To, Messages);
  });
  // GitHub takes 65,536 characters, and a workflow may add some of its own.
  constexpr size_t Longest = 60000, InView = 5;
  size_t LeftOut = 0;
  auto AddList = [&](ArrayRef<Finding> Some, const std::string &Fold) {
    std::string List;
    for (const Finding &F : Some)
      if (std::string Item = LeftOut ? "" : describeInMarkdown(F);
          LeftOut || Text.size() + List.size() + Item.size() > Longest)
        ++LeftOut;
      else
        List += Item;
    if (!List.empty())
      Text += Fold.empty() ? "\n" + List
                           : "\n<details><summary>" + Fold + "</summary>\n\n" +
                                 List + "\n</details>\n";
  };
  ArrayRef<Finding> All = V.Findings,
                    Errors = All.take_front(V.count(/*Errors=*/true)),
                    Shown = Errors.take_front(InView);
  AddList(Shown, "");
  AddList(Errors.drop_front(Shown.size()),
          plural(Errors.size() - Shown.size(), "more error"));
  AddList(All.drop_front(Errors.size()),
          plural(All.size() - Errors.size(), "warning"));
  OS << Text;
  if (LeftOut)
    OS << '\n'
       << plural(LeftOut, "finding")
       << " did not fit; `--format=text` lists all.\n";
}

/// Escapes the message of a workflow command, or one of its properties.
static std::string escape(StringRef Text, bool IsProperty = false) {
  std::string Result;
  for (char C : Text)
    if (StringRef(IsProperty ? "%\r\n:," : "%\r\n").contains(C))
      Result += "%" + toHex(StringRef(&C, 1));
    else
      Result += C;
  return Result;
}

void printAnnotations(raw_ostream &OS, const Verdict &V,
                      ArrayRef<std::string> Messages) {
  for (StringRef Line : Messages) {
    auto [Level, Text] = Line.split(": ");
    OS << "::" << (Level == "error" ? "error" : "notice")
       << " title=ir-summary::" << escape(Text) << '\n';
  }
  for (const Finding &F : V.Findings) {
    OS << "::" << levelOf(F) << ' ';
    if (!F.At.File.empty())
      OS << "file=" << escape(printable(F.At.File), /*IsProperty=*/true) << ',';
    if (F.At.Line)
      OS << "line=" << F.At.Line << ',';
    if (F.At.Line && F.At.Column)
      OS << "col=" << F.At.Column << ',';
    std::string Text = F.Message;
    for (const Finding::Note &N : F.Notes)
      Text += "\n" + joinParts({N.At.str(), N.Text}, ": ");
    OS << "title="
       << escape("ir-summary [" + printable(F.Rule) + "]", /*IsProperty=*/true)
       << "::"
       << escape(Text + "\nto accept it, add the rule: " + F.allowLine())
       << '\n';
  }
  OS << describeVerdict(V) << '\n';
}

} // namespace irsummary

//===- Compiler.cpp - A compiler with its flags, as --old names it --------===//

#include "Toolchain/Compiler.h"
#include "Support/Text.h"
#include "Toolchain/Plugins.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace irsummary {

Expected<Compiler> Compiler::parse(StringRef Text, bool ForIR,
                                   ArrayRef<std::string> Plugins) {
  Words Given = splitWords(Text);
  Compiler C{Toolchain::own(), printable(Text.trim())};
  C.IsNamed = !Given.empty() && Given.front().find_first_of("-@") != 0;
  if (C.IsNamed)
    if (Error E = Toolchain::of(Given.front(), C.IsOpt).moveInto(C.Tools))
      return E;
  for (StringRef Word : drop_begin(Given, C.IsNamed))
    if (C.IsNamed ? !C.IsOpt : !ForIR)
      C.Flags.push_back(Word.str());
    else if (Word != "-mllvm")
      C.OptFlags.push_back(Word.str());

  for (const std::string &Path : reverse(Plugins)) {
    Expected<unsigned> Major = majorOfPlugin(Path);
    if (!Major)
      return Major.takeError();
    if (SmallString<256> Real;
        *Major == C.Tools.Major && !sys::fs::real_path(Path, Real))
      C.Tools.Plugin = Real.str();
  }
  return C;
}

} // namespace irsummary

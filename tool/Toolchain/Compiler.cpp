//===- Compiler.cpp - A compiler with its flags, as --old names it --------===//

#include "Toolchain/Compiler.h"
#include "Support/Text.h"
#include "Toolchain/Plugins.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace irsummary {

Expected<Compiler> Compiler::parse(StringRef Text, bool ForIR,
                                   ArrayRef<std::string> Plugins, bool IsNew) {
  Words Given = splitShellWords(Text);
  Compiler C{Toolchain::own(), printable(Text.trim())};
  C.IsNamed = !Given.empty() && Given.front().find_first_of("-@") != 0;
  if (C.IsNamed)
    if (Error E = Toolchain::of(Given.front(), C.IsOpt).moveInto(C.Tools))
      return E;
  bool IsClang = C.IsNamed ? !C.IsOpt : !ForIR, FollowsMllvm = false;
  for (StringRef Word : drop_begin(Given, C.IsNamed)) {
    bool IsForLLVM = std::exchange(FollowsMllvm, Word == "-mllvm") ||
                     startsWith(Word, "-mllvm") ||
                     startsWith(Word, "-fpass-plugin=");
    if (IsClang && (!ForIR || IsForLLVM))
      C.Flags.push_back(Word.str());
    else if (Word.consume_front("-passes=") || Word.consume_front("--passes="))
      C.Passes = Word.str();
    else if (Word.size() == 3 && Word.consume_front("-O"))
      C.Passes = ("default<O" + Word + ">").str();
    else if (IsClang)
      return makeError("IR goes through opt, where clang's '" + Word +
                       "' means nothing");
    else if (Word != "-mllvm")
      C.OptFlags.push_back(Word.str());
  }

  for (const std::string &Path : Plugins) {
    Expected<unsigned> Major = majorOfPlugin(Path);
    if (!Major)
      return Major.takeError();
    if (SmallString<256> Real;
        *Major == C.Tools.Major && !sys::fs::real_path(Path, Real)) {
      C.Tools.Plugin = Real.str();
      if (!IsNew)
        break;
    }
  }
  return C;
}

} // namespace irsummary

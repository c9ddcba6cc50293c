//===- Flags.cpp - Reading and editing a compiler's flags -----------------===//

#include "Toolchain/Flags.h"
#include "Support/Text.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/StringSaver.h"
#include <filesystem>

using namespace llvm;

namespace irsummary {

Words splitWords(StringRef Text) {
  BumpPtrAllocator Memory;
  StringSaver Saver(Memory);
  SmallVector<const char *> Tokens;
  cl::TokenizeGNUCommandLine(Text, Saver, Tokens);
  return {Tokens.begin(), Tokens.end()};
}

Words splitShellWords(StringRef Text) {
  // Unlike a shell, LLVM takes a backslash between single quotes for an escape.
  std::string Escaped;
  char Quote = 0;
  for (size_t I = 0; I != Text.size(); ++I) {
    char C = Text[I];
    Escaped += C;
    if (C == '\\' && I + 1 != Text.size())
      Escaped += Quote == '\'' ? C : Text[++I];
    else if (C == Quote || (!Quote && (C == '\'' || C == '"')))
      Quote ^= C;
  }
  return splitWords(Escaped);
}

// LLVM's own expansion can start from another folder only from version 16 on.
Words expandResponseFiles(ArrayRef<std::string> Flags, StringRef Folder) {
  Words Result, Waiting(Flags.rbegin(), Flags.rend());
  // A file can name itself.
  for (unsigned FilesLeft = 256; !Waiting.empty();) {
    std::string Flag = std::move(Waiting.back());
    Waiting.pop_back();
    if (startsWith(Flag, "@") && FilesLeft)
      if (auto File = MemoryBuffer::getFile(
              (std::filesystem::path(Folder.str()) / Flag.substr(1))
                  .string())) {
        StringRef Text = (*File)->getBuffer();
        Text.consume_front(ByteOrderMark);
        Words More = splitWords(Text);
        Waiting.insert(Waiting.end(), More.rbegin(), More.rend());
        --FilesLeft;
        continue;
      }
    Result.push_back(std::move(Flag));
  }
  return Result;
}

Words withoutDependencyFile(ArrayRef<std::string> Flags) {
  Words Kept;
  for (size_t I = 0; I != Flags.size(); ++I) {
    StringRef Flag = Flags[I];
    if (Flag == "-MF" || Flag == "-MJ")
      I += I + 1 != Flags.size();
    else if (startsWith(Flag, "-Wp,-M")) {
      // As in -Wp,-MD,FILE,-DNAME.
      if (size_t More = Flag.find(",-", std::strlen("-Wp,"));
          More != StringRef::npos && Flag[More + 2] != 'M')
        Kept.push_back(("-Wp" + Flag.substr(More)).str());
    } else if (!startsWith(Flag, "-MF") && !startsWith(Flag, "-MJ"))
      Kept.push_back(Flags[I]);
  }
  return Kept;
}

Words flagsForOpt(ArrayRef<std::string> Flags) {
  Words ForOpt;
  bool IsValue = false;
  for (const std::string &Word : expandResponseFiles(Flags)) {
    StringRef Flag = Word;
    if (Flag == "-Xclang")
      continue;
    Flag.consume_front("-Xclang=");
    if (std::exchange(IsValue, Flag == "-mllvm") ||
        Flag.consume_front("-mllvm="))
      ForOpt.push_back(Flag.str());
    else if (Flag.consume_front("-fpass-plugin="))
      ForOpt.push_back(("-load-pass-plugin=" + Flag).str());
  }
  return ForOpt;
}

Words flagsWithoutEffect(ArrayRef<std::string> Flags) {
  const StringRef Prefixes[] = {
      "-fno-vectorize", "-fno-slp-vectorize", "-fno-tree-vectorize",
      "-fveclib=",      "-fprofile-use",      "-fprofile-generate",
      "-flto",          "-fsanitize=",        "-fprofile-sample-use",
      "--config"};
  Words Found;
  copy_if(expandResponseFiles(Flags), std::back_inserter(Found),
          [&](StringRef Flag) {
            return any_of(Prefixes,
                          [&](StringRef P) { return startsWith(Flag, P); });
          });
  return Found;
}

bool hasLevel(ArrayRef<std::string> Flags) {
  return any_of(expandResponseFiles(Flags), [](StringRef Flag) {
    return startsWith(Flag, "-O") || Flag.contains("opt-level=");
  });
}

} // namespace irsummary

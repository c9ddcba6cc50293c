//===- Folders.cpp - From the paths given to the files to read ------------===//

#include "Input/Folders.h"
#include "Support/Files.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <set>

using namespace llvm;

namespace irsummary {

std::vector<InputFile> filesAt(StringRef Path, function_ref<void(Error)> Report,
                               ArrayRef<std::string> Others) {
  if (Path == "-" || !sys::fs::is_directory(Path))
    return {{Path.str(), ""}};

  std::vector<InputFile> Files, Waiting = {{Path.str(), ""}};
  // Symbolic links are followed, so they can lead in a circle.
  std::set<sys::fs::UniqueID> Seen;
  for (const std::string &Other : Others)
    if (sys::fs::UniqueID ID;
        !sys::fs::equivalent(Other, Path) && !sys::fs::getUniqueID(Other, ID))
      Seen.insert(ID);
  while (!Waiting.empty()) {
    InputFile Next = std::move(Waiting.back());
    Waiting.pop_back();
    sys::fs::file_status Status;
    bool Broken = bool(sys::fs::status(Next.Path, Status));
    if (isConfigureScratch(Next.Within) ||
        (!Broken && !Seen.insert(Status.getUniqueID()).second))
      continue;
    // A dead link with the name of an input is reported when it is opened.
    if (Broken || sys::fs::is_regular_file(Status))
      Files.push_back(Next);
    if (!sys::fs::is_directory(Status))
      continue;

    size_t First = Waiting.size();
    std::error_code EC;
    for (sys::fs::directory_iterator It(Next.Path, EC), End; It != End && !EC;
         It.increment(EC)) {
      SmallString<128> Within(Next.Within);
      sys::path::append(Within, sys::path::filename(It->path()));
      Waiting.push_back({It->path(), Within.str().str()});
    }
    if (EC)
      Report(makeError(Next.Path + ": " + EC.message()));
    std::sort(Waiting.begin() + First, Waiting.end(),
              [](auto &A, auto &B) { return A.Path > B.Path; });
  }
  return Files;
}

} // namespace irsummary

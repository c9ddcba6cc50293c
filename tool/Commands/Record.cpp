//===- Record.cpp - ir-summary record -------------------------------------===//

#include "Commands/Commands.h"
#include "Input/Folders.h"
#include "Report/Notes.h"
#include "Report/RecordReader.h"
#include "Support/Files.h"
#include "Support/Text.h"
#include "System/RecordedBuild.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FileSystem.h"
#include <fcntl.h>
#include <fstream>
#include <sys/file.h>

using namespace llvm;
namespace fs = llvm::sys::fs;

namespace irsummary {

/// The first record of each file of records in \p Folder.
static std::vector<Origin> recordsIn(StringRef Folder) {
  std::vector<Origin> Found;
  for (const InputFile &File : filesAt(Folder, consumeError)) {
    std::string Line;
    if (!endsWith(File.Path, ".jsonl") ||
        !std::getline(std::ifstream(File.Path), Line) ||
        !looksLikeRecords(Line))
      continue;
    Expected<ParsedRecord> First = parseRecord(Line, Detail::Counts);
    Found.push_back(First ? First->From : Origin());
    consumeError(First.takeError());
  }
  return Found;
}

/// Takes \p Folder for this build alone, until the tool exits.
static Error claim(const std::string &Folder) {
  std::error_code EC = fs::create_directories(
      Folder + "/.", /*IgnoreExisting=*/true, fs::all_all);
  if (!EC)
    EC = fs::access(Folder + "/.", fs::AccessMode::Write);
  if (EC)
    return cannotWrite(Folder, EC);
  if (flock(open(Folder.c_str(), O_RDONLY | O_CLOEXEC), LOCK_EX | LOCK_NB) &&
      errno == EWOULDBLOCK)
    return makeError("another 'ir-summary record' is writing to " + Folder);
  if (!recordsIn(Folder).empty())
    return makeError(Folder + " already holds the records of a build; remove "
                              "them or choose another folder");
  return Error::success();
}

static Error reportOutcome(const std::string &Folder, int Status) {
  std::vector<Origin> Found = recordsIn(Folder);
  std::string Clang = "clang " + std::to_string(LLVM_VERSION_MAJOR);
  if (Status) {
    note("the build failed" +
         (Found.empty()
              ? " with nothing recorded; only " + Clang + " can load the plugin"
              : ", so " + Folder + " holds only part of it: " +
                    plural(Found.size(), "module")));
    return Error::success();
  }
  if (Found.empty())
    return makeError("nothing was recorded. Likely causes: the build was up to "
                     "date (clean it first); it uses gcc (set CC and CXX to " +
                     Clang +
                     "); or a compiler cache such as sccache answered in "
                     "clang's place");
  size_t Linked =
      count_if(Found, [](auto &From) { return From.LTOStage == Stage::Link; });
  note("recorded " + plural(Found.size() - Linked, "compiled module") +
       (Linked ? " and " + plural(Linked, "module") + " of the LTO link" : "") +
       " in " + Folder);
  if (!Linked &&
      any_of(Found, [](auto &From) { return From.LTOStage != Stage::None; }))
    note("saw the compile stage only of an LTO build, whose link does the real "
         "optimising; to record that, link with -fuse-ld=lld (15 or later)");
  return Error::success();
}

static Error runRecord(Invocation &Call) {
  const std::string &Folder = Call.Opts.Output;
  if (Folder.empty() || Folder == "-" || Call.Trailing.empty() ||
      !Call.Inputs.empty())
    return makeError(
        "expected: ir-summary record --output=DIR -- BUILD COMMAND");
  if (Error E = claim(Folder))
    return E;
  if (Error E =
          runRecordedBuild(Call.Trailing, Call.Opts).moveInto(Call.Status))
    return E;
  return reportOutcome(Folder, Call.Status);
}

const Command RecordCommand = {
    "record",
    RecordPlace,
    "Run a clang build and keep a summary of every function",
    "record --output=DIR [--trace] -- BUILD COMMAND",
    "record --output=records -- make -j4 CC=clang",
    runRecord};

} // namespace irsummary

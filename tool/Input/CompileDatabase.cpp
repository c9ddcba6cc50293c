//===- CompileDatabase.cpp - compile_commands.json ------------------------===//

#include "Input/CompileDatabase.h"
#include "Input/Containers.h"
#include "Input/Field.h"
#include <filesystem>

using namespace llvm;

namespace irsummary {

namespace fs = std::filesystem;

Expected<std::string> findDatabase(StringRef Path) {
  std::error_code EC;
  if (!fs::exists(Path.str(), EC))
    return makeError("there is no such folder");
  if (isCompileDatabase(Path))
    return Path.str();
  for (fs::path Folder = Path.str(); fs::is_directory(Folder, EC);
       Folder /= "..") {
    if (fs::path File = Folder / "compile_commands.json"; fs::exists(File, EC))
      return File.string();
    if (fs::equivalent(Folder, Folder / "..", EC))
      break;
  }
  return makeError("there is no compile_commands.json; CMake writes one with "
                   "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON, and 'bear -- make' "
                   "does for any build");
}

Expected<std::vector<CompileCommand>> readDatabase(const std::string &Path,
                                                   Words &Skipped) {
  Expected<std::string> Text = readText(Path);
  if (!Text)
    return Text.takeError();
  return parseDatabase(*Text, Path, Skipped);
}

Expected<std::vector<CompileCommand>>
parseDatabase(StringRef Text, const std::string &Path, Words &Skipped) {
  simdjson::dom::parser Parser;
  simdjson::dom::array Entries;
  simdjson::error_code Code =
      Parser.parse(Text.data(), Text.size()).get(Entries);
  if (Code && Code != simdjson::INCORRECT_TYPE)
    return makeError(Path + ": not JSON: " + simdjson::error_message(Code));
  if (Code)
    return makeError(Path +
                     ": not a compile database, which is a list of commands");

  std::error_code EC;
  fs::path Own = fs::absolute(Path, EC).parent_path();
  std::vector<CompileCommand> Commands;
  for (Field::Value Item : Entries) {
    StringRef BadKey;
    Field Entry(Item, "directory", BadKey);
    std::string Folder = Own / Entry["directory"].text().str(),
                Source = Entry["file"].text().str();
    Words Line;
    if (Entry["arguments"].present())
      Entry["arguments"].forEach(
          [&](Field Word) { Line.push_back(Word.text().str()); });
    else
      Line = splitShellWords(Entry["command"].text());
    Entry["command"].require(!Line.empty());
    if (!BadKey.empty())
      return makeError(Path + ": entry " +
                       Twine(Commands.size() + Skipped.size() + 1) + ": \"" +
                       BadKey + "\" is missing or wrong");
    if (std::optional<CompileCommand> C =
            CompileCommand::translate(Folder, Source, Line))
      Commands.push_back(std::move(*C));
    else
      Skipped.push_back(Source);
  }
  return Commands;
}

} // namespace irsummary

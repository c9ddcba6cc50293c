//===- JobRequest.cpp - What the tool asks of the plugin ------------------===//

#include "Model/JobRequest.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

using namespace llvm;

namespace irsummary {

// Paths and symbols need not be UTF-8, so they travel in hexadecimal.

static constexpr std::pair<StringLiteral, bool JobRequest::*> Flags[] = {
    {"before", &JobRequest::Before},
    {"after", &JobRequest::After},
    {"steps", &JobRequest::Steps},
    {"lift_optnone", &JobRequest::LiftOptNone},
    {"user_pipeline", &JobRequest::UserPipeline}};

std::string JobRequest::encode() const {
  json::Array Patterns;
  for (const std::string &Pattern : Functions)
    Patterns.push_back(toHex(Pattern));
  json::Object Fields{{"folder", toHex(Folder)},
                      {"level", static_cast<int>(Level)},
                      {"functions", std::move(Patterns)}};
  for (auto [Key, Field] : Flags)
    Fields[Key] = this->*Field;
  std::string Text;
  raw_string_ostream(Text) << json::Value(std::move(Fields));
  return Text;
}

Expected<JobRequest> JobRequest::decode(StringRef Text) {
  Expected<json::Value> Value = json::parse(Text);
  if (!Value)
    return Value.takeError();
  JobRequest R;
  int Level = 0;
  json::Path::Root Root(Variable);
  json::ObjectMapper Fields(*Value, Root);
  if (!Fields || !Fields.map("folder", R.Folder) ||
      !Fields.map("level", Level) || !Fields.map("functions", R.Functions) ||
      !all_of(Flags, [&](auto F) { return Fields.map(F.first, R.*F.second); }))
    return Root.getError();
  R.Folder = fromHex(R.Folder);
  R.Level = static_cast<Detail>(Level);
  for (std::string &Pattern : R.Functions)
    Pattern = fromHex(Pattern);
  return R;
}

} // namespace irsummary

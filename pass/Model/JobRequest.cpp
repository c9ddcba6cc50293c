//===- JobRequest.cpp - What the tool asks of the plugin ------------------===//

#include "Model/JobRequest.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

using namespace llvm;

namespace irsummary {

// Paths and symbols need not be UTF-8, so they travel in hexadecimal.

/// Each flag of \p R with its key.
template <typename Request> static auto flagsOf(Request &R) {
  return std::array{std::pair(StringLiteral("before"), &R.Before),
                    std::pair(StringLiteral("after"), &R.After),
                    std::pair(StringLiteral("steps"), &R.Steps),
                    std::pair(StringLiteral("times"), &R.Times),
                    std::pair(StringLiteral("structure"), &R.Level.Structure),
                    std::pair(StringLiteral("listing"), &R.Level.Listing),
                    std::pair(StringLiteral("source"), &R.Level.Source),
                    std::pair(StringLiteral("lift_optnone"), &R.LiftOptNone),
                    std::pair(StringLiteral("user_pipeline"), &R.UserPipeline),
                    std::pair(StringLiteral("experiment"), &R.HasExperiment)};
}

std::string JobRequest::encode() const {
  json::Array Patterns;
  for (const std::string &Pattern : Functions)
    Patterns.push_back(toHex(Pattern));
  json::Object Fields{{"folder", toHex(Folder)},
                      {"after_pass", toHex(AfterPass)},
                      {"functions", std::move(Patterns)}};
  for (auto [Key, Flag] : flagsOf(*this))
    Fields[Key] = *Flag;
  std::string Text;
  raw_string_ostream(Text) << json::Value(std::move(Fields));
  return Text;
}

Expected<JobRequest> JobRequest::decode(StringRef Text) {
  Expected<json::Value> Value = json::parse(Text);
  if (!Value)
    return Value.takeError();
  JobRequest R;
  json::Path::Root Root(Variable);
  json::ObjectMapper Fields(*Value, Root);
  if (!Fields || !Fields.map("folder", R.Folder) ||
      !Fields.map("after_pass", R.AfterPass) ||
      !Fields.map("functions", R.Functions) || !all_of(flagsOf(R), [&](auto F) {
        return Fields.map(F.first, *F.second);
      }))
    return Root.getError();
  R.Folder = fromHex(R.Folder);
  R.AfterPass = fromHex(R.AfterPass);
  for (std::string &Pattern : R.Functions)
    Pattern = fromHex(Pattern);
  return R;
}

} // namespace irsummary

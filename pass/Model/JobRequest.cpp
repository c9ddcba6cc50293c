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
                      {"root", toHex(Root)},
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
  json::Path::Root Path(Variable);
  json::ObjectMapper Fields(*Value, Path);
  if (!Fields || !Fields.map("folder", R.Folder) ||
      !Fields.map("root", R.Root) || !Fields.map("after_pass", R.AfterPass) ||
      !Fields.map("functions", R.Functions) || !all_of(flagsOf(R), [&](auto F) {
        return Fields.map(F.first, *F.second);
      }))
    return Path.getError();
  R.Folder = fromHex(R.Folder);
  R.Root = fromHex(R.Root);
  R.AfterPass = fromHex(R.AfterPass);
  for (std::string &Pattern : R.Functions)
    Pattern = fromHex(Pattern);
  return R;
}

std::string CrateUnit::setting() const {
  return Variable + ("=" + Name + " " + ID + " " +
                     (OnlyFinal ? "final " : "all ") + Module);
}

std::optional<CrateUnit> CrateUnit::fromEnvironment() {
  SmallVector<StringRef, 4> Parts;
  StringRef(std::getenv(Variable)).split(Parts, ' ', /*MaxSplit=*/3);
  if (Parts.size() != 4)
    return std::nullopt;
  return CrateUnit{Parts[0].str(), Parts[1].str(), Parts[2] == "final",
                   Parts[3].str()};
}

} // namespace irsummary

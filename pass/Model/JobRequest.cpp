//===- JobRequest.cpp - What the tool asks of the plugin ------------------===//

#include "Model/JobRequest.h"
#include "Model/Coder.h"

using namespace llvm;

namespace irsummary {

template <typename C> void fields(C &On, JobRequest &R) {
  On(R.Folder, R.Root, R.Before, R.After, R.Steps, R.Times, R.Level.Structure,
     R.Level.Listing, R.Level.Source, R.Functions, R.AfterPass, R.LiftOptNone,
     R.UserPipeline, R.HasExperiment);
}

std::string JobRequest::encode() const { return encodeValue(*this); }

Expected<JobRequest> JobRequest::decode(StringRef Text) {
  return decodeValue<JobRequest>(Text);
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

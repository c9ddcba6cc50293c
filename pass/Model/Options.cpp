//===- Options.cpp - The options of the passes and the tool ---------------===//

#include "Model/Options.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace irsummary {

template <auto Field> static Error setText(Options &O, StringRef Value) {
  O.*Field = Value.str();
  return Error::success();
}

template <auto Field> static Error addText(Options &O, StringRef Value) {
  (O.*Field).push_back(Value.str());
  return Error::success();
}

template <auto Field> static Error setFlag(Options &O, StringRef) {
  O.*Field = true;
  return Error::success();
}

template <auto Field> static Error setNumber(Options &O, StringRef Value) {
  unsigned N = 0;
  if (Value.getAsInteger(10, N))
    return makeError("expected a whole number, 0 or more");
  O.*Field = N;
  return Error::success();
}

/// Sets \p Field to the position of \p Value among \p Choices.
template <typename T>
static Error choose(T &Field, StringRef Value, ArrayRef<StringRef> Choices) {
  const auto *It = find(Choices, Value);
  if (It == Choices.end())
    return makeError("valid values: " + join(Choices, ", "));
  Field = static_cast<T>(It - Choices.begin());
  return Error::success();
}

template <FormatInfo::Reach Here>
static Error setFormat(Options &O, StringRef Value) {
  SmallVector<StringRef> Names;
  for (const FormatInfo &Info : AllFormats)
    if (Info.OfferedIn <= Here) {
      Names.push_back(Info.Name);
      if (Info.Name == Value)
        O.As = Info.Value;
    }
  size_t Unused = 0;
  return choose(Unused, Value, Names);
}

static Error setSort(Options &O, StringRef Value) {
  return Measure::parse(Value).moveInto(O.Sort);
}

static Error setGrouping(Options &O, StringRef Value) {
  return choose(O.By, Value, {"function", "template", "file", "opcode"});
}

static Error setStage(Options &O, StringRef Value) {
  return choose(O.LinkStage.emplace(), Value, {"compile", "link"});
}

constexpr unsigned Wrappers = DiffPassPlace | TracePassPlace;
constexpr unsigned AnyPass = SummaryPassPlace | Wrappers;
constexpr unsigned Views = ShowPlace | TopPlace | DiffPlace | TracePlace;
constexpr unsigned Readers = Views | CheckPlace | GraphPlace;

static constexpr OptionInfo AllOptions[] = {
    {"format", "FORMAT", AnyPass, "text or json",
     setFormat<FormatInfo::Everywhere>},
    {"format", "FORMAT", CheckPlace, "text, json, markdown or csv",
     setFormat<FormatInfo::Tool>},
    {"format", "FORMAT", Views, "text, json, markdown, csv or html",
     setFormat<FormatInfo::Views>},
    {"output", "FILE", AnyPass | Readers, "write to FILE (also -o)",
     setText<&Options::Output>},
    {"output", "DIR", RecordPlace, "keep the records in DIR (also -o)",
     setText<&Options::Output>},
    {"function", "NAME", AnyPass | Readers,
     "only functions with this name or glob; repeatable",
     addText<&Options::Functions>},
    {"module", "FILE", GraphPlace, "of namesakes, the one from this source",
     setText<&Options::Module>},
    {"label", "LABEL", AnyPass | Readers, "only saved records with this label",
     setText<&Options::Label>},
    {"brief", "", SummaryPassPlace | ShowPlace,
     "a table row per function; with json, a compact baseline",
     setFlag<&Options::Brief>},
    {"sort", "METRIC", AnyPass | Views,
     "rank by this metric or opcode (instructions)", setSort},
    {"limit", "N", AnyPass | Views, "show N rows (20); 0 for all",
     setNumber<&Options::Limit>},
    {"limit", "N", GraphPlace, "fold loops beyond N boxes (60); 0 for never",
     setNumber<&Options::Limit>},
    {"timeout", "SECONDS", Views | GraphPlace,
     "stop Graphviz after this long (20)", setNumber<&Options::Timeout>},
    {"lift-optnone", "", Wrappers | DiffPlace | TracePlace,
     "let the pipeline optimise -O0 code", setFlag<&Options::LiftOptNone>},
    {"root", "DIR", HostPlace, "name modules by their path from DIR",
     setText<&Options::Root>},
    {"by", "GROUP", TopPlace, "function, template, file or opcode",
     setGrouping},
    {"passes", "PIPELINE", DiffPlace | TracePlace,
     "run this pipeline, written as for opt", setText<&Options::Passes>},
    {"old", "FLAGS", DiffPlace, "compiler flags for the old side (-O0)",
     setText<&Options::OldFlags>},
    {"new", "FLAGS", DiffPlace, "compiler flags for the new side (-O2)",
     setText<&Options::NewFlags>},
    {"stage", "STAGE", Readers, "of an LTO build: compile or link (link)",
     setStage},
    {"rule", "RULE", CheckPlace, "such as 'calls <= old'; repeatable",
     addText<&Options::Rules>},
    {"rules", "FILE", CheckPlace, "a function glob and a rule on each line",
     addText<&Options::RuleFiles>},
    {"trace", "", RecordPlace, "record what each pass did, too",
     setFlag<&Options::Trace>},
    {"jobs", "N", Readers, "use N threads (all cores; also -j)",
     setNumber<&Options::Jobs>},
};

std::vector<OptionInfo> optionsOf(unsigned Where) {
  std::vector<OptionInfo> Result;
  copy_if(AllOptions, std::back_inserter(Result),
          [&](const OptionInfo &Info) { return Info.Places & Where; });
  return Result;
}

size_t Options::rowLimit() const {
  unsigned Rows = Limit.value_or(infoOf(As).DefaultRows);
  return Rows ? Rows : SIZE_MAX;
}

Error Options::set(StringRef Name, std::optional<StringRef> Value,
                   unsigned Where) {
  std::vector<std::string> Valid;
  for (const OptionInfo &Info : optionsOf(Where)) {
    bool IsFlag = Info.ValueName.empty();
    Valid.push_back((Info.Name + (IsFlag ? "" : "=")).str());
    if (Info.Name != Name)
      continue;
    StringRef Text = Value.value_or("");
    if (IsFlag && Value)
      return makeError("option '" + Name + "' takes no value");
    if (!IsFlag && Text.empty())
      return makeError("option '" + Name + "' needs a value: " + Name + "=" +
                       Info.ValueName);
    if (Error E = Info.Set(*this, Text))
      return makeError("bad value '" + Text + "' for option '" + Name +
                       "': " + toString(std::move(E)));
    return Error::success();
  }
  return makeError("unknown option '" + Name +
                   "'; valid options: " + join(Valid, ", "));
}

Expected<Options> Options::parse(StringRef Text, unsigned Where) {
  Options Result;
  for (StringRef Item : split(Text, ';')) {
    auto [Name, Value] = Item.split('=');
    if (Item.trim().empty())
      continue;
    if (Error E = Result.set(Name.trim(),
                             Item.contains('=') ? std::optional(Value.trim())
                                                : std::nullopt,
                             Where))
      return E;
  }
  return Result;
}

} // namespace irsummary

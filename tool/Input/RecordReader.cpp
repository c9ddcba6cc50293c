//===- RecordReader.cpp - From a line of JSON to a value ------------------===//

#include "Input/RecordReader.h"
#include "Input/Contents.h"
#include "Input/RecordFields.h"
#include "Support/Text.h"
#include "llvm/ADT/Hashing.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

namespace irsummary {

static_assert(RecordReader::Padding >= simdjson::SIMDJSON_PADDING);

bool looksLikeRecords(StringRef Text) {
  StringRef First = Text.ltrim().split('\n').first;
  return startsWith(First, "{") && First.contains("\"schema\"");
}

struct RecordReader::State {
  explicit State(const WantedDetail &Wanted) : Wanted(Wanted) {}

  Error read(StringRef Line, bool IsShortened, std::vector<Record> &Records);
  void addOrigin(Members &R, StringRef Kind, unsigned Schema,
                 std::vector<Record> &Records);
  std::optional<FunctionRecord> readFunctionRecord(Members &R, unsigned Schema,
                                                   bool IsShortened);

  const WantedDetail &Wanted;
  simdjson::dom::parser JSON;
  Origin Last; ///< The last that was added to the records.
  TextBuffer Packed;
  /// Set if a shortened line turns out to need its structure.
  bool NeedsWholeLine = false;
};

RecordReader::RecordReader(const WantedDetail &Wanted)
    : Own(std::make_unique<State>(Wanted)) {}
RecordReader::~RecordReader() = default;

void RecordReader::State::addOrigin(Members &R, StringRef Kind, unsigned Schema,
                                    std::vector<Record> &Records) {
  StringRef Module = Kind == "build" ? "" : R["module"].text(),
            Variant = R["variant"].textIfAny(), Label = R["label"].textIfAny();
  unsigned Ordinal = R["probe"].numberOr(1);
  auto LTOStage = R["stage"].choice<Stage>(StageNames);
  if (!Records.empty() && Kind != "module" && Module == Last.Module &&
      Variant == Last.Variant && Label == Last.Label &&
      Ordinal == Last.Ordinal && LTOStage == Last.LTOStage &&
      Schema == Last.Schema)
    return;
  Last = {unquoted(Module), unquoted(Variant), unquoted(Label),
          Ordinal,          LTOStage,          Schema};
  if (Kind == "module") {
    for (auto [Key, Setting] : AllSettings)
      Last.Settings.*Setting = R[Key].nameIfAny();
    Last.Crate = R["crate"].nameIfAny();
  }
  Records.emplace_back(Last);
}

std::optional<FunctionRecord>
RecordReader::State::readFunctionRecord(Members &R, unsigned Schema,
                                        bool IsShortened) {
  Summary S;
  S.Name = R["name"].name();
  S.Schema = Schema;
  std::optional<Detail> Level = Wanted.levelOf(S.Name);
  if (IsShortened && Level && Level->Structure)
    return std::nullopt;
  readFunction(R, Level.value_or(Wanted.Level.forComparing()), S);

  FunctionRecord F{{}, {}, hash_value(StringRef(S.Name)), R["again"].flag()};
  if (Level) {
    Packed.clear();
    packSummary(S, Packed);
    F.Function = sharedPool().add(Packed.str());
  } else {
    F.Omitted.add(S.Name, S.Link, S);
  }
  return F;
}

Error RecordReader::State::read(StringRef Line, bool IsShortened,
                                std::vector<Record> &Records) {
  Field::Value Root;
  if (simdjson::error_code Code =
          JSON.parse(Line.data(), Line.size(), /*realloc_if_needed=*/false)
              .get(Root))
    return makeError(
        Code == simdjson::DEPTH_ERROR  ? "not a record: nested too deeply"
        : Code == simdjson::UTF8_ERROR ? "not a record: the line is not UTF-8"
        : Code == simdjson::MEMALLOC   ? "out of memory"
                                       : "not a whole record on one line");

  StringRef BadKey;
  Members R(Field(Root, "schema", BadKey));
  unsigned Schema = R["schema"].number();
  if (BadKey.empty() && (Schema < 1 || Schema > SchemaVersion))
    return makeError("unknown record schema " + Twine(Schema) +
                     "; this ir-summary reads schemas up to " +
                     Twine(SchemaVersion));

  StringRef Kind = R["kind"].text();
  auto Add = [&](auto Content) {
    addOrigin(R, Kind, Schema, Records);
    if (BadKey.empty())
      Records.emplace_back(std::move(Content));
  };
  if (Kind == "function") {
    std::optional<FunctionRecord> F =
        readFunctionRecord(R, Schema, IsShortened);
    NeedsWholeLine = !F;
    if (F)
      Add(*F);
  } else if (Kind == "step") {
    Wanted.Steps ? Add(readStep(R, Schema)) : Add(UnwantedStep());
  } else if (Kind == "change") {
    Add(readChange(R, Schema));
  } else if (Kind == "pipeline") {
    Add(readTotals(R, Schema));
  } else if (Kind == "time") {
    Add(PassTime{printable(R["pass"].name()), R["name"].nameIfAny(),
                 R["nanoseconds"].number(0, int64_t(1) << 50),
                 R["run_count"].numberOr(0), R["instructions"].numberOr(0)});
  } else if (Kind == "declined") {
    Add(Decline{printable(R["pass"].name()), R["name"].name(),
                printable(R["text"].name()), R["before_run"].numberOr(0)});
  } else if (Kind == "running") {
    Add(RunningPass{printable(R["pass"].name()), R["name"].nameIfAny()});
  } else if (Kind == "linked") {
    Add(LinkedRecord{readNames(R["names"])});
  } else if (Kind == "build") {
    Add(BuildRecord{
        R["status"].choice<BuildRecord::StatusType>(BuildStatusNames),
        R["root"].nameIfAny()});
  } else if (Kind == "module" || Kind == "end") {
    Add(BoundaryRecord{R["holds"].choice<RecordGroup>(RecordGroupNames),
                       Kind == "module"});
  }
  if (!BadKey.empty())
    return makeError("bad record: \"" + BadKey + "\" is missing or wrong");
  return Error::success();
}

/// The offset of the "structure" key, which we write last. Returns npos for a
/// short line, one that another program wrote, or a truncated one that runs on
/// into the next.
static size_t findStructure(StringRef Line) {
  auto Find = [](StringRef Text, StringRef Part) {
    const void *At = memmem(Text.data(), Text.size(), Part.data(), Part.size());
    return At ? static_cast<const char *>(At) - Text.data() : StringRef::npos;
  };
  constexpr StringLiteral Start = "{\"schema\":";
  constexpr size_t WorthSkipping = 2000;
  size_t At = startsWith(Line, Start) && endsWith(Line, "]}}") &&
                      Line.size() > WorthSkipping
                  ? Find(Line, ",\"structure\":{")
                  : StringRef::npos;
  return At == StringRef::npos ||
                 Find(Line.substr(At), Start) == StringRef::npos
             ? At
             : StringRef::npos;
}

Error RecordReader::read(MutableArrayRef<char> Line,
                         std::vector<Record> &Records) {
  // The structure is most of a record, so try without it unless all need
  // theirs.
  StringRef Text(Line.data(), Line.size());
  if (!Own->Wanted.Level.Structure || !Own->Wanted.Filter.empty())
    if (size_t At = findStructure(Text); At != StringRef::npos) {
      SaveAndRestore<char> Closed(Line[At], '}');
      Error E =
          Own->read(Text.take_front(At + 1), /*IsShortened=*/true, Records);
      if (!std::exchange(Own->NeedsWholeLine, false) || E)
        return E;
    }
  return Own->read(Text, /*IsShortened=*/false, Records);
}

} // namespace irsummary

//===- Groups.cpp - Functions rolled up by template, file or opcode -------===//

#include "Views/Groups.h"
#include "Report/RecordLine.h"
#include "Support/Symbols.h"
#include "Support/Text.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace irsummary {

using Functions = ArrayRef<FunctionRef>;

static std::string templateOrName(StringRef Symbol) {
  std::string Template = templateName(Symbol);
  return Template.empty() ? displayName(Symbol) : Template;
}

static void byTemplate(Functions All, Grouping::Adder Add) {
  for (FunctionRef F : All)
    Add(F, templateOrName(F.name()), "", F.counts());
}

static void byFile(Functions All, Grouping::Adder Add) {
  StringMap<SmallPtrSet<const Origin *, 2>> Namesakes;
  for (FunctionRef F : All)
    Namesakes[F.From->Module].insert(F.From);
  for (FunctionRef F : All) {
    bool Alone = Namesakes[F.From->Module].size() == 1;
    Add(F, Alone ? F.From->displayName() : fullName(*F.From), "", F.counts());
  }
}

/// Empty if \p F is not Rust. rustc names a codegen unit "crate.hash-cgu.0".
static StringRef crateOf(FunctionRef F) {
  if (!F.From->Crate.empty())
    return F.From->Crate;
  return startsWith(F.From->Settings.Compiler, "rustc")
             ? StringRef(F.From->Module).split('.').first
             : "";
}

static void byCrate(Functions All, Grouping::Adder Add) {
  for (FunctionRef F : All)
    Add(F, crateOf(F).empty() ? "(not Rust)" : crateOf(F), "", F.counts());
}

/// Counts \p N of the instructions of \p F under a group.
static void addSome(Grouping::Adder Add, FunctionRef F, int64_t N,
                    StringRef Name, StringRef File = "") {
  Counts Share;
  Share.Schema = F.From->Schema;
  Share.Instructions = N;
  if (N > 0)
    Add(F, Name, File, Share);
}

static void byOpcode(Functions All, Grouping::Adder Add) {
  for (FunctionRef F : All) {
    OpcodeCounts Opcodes = F.counts().Opcodes;
    for (const OpcodeCount &Op : Opcodes)
      addSome(Add, F, Op.Count, Op.Name);
  }
}

static ArrayRef<SourceMap::LineCount> linesOf(const Summary &S) {
  if (!S.Source)
    return {};
  return S.Source->Lines;
}

template <bool WithLine>
static void bySource(Functions All, Grouping::Adder Add) {
  for (FunctionRef F : All) {
    Summary S = F.unpack();
    int64_t Rest = S.Instructions;
    for (const SourceMap::LineCount &L : linesOf(S))
      if (L.File && (L.Line || !WithLine)) {
        const std::string &File = S.Source->Files[L.File].Name;
        addSome(Add, F, L.Instructions,
                WithLine ? File + ":" + utostr(L.Line) : File);
        Rest -= L.Instructions;
      }
    addSome(Add, F, Rest, NoLocation);
  }
}

/// What the instantiations and overloads of an inlined function share.
static std::string inlinedName(StringRef Symbol) {
  for (std::string Name : {templateName(Symbol), qualifiedName(Symbol)})
    if (!Name.empty())
      return Name;
  // Line tables have only a bare name, with any template arguments.
  size_t Arguments = startsWith(Symbol, "operator") ? 0 : Symbol.find('<');
  return Arguments ? Symbol.take_front(Arguments).str() : Symbol.str();
}

static void byInlined(Functions All, Grouping::Adder Add) {
  StringMap<std::string> Names;
  for (FunctionRef F : All) {
    Summary S = F.unpack();
    int64_t Own = 0;
    for (const SourceMap::LineCount &L : linesOf(S))
      Own += L.Instructions;
    addSome(Add, F, S.Instructions - Own, NoLocation);
    if (!S.Source)
      continue;
    for (const SourceMap::Inlined &Entry : S.Source->Inlinees) {
      if (!Entry.Instructions)
        continue;
      auto [Name, IsNew] = Names.try_emplace(Entry.Symbol);
      if (IsNew)
        Name->second = inlinedName(Entry.Symbol);
      addSome(Add, F, Entry.Instructions, Name->second,
              S.Source->fileOf(Entry.At));
      Own -= Entry.Instructions;
    }
    addSome(Add, F, Own, "(not inlined)");
  }
}

static constexpr RowKind partOf(StringRef Noun, bool HasFiles = false) {
  return {Noun, StringLiteral("functions"), /*HoldsWholeFunctions=*/false,
          HasFiles};
}

static constexpr Grouping AllGroupings[] = {
    {{"template", "copies"},
     byTemplate,
     /*NeedsSource=*/false,
     /*NamesPaths=*/false,
     /*ListsCrates=*/true},
    {{"crate", "functions"}, byCrate},
    {{"file", "functions"}, byFile, /*NeedsSource=*/false, /*NamesPaths=*/true},
    {partOf("opcode"), byOpcode},
    {partOf("inlined", /*HasFiles=*/true), byInlined, /*NeedsSource=*/true},
    {partOf("line"), bySource<true>, /*NeedsSource=*/true, /*NamesPaths=*/true},
    {partOf("source-file"), bySource<false>, /*NeedsSource=*/true,
     /*NamesPaths=*/true}};

Error Grouping::checkRanking(const Measure &By) const {
  if (Kind.HoldsWholeFunctions || By.key() == Measure().key())
    return Error::success();
  return makeError("--by=" + Kind.Noun +
                   " ranks by instructions; leave out --sort");
}

void addGroupingOption(OptionTable &Table, const Grouping *&How) {
  std::vector<std::pair<StringRef, const Grouping *>> Choices = {
      {"function", nullptr}};
  for (const Grouping &G : AllGroupings)
    Choices.emplace_back(G.Kind.Noun, &G);
  Table.addChoice("by", "GROUP",
                  join(make_first_range(drop_begin(Choices)), "|"), How,
                  Choices);
}

std::vector<Group> groupFunctions(Functions All, const Grouping &How,
                                  const Measure &By) {
  struct Growing : Group {
    FunctionRef Last;
  };
  StringMap<Growing> Groups;
  SmallString<256> Key;
  How.Distribute(All, [&](FunctionRef F, StringRef Name, StringRef File,
                          const Counts &Share) {
    Key.assign({Name, StringRef("", 1), File});
    Growing &G = Groups[Key];
    if (!G.Last) {
      G.Name = printable(Name);
      G.File = printable(File);
      G.Remark = sys::path::filename(G.File).str();
    }
    G.Functions += std::exchange(G.Last, F).identity() != F.identity();
    G.Total += Share;
    if (StringRef Crate = How.ListsCrates ? crateOf(F) : "";
        !Crate.empty() && !is_contained(G.Crates, Crate))
      G.Crates.push_back(printable(Crate));
  });
  std::vector<Group> Result;
  Result.reserve(Groups.size());
  for (auto &Entry : Groups) {
    Group &G = Result.emplace_back(std::move(Entry.second));
    llvm::sort(G.Crates);
    // Each program has a main, which is no generic.
    if (G.Crates.size() < 2 || G.Name == "main")
      G.Crates.clear();
    else
      G.Remark = "in " + plural(G.Crates.size(), "crate") + ": " +
                 listSome(G.Crates, 3);
  }
  llvm::sort(Result, [&](const Group &X, const Group &Y) {
    int64_t SizeX = By.of(X.Total), SizeY = By.of(Y.Total);
    return std::tie(SizeY, X.Name, X.File) < std::tie(SizeX, Y.Name, Y.File);
  });
  return Result;
}

Table groupTable(StringRef Title, const Build &B, const Grouping &How,
                 const Measure &By, ArrayRef<Group> Ranked, size_t Rows) {
  ArrayRef<Group> Shown = Ranked.take_front(Rows);
  Group Rest;
  for (const Group &G : Ranked.drop_front(Shown.size())) {
    Rest.Functions += G.Functions;
    Rest.Total += G.Total;
  }
  return sizeTable(Title, B, By, How.Kind, Shown, Ranked.size() - Shown.size(),
                   Rest);
}

void writeRecord(raw_ostream &OS, const Group &G, const Grouping &How) {
  RecordLine R(OS, "group", G.Total.Schema);
  R.attribute("by", How.Kind.Noun);
  R.attribute("name", StringRef(G.Name));
  R.nameIfAny("file", G.File);
  if (!G.Crates.empty())
    R.names("crates", G.Crates);
  R.attribute("functions", G.Functions);
  R.metrics("metrics", &G.Total);
  R.opcodes("opcodes", G.Total.Opcodes);
}

} // namespace irsummary

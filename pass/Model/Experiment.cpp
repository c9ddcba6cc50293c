//===- Experiment.cpp - Running part of a pipeline on part of a module ----===//

#include "Model/Experiment.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

using namespace llvm;

namespace irsummary {

namespace {

/// Writes values to a JSON array, or reads them back, so that each type lists
/// its fields once. Symbols need not be UTF-8, so text travels in hexadecimal.
template <bool Reading> class Coder {
public:
  json::Array Items;
  size_t Next = 0;

  template <typename... Ts> void operator()(Ts &...Values) {
    (code(Values), ...);
  }
  bool hasRunOut() const { return Next > Items.size(); }

private:
  const json::Value &take() {
    static const json::Value Nothing = nullptr;
    return Next++ < Items.size() ? Items[Next - 1] : Nothing;
  }
  template <typename T> void code(T &Number) {
    if constexpr (!Reading)
      Items.push_back(static_cast<int64_t>(Number));
    else if (auto N = take().getAsInteger())
      Number = static_cast<T>(*N);
  }
  void code(std::string &Text) {
    if constexpr (!Reading)
      Items.push_back(toHex(Text));
    else if (auto Hex = take().getAsString())
      tryGetFromHex(*Hex, Text);
  }
  template <typename T> void code(std::vector<T> &List) {
    size_t Size = List.size();
    code(Size);
    List.resize(Reading ? std::min(Size, Items.size()) : Size);
    for (T &Item : List)
      code(Item);
  }
  template <typename T> void code(std::optional<T> &Value) {
    bool IsThere = Value.has_value();
    code(IsThere);
    if (IsThere)
      code(Value ? *Value : Value.emplace());
  }
  template <typename T> void code(std::map<std::string, T> &Map) {
    std::vector<std::string> Keys;
    append_range(Keys, make_first_range(Map));
    code(Keys);
    for (const std::string &Key : Keys)
      code(Map[Key]);
  }

  void code(Slice &S) {
    (*this)(S.Roots, S.Depth, S.WithCallers, S.Inlined, S.Vanishing);
  }
  void code(Experiment &E) {
    (*this)(E.Part, E.From, E.To, E.FromIn, E.LastTurn, E.Keep, E.ListsPasses);
  }
  void code(PassList::Pass &P) { (*this)(P.Name, P.Class, P.RunsOn, P.Walk); }
  void code(PassList::Turn &T) { (*this)(T.Functions, T.First, T.Last); }
  void code(PassList &L) { (*this)(L.Passes, L.Turns); }
};

} // namespace

template <typename T> static std::string encodeValue(T Value) {
  Coder</*Reading=*/false> Out;
  Out(Value);
  std::string Text;
  raw_string_ostream(Text) << json::Value(std::move(Out.Items));
  return Text;
}

template <typename T> static Expected<T> decodeValue(StringRef Text) {
  Expected<json::Value> Parsed = json::parse(Text);
  if (!Parsed)
    return Parsed.takeError();
  Coder</*Reading=*/true> In;
  if (json::Array *Items = Parsed->getAsArray())
    In.Items = std::move(*Items);
  T Value;
  In(Value);
  if (In.hasRunOut())
    return makeError("the tool and the plugin are of different releases");
  return Value;
}

std::string Experiment::encode() const { return encodeValue(*this); }
std::string PassList::encode() const { return encodeValue(*this); }

Expected<Experiment> Experiment::decode(StringRef Text) {
  return decodeValue<Experiment>(Text);
}
Expected<PassList> PassList::decode(StringRef Text) {
  return decodeValue<PassList>(Text);
}

} // namespace irsummary

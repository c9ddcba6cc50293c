//===- Coder.h - Messages between the tool and the plugin -------*- C++ -*-===//
//
// Unlike a Wire, this works between two programs and through the environment.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_MODEL_CODER_H
#define IRSUMMARY_MODEL_CODER_H

#include "Support/LLVM.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"
#include <map>
#include <optional>

namespace irsummary {

/// Writes values to a JSON array, or reads them back, so that each type lists
/// its fields once, in `fields(Coder &, T &)`. Symbols need not be UTF-8, so
/// text travels in hexadecimal.
template <bool Reading> class Coder {
public:
  llvm::json::Array Items;
  size_t Next = 0;

  template <typename... Ts> void operator()(Ts &...Values) {
    (code(Values), ...);
  }
  bool hasRunOut() const { return Next > Items.size(); }

private:
  const llvm::json::Value &take() {
    static const llvm::json::Value Nothing = nullptr;
    return Next++ < Items.size() ? Items[Next - 1] : Nothing;
  }
  template <typename T> void code(T &Value) {
    if constexpr (std::is_class_v<T>)
      fields(*this, Value);
    else if constexpr (!Reading)
      Items.push_back(static_cast<int64_t>(Value));
    else if (auto N = take().getAsInteger())
      Value = static_cast<T>(*N);
  }
  void code(std::string &Text) {
    if constexpr (!Reading)
      Items.push_back(llvm::toHex(Text));
    else if (auto Hex = take().getAsString())
      llvm::tryGetFromHex(*Hex, Text);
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
    llvm::append_range(Keys, llvm::make_first_range(Map));
    code(Keys);
    for (const std::string &Key : Keys)
      code(Map[Key]);
  }
};

template <typename T> std::string encodeValue(T Value) {
  Coder</*Reading=*/false> Out;
  Out(Value);
  std::string Text;
  llvm::raw_string_ostream(Text) << llvm::json::Value(std::move(Out.Items));
  return Text;
}

template <typename T> Expected<T> decodeValue(StringRef Text) {
  Expected<llvm::json::Value> Parsed = llvm::json::parse(Text);
  if (!Parsed)
    return Parsed.takeError();
  Coder</*Reading=*/true> In;
  if (llvm::json::Array *Items = Parsed->getAsArray())
    In.Items = std::move(*Items);
  T Value;
  In(Value);
  if (In.hasRunOut())
    return makeError("the tool and the plugin are of different releases");
  return Value;
}

} // namespace irsummary

#endif // IRSUMMARY_MODEL_CODER_H

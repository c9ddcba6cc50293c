//===- Field.h - A value within a record ------------------------*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_INPUT_FIELD_H
#define IRSUMMARY_TOOL_INPUT_FIELD_H

#include "Model/Structure.h"
#include "llvm/ADT/StringExtras.h"
#include <cmath>
#include <optional>
#include <simdjson.h>

namespace irsummary {

/// Undoes the quoting of a name that is not UTF-8.
inline std::string unquoted(StringRef Name) {
  if (Name.size() < 2 || Name.front() != '"' || Name.back() != '"')
    return Name.str();
  std::string Result;
  for (Name = Name.drop_front().drop_back(); !Name.empty();) {
    uint8_t Byte = Name.front();
    bool IsHex = Byte == '\\' && Name.size() > 2 &&
                 llvm::tryGetHexFromNibbles(Name[1], Name[2], Byte);
    Result += static_cast<char>(Byte);
    Name = Name.drop_front(IsHex ? 3 : startsWith(Name, "\\\\") ? 2 : 1);
  }
  return Result;
}

/// A value within a record. A wrong or missing one reads as empty and is
/// remembered, so that a record is checked once, at its end.
class Field {
public:
  using Value = simdjson::dom::element;

  Field(std::optional<Value> V, StringRef Key, StringRef &BadKey)
      : V(V), Key(Key), BadKey(BadKey) {}

  bool present() const { return V && !V->is_null(); }
  void require(bool Holds) const {
    if (!Holds && BadKey.empty())
      BadKey = Key;
  }

  Field operator[](StringRef Member) const {
    std::optional<Value> Found;
    forEachMember([&](StringRef Name, Field F) {
      if (Name == Member)
        Found = F.V;
    });
    return {Found, Member, BadKey};
  }
  /// Takes time linear in \p Index.
  Field at(size_t Index) const {
    Value Item;
    return {V && !V->at(Index).get(Item) ? std::optional(Item) : std::nullopt,
            Key, BadKey};
  }
  size_t size() const {
    size_t Size = 0;
    forEach([&](Field) { ++Size; });
    return Size;
  }
  template <typename Fn> void forEach(Fn Visit) const {
    if (simdjson::dom::array Items; get(Items))
      for (Value Item : Items)
        Visit(Field(Item, Key, BadKey));
  }
  template <typename Fn> void forEachMember(Fn Visit) const {
    if (simdjson::dom::object Object; get(Object))
      for (auto [Name, Member] : Object)
        Visit(StringRef(Name.data(), Name.size()),
              Field(Member, {Name.data(), Name.size()}, BadKey));
  }

  int64_t number(int64_t Least = 0, int64_t Most = INT32_MAX) const {
    int64_t N = 0;
    if (LLVM_UNLIKELY(!V || V->get(N)))
      N = wholeReal();
    bool Fits = N >= Least && N <= Most;
    require(Fits);
    return Fits ? N : 0;
  }
  unsigned numberOr(unsigned Default) const {
    return present() ? number() : Default;
  }
  unsigned line() const { return number(0, UINT32_MAX); }
  unsigned index(size_t Size) const { return number(0, int64_t(Size) - 1); }
  unsigned indexIfAny(size_t Size) const {
    return present() ? index(Size) : NoIndex;
  }
  bool flag() const {
    bool IsSet = false;
    return V && !V->get(IsSet) && IsSet;
  }

  StringRef text() const {
    std::string_view Text;
    return get(Text) ? StringRef(Text.data(), Text.size()) : "";
  }
  StringRef textIfAny() const { return present() ? text() : ""; }
  std::string name() const { return unquoted(text()); }
  std::string nameIfAny() const { return present() ? name() : ""; }
  /// The place of the text among \p Names; 0 if there is no text.
  template <typename T> T choice(ArrayRef<llvm::StringLiteral> Names) const {
    size_t At = present() ? llvm::find(Names, text()) - Names.begin() : 0;
    require(At < Names.size());
    return static_cast<T>(At % Names.size());
  }

private:
  friend class Members;

  /// pandas writes 3 as 3.0 in a column that has gaps.
  LLVM_ATTRIBUTE_NOINLINE int64_t wholeReal() const {
    double Real = 0;
    require(get(Real) && Real == std::trunc(Real));
    return static_cast<int64_t>(std::clamp(Real, -1e18, 1e18));
  }

  template <typename T> bool get(T &Result) const {
    bool IsRight = V && !V->get(Result);
    require(IsRight);
    return IsRight;
  }

  std::optional<Value> V;
  StringRef Key;
  StringRef &BadKey;
};

/// An object in which many keys are looked up. That is quickest in the order in
/// which they were written.
class Members {
public:
  [[gnu::flatten]] explicit Members(Field F) : BadKey(F.BadKey) {
    if (simdjson::dom::object Object; F.get(Object))
      for (auto It = Object.begin(), End = Object.end(); It != End; ++It) {
        All.push_back(It);
        Present |= bitOf(keyAt(It));
      }
  }

  LLVM_ATTRIBUTE_ALWAYS_INLINE Field operator[](StringRef Key) {
    for (size_t Left = Present & bitOf(Key) ? All.size() : 0; Left; --Left) {
      Next = Next == All.size() ? 0 : Next;
      if (const Iterator &It = All[Next++]; keyAt(It) == Key)
        return {It.value(), Key, BadKey};
    }
    return {std::nullopt, Key, BadKey};
  }

private:
  using Iterator = simdjson::dom::object::iterator;

  [[gnu::flatten]] LLVM_ATTRIBUTE_ALWAYS_INLINE static StringRef
  keyAt(const Iterator &It) {
    return {It.key_c_str(), It.key_length()};
  }
  static uint64_t bitOf(StringRef Key) {
    return uint64_t(1) << (Key.empty() ? 0
                                       : (Key.size() * 11 + Key.front()) % 64);
  }

  SmallVector<Iterator, 32> All;
  uint64_t Present = 0; ///< Rules out most keys that are not there.
  size_t Next = 0;
  StringRef &BadKey;
};

} // namespace irsummary

#endif // IRSUMMARY_TOOL_INPUT_FIELD_H

//===- Field.h - A value within a record ------------------------*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_INPUT_FIELD_H
#define IRSUMMARY_TOOL_INPUT_FIELD_H

#include "Model/Structure.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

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
  Field(const llvm::json::Value *V, StringRef Key, StringRef &BadKey)
      : V(V), Key(Key), BadKey(BadKey) {}

  bool present() const { return V && V->kind() != llvm::json::Value::Null; }
  void require(bool Holds) const {
    if (!Holds && BadKey.empty())
      BadKey = Key;
  }

  Field operator[](StringRef Member) const {
    const llvm::json::Object *O = object();
    return {O ? O->get(Member) : nullptr, Member, BadKey};
  }
  Field at(size_t Index) const {
    const llvm::json::Array *A = V ? V->getAsArray() : nullptr;
    return {A && Index < A->size() ? &(*A)[Index] : nullptr, Key, BadKey};
  }
  size_t size() const {
    require(V && V->getAsArray());
    return V && V->getAsArray() ? V->getAsArray()->size() : 0;
  }
  template <typename Fn> void forEach(Fn Visit) const {
    for (size_t I = 0, E = size(); I != E; ++I)
      Visit(at(I));
  }
  template <typename Fn> void forEachMember(Fn Visit) const {
    if (const llvm::json::Object *O = object())
      for (const auto &Member : *O)
        Visit(StringRef(Member.first), Field(&Member.second, Key, BadKey));
  }

  int64_t number(int64_t Least = 0, int64_t Most = INT32_MAX) const {
    bool Valid = V && V->getAsInteger();
    int64_t N = Valid ? *V->getAsInteger() : 0;
    Valid &= N >= Least && N <= Most;
    require(Valid);
    return Valid ? N : 0;
  }
  unsigned numberOr(unsigned Default) const {
    return present() ? number() : Default;
  }
  unsigned line() const { return number(0, UINT32_MAX); }
  unsigned index(size_t Size) const { return number(0, int64_t(Size) - 1); }
  unsigned indexIfAny(size_t Size) const {
    return present() ? index(Size) : NoIndex;
  }
  bool flag() const { return V && *V == true; }
  StringRef text() const {
    bool Valid = V && V->kind() == llvm::json::Value::String;
    require(Valid);
    return Valid ? *V->getAsString() : "";
  }
  std::string name() const { return unquoted(text()); }
  std::string nameIfAny() const { return present() ? name() : ""; }
  /// The place of the text among \p Names; 0 if there is no text.
  template <typename T> T choice(ArrayRef<llvm::StringLiteral> Names) const {
    size_t At = present() ? llvm::find(Names, text()) - Names.begin() : 0;
    require(At < Names.size());
    return static_cast<T>(At % Names.size());
  }

private:
  const llvm::json::Object *object() const {
    require(V && V->getAsObject());
    return V ? V->getAsObject() : nullptr;
  }

  const llvm::json::Value *V;
  StringRef Key;
  StringRef &BadKey;
};

} // namespace irsummary

#endif // IRSUMMARY_TOOL_INPUT_FIELD_H

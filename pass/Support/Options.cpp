//===- Options.cpp - Tables of named options ------------------------------===//

#include "Support/Options.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace irsummary {

Error OptionTable::assign(std::string &Field, StringRef Value) {
  Field = Value.str();
  return Error::success();
}

Error OptionTable::assign(std::vector<std::string> &Field, StringRef Value) {
  return assign(Field.emplace_back(), Value);
}

Error OptionTable::assign(unsigned &Field, StringRef Value) {
  if (Value.getAsInteger(10, Field))
    return makeError("expected a whole number, 0 or more");
  return Error::success();
}

void OptionTable::addFlag(StringRef Name, StringRef Help, bool &Field) {
  add({Name, "", Help.str(), [&Field](StringRef) {
         Field = true;
         return Error::success();
       }});
}

bool OptionTable::takesValue(StringRef Name) const {
  return any_of(Rows, [&](const Option &Row) {
    return Row.Name == Name && !Row.ValueName.empty();
  });
}

Error OptionTable::set(StringRef Name, std::optional<StringRef> Value) const {
  std::vector<std::string> Valid;
  for (const Option &Row : Rows) {
    bool IsFlag = Row.ValueName.empty();
    Valid.push_back((Row.Name + (IsFlag ? "" : "=")).str());
    if (Row.Name != Name)
      continue;
    StringRef Text = Value.value_or("");
    if (IsFlag && Value)
      return makeError("option '" + Name + "' takes no value");
    if (!IsFlag && Text.empty())
      return makeError("option '" + Name + "' needs a value: " + Name + "=" +
                       Row.ValueName);
    if (Error E = Row.Set(Text))
      return makeError("bad value '" + Text + "' for option '" + Name +
                       "': " + toString(std::move(E)));
    return Error::success();
  }
  return makeError("unknown option '" + Name +
                   "'; valid options: " + join(Valid, ", "));
}

Error OptionTable::parse(StringRef Text) const {
  for (StringRef Item : split(Text, ';')) {
    if (Item.trim().empty())
      continue;
    auto [Name, Value] = Item.split('=');
    if (Error E =
            set(Name.trim(), Item.contains('=') ? std::optional(Value.trim())
                                                : std::nullopt))
      return E;
  }
  return Error::success();
}

} // namespace irsummary

//===- Wire.h - Values as bytes, and back -----------------------*- C++ -*-===//
//
// Both ends are the same program at the same addresses, so plain structs are
// copied as they are. Nothing here is saved to a file.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_MODEL_WIRE_H
#define IRSUMMARY_MODEL_WIRE_H

#include "Support/LLVM.h"
#include "Support/TextBuffer.h"
#include <array>
#include <memory>
#include <string>
#include <vector>

namespace irsummary {

/// Writes values or reads them back, so that each type lists its fields once:
/// in a function `fields(Wire &, T &)` of this namespace.
template <bool Reading> class Wire {
public:
  /// What is left to read, or where to write.
  std::conditional_t<Reading, StringRef, TextBuffer &> Bytes;

  template <typename... Ts> void operator()(Ts &...Values) {
    (transfer(Values), ...);
  }

private:
  template <typename T>
  static constexpr bool IsPlain =
      std::is_trivially_copyable_v<T> && !std::is_same_v<T, StringRef>;

  void copy(void *Data, size_t Size) {
    if constexpr (Reading) {
      std::copy_n(Bytes.begin(), Size, static_cast<char *>(Data));
      Bytes = {Bytes.data() + Size, Bytes.size() - Size};
    } else {
      Bytes << StringRef(static_cast<char *>(Data), Size);
    }
  }

  template <typename T> void transfer(T &Value) {
    if constexpr (IsPlain<T>)
      copy(&Value, sizeof(Value));
    else
      fields(*this, Value);
  }

  /// Most numbers are small, and take one byte. The others follow those bytes.
  template <size_t N> void transfer(std::array<unsigned, N> &Numbers) {
    constexpr unsigned Large = 255;
    std::array<uint8_t, N> Small;
    for (size_t I = 0; I != N && !Reading; ++I)
      Small[I] = std::min(Numbers[I], Large);
    copy(Small.data(), N);
    bool HasLarge = false;
    for (size_t I = 0; I != N; ++I) {
      HasLarge |= Small[I] == Large;
      if constexpr (Reading)
        Numbers[I] = Small[I];
    }
    for (size_t I = 0; I != N && LLVM_UNLIKELY(HasLarge); ++I)
      if (Small[I] == Large)
        copy(&Numbers[I], sizeof(unsigned));
  }

  void transfer(unsigned &Number) {
    std::array<unsigned, 1> One = {Number};
    transfer(One);
    if constexpr (Reading)
      Number = One.front();
  }

  /// What is read refers into the bytes.
  void transfer(StringRef &Text) {
    unsigned Size = Text.size();
    transfer(Size);
    if constexpr (Reading) {
      Text = Bytes.take_front(Size);
      Bytes = Bytes.drop_front(Size);
    } else {
      Bytes << Text;
    }
  }

  void transfer(std::string &Text) {
    StringRef View = Text;
    transfer(View);
    if constexpr (Reading)
      Text = View.str();
  }

  void transfer(TextBuffer &Text) {
    StringRef View = Text.str();
    transfer(View);
    if constexpr (Reading)
      Text << View;
  }

  template <typename T> void transfer(std::vector<T> &Items) {
    unsigned Size = Items.size();
    transfer(Size);
    Items.resize(Size);
    if constexpr (IsPlain<T>)
      copy(Items.data(), Size * sizeof(T));
    else
      for (T &Item : Items)
        transfer(Item);
  }

  template <typename T> void transfer(std::shared_ptr<const T> &Pointer) {
    unsigned IsThere = Pointer != nullptr;
    transfer(IsThere);
    if (IsThere && Reading)
      Pointer = std::make_shared<T>();
    if (IsThere)
      transfer(const_cast<T &>(*Pointer));
  }
};

using WireReader = Wire</*Reading=*/true>;
using WireWriter = Wire</*Reading=*/false>;

} // namespace irsummary

#endif // IRSUMMARY_MODEL_WIRE_H

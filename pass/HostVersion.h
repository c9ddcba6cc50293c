//===- HostVersion.h - Which LLVM has loaded us -----------------*- C++ -*-===//

#ifndef IRSUMMARY_HOSTVERSION_H
#define IRSUMMARY_HOSTVERSION_H

#include <cstdlib>
#include <cstring>
#include <dlfcn.h>

/// The major version of the LLVM that loaded us, or 0 if it cannot be told.
/// Calls nothing of LLVM's C++ interface, which may not be the one we expect.
static inline unsigned hostMajor() {
  using GetVersion = void (*)(unsigned *, unsigned *, unsigned *);
  unsigned Major = 0, Minor = 0, Patch = 0;
  if (void *Function = dlsym(RTLD_DEFAULT, "LLVMGetVersion")) {
    reinterpret_cast<GetVersion>(Function)(&Major, &Minor, &Patch);
    return Major;
  }
  // That function came with LLVM 16. Before it, the library's name tells.
  Dl_info Library{};
  if (void *Function = dlsym(RTLD_DEFAULT, "LLVMContextCreate"))
    if (dladdr(Function, &Library) && Library.dli_fname)
      if (const char *Name = std::strstr(Library.dli_fname, "libLLVM-"))
        return std::strtoul(Name + std::strlen("libLLVM-"), nullptr, 10);
  return 0;
}

#endif // IRSUMMARY_HOSTVERSION_H

//===- Heap.cpp - What we tell the allocator ------------------------------===//

#include "Platform/Heap.h"
#include <cstdint>
#include <mimalloc.h>
#include <sys/mman.h>

namespace irsummary {

void preferHugePages() {
  // mimalloc reserves at least 32 MB for a thread at once. Its own option for
  // huge pages comes too late for that, and makes a large heap an eighth
  // larger.
  constexpr uintptr_t HugePage = 2 << 20, Reserved = 32 << 20;
  char *Start = static_cast<char *>(mi_malloc(1));
  // The first pages stay small, because a short run would not fill a huge one.
  madvise(Start + (HugePage - uintptr_t(Start) % HugePage), Reserved - HugePage,
          MADV_HUGEPAGE);
  mi_free(Start);
}

void releaseFreedMemory() { mi_collect(/*force=*/true); }

} // namespace irsummary

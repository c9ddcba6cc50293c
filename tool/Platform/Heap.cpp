//===- Heap.cpp - Fewer page faults ---------------------------------------===//

#include "Platform/Heap.h"
#include "llvm/Support/MathExtras.h"
#include <cstdlib>
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

using namespace llvm;

namespace irsummary {

void tuneHeap() {
  constexpr int HugePage = 2 << 20, LargestBlock = 32 << 20,
                Reserve = 128 << 20;
  mallopt(M_MMAP_THRESHOLD, LargestBlock);
  mallopt(M_TRIM_THRESHOLD, 2 * Reserve);

  // Advice holds only for addresses that exist, so make the heap grow at once.
  // Its first pages stay small, because a short run would not fill a huge one.
  char *Start = static_cast<char *>(sbrk(0));
  mallopt(M_TOP_PAD, Reserve);
  void *volatile Block = std::malloc(HugePage);
  std::free(Block);
  mallopt(M_TOP_PAD, HugePage);
  char *End = static_cast<char *>(sbrk(0));
  Start += alignTo(uintptr_t(Start), HugePage) - uintptr_t(Start) + HugePage;
  if (Start < End)
    madvise(Start, End - Start, MADV_HUGEPAGE);
}

} // namespace irsummary

//===- Heap.cpp - What we tell the allocator ------------------------------===//

#include "Platform/Heap.h"
#include <mimalloc.h>

namespace irsummary {

void releaseFreedMemory() { mi_collect(/*force=*/true); }

} // namespace irsummary

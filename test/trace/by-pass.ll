; RUN: passes='function(mem2reg,dce),always-inline,globaldce'
; RUN: trace() { %opt -disable-output %s -passes="ir-summary-trace<output=-;$1>($passes)"; }
; RUN: trace | FileCheck %s
; RUN: ir-summary trace %s --passes="$passes" | FileCheck %s

; Inlining adds 2 to each of two callers and removes a callee of 4: nothing on
; balance, but first in rank. mem2reg trades 4 instructions for a phi.
; CHECK:      : instructions by pass
; CHECK-NEXT: grew shrank net blocks phis loops ran changes pass
; CHECK-NEXT: +4 -4 0 -1 0 0 1 3 {{always-inline|AlwaysInlinerPass}}
; CHECK-NEXT: 0 -3 -3 0 +1 0 4 1 {{mem2reg|PromotePass}}
; CHECK-NEXT: 0 0 0 0 0 0 5 0 2 others
; CHECK-NEXT: +4 -7 -3 -1 +1 0 10 4 TOTAL
; CHECK:      largest steps
; CHECK-NEXT: pass instructions change function
; CHECK-NEXT: {{always-inline|AlwaysInlinerPass}} 4 -> 0 -4 callee [inlined away]
; CHECK-NEXT: {{mem2reg|PromotePass}} 8 -> 5 -3 joined
; CHECK-DAG:  2 -> 4 +2 first
; CHECK-DAG:  2 -> 4 +2 second

; RUN: trace 'sort=store;limit=1' | FileCheck %s --check-prefix=STORES
; STORES:      : store by pass
; STORES:      0 -2 -2 {{.*}} {{mem2reg|PromotePass}}
; STORES-NEXT: 3 others

; Saved steps read as the live ones do, alone or with another module's.
; RUN: rm -rf %t && mkdir %t
; RUN: trace format=json > %t/a.jsonl
; RUN: ir-summary trace %t/a.jsonl | FileCheck %s
; RUN: sed 's/"module":"sizes.c"/"module":"other.c"/' %t/a.jsonl > %t/b.jsonl
; RUN: ir-summary trace %t | FileCheck %s --check-prefix=TWO
; TWO:     +8 -14 -6 -2 +2 0 20 8 TOTAL
; TWO-DAG: callee [inlined away, sizes.c]
; TWO-DAG: callee [inlined away, other.c]

; RUN: ir-summary trace %t/a.jsonl --format=csv | FileCheck %s --check-prefix=CSV
; CSV:      pass,runs,changes,grew,shrank,instructions_net,
; CSV-NEXT: {{always-inline|AlwaysInlinerPass}},1,3,4,4,0,
; CSV-NEXT: {{mem2reg|PromotePass}},4,1,0,3,-3,

; RUN: ir-summary trace %t/a.jsonl --format=markdown --function=joined | FileCheck %s --check-prefix=MARKDOWN
; MARKDOWN: | {{.*mem2reg|.*PromotePass}}{{.*}} | 8 {{.*}} 5 | -3 | store -2 alloca -1 load -1 phi +1 |

; RUN: %opt -disable-output %s -passes='ir-summary-trace<function=absent>(mem2reg)' 2>&1 | FileCheck %s --check-prefix=ABSENT --implicit-check-not={{.}}
; ABSENT: ir-summary: note: no function matches 'absent' in sizes.c

; RUN: passes=dce && trace | FileCheck %s --check-prefix=IDLE
; IDLE: sizes.c, dce: no change in 4 pass runs

source_filename = "sizes.c"

define i32 @joined(i1 %c, i32 %a, i32 %b) {
  %slot = alloca i32
  br i1 %c, label %left, label %right
left:
  store i32 %a, i32* %slot
  br label %join
right:
  store i32 %b, i32* %slot
  br label %join
join:
  %value = load i32, i32* %slot
  ret i32 %value
}

define internal i32 @callee(i32 %n) alwaysinline {
  %a = mul i32 %n, %n
  %b = add i32 %a, 3
  %c = xor i32 %b, %n
  ret i32 %c
}

define i32 @first(i32 %n) {
  %result = call i32 @callee(i32 %n)
  ret i32 %result
}

define i32 @second(i32 %n) {
  %result = call i32 @callee(i32 %n)
  ret i32 %result
}

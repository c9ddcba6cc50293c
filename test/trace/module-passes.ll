; RUN: %life %s 'globaldce,function(instsimplify)' | FileCheck %s --check-prefix=DCE
; DCE:      function unused
; DCE-NEXT: pass
; DCE-NEXT: {{globaldce|GlobalDCEPass}} 1 -> 0 -1 deleted
define internal void @unused() {
  ret void
}

; RUN: %life %s 'mergefunc,function(instsimplify)' | FileCheck %s --check-prefix=MERGED
; MERGED:      function twin
; MERGED-NEXT: pass
; MERGED-NEXT: {{mergefunc|MergeFunctionsPass}} 4 -> 2 -2 {{.*}}call +1
define i32 @original(i32 %n) {
  %a = mul i32 %n, %n
  %b = add i32 %a, 3
  %c = xor i32 %b, %n
  ret i32 %c
}

define i32 @twin(i32 %n) {
  %a = mul i32 %n, %n
  %b = add i32 %a, 3
  %c = xor i32 %b, %n
  ret i32 %c
}

; Renaming claims to preserve everything.
; RUN: %life %s 'metarenamer,function(instsimplify)' | FileCheck %s --check-prefix=RENAMED
; RENAMED:      function unused
; RENAMED-NEXT: pass
; RENAMED-NEXT: {{metarenamer|MetaRenamerPass}} 1 -> 0 -1 renamed to [[NEW:.*]]
; RENAMED:      function [[NEW]]
; RENAMED-NEXT: pass
; RENAMED-NEXT: {{metarenamer|MetaRenamerPass}} 0 -> 1 +1 renamed from unused

; It moves code, which is neither growth nor shrinkage.
; RUN: %opt -disable-output %s -passes='ir-summary-trace(metarenamer)' 2>&1 | FileCheck %s --check-prefix=MOVED
; MOVED: {{^}} 0 0 0 0 0 0 1 3 {{metarenamer|MetaRenamerPass}}
; MOVED-NOT: largest

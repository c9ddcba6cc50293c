; A pass in another plugin can ask for the summary. It is computed once, lasts
; through our own pass, and is computed again after a change.
; RUN: %opt -load-pass-plugin=%build/libOracle.so -disable-output -debug-pass-manager %s 2> %t \
; RUN:   -passes='function(oracle-request,ir-summary,oracle-request,simplifycfg,oracle-request)' | FileCheck %s
; RUN: grep 'Running analysis: irsummary::SummaryAnalysis' %t | count 2

; CHECK-COUNT-2: {"blocks":2,"instructions":2,"kind":"request","name":"hop",
; CHECK-NEXT:    {"blocks":1,"instructions":1,"kind":"request","name":"hop",
define void @hop() {
  br label %next
next:
  ret void
}

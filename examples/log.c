// clang 19 inlines say() into both of its callers, and clang 22 does not.
#include <stdio.h>

static void say(const char *level, const char *text, int code) {
  fprintf(stderr, "[%s] ", level);
  if (code)
    fprintf(stderr, "code %d: ", code);
  fprintf(stderr, "%s (%d)\n", text, code);
}

void warn(const char *text) { say("warning", text, 0); }

void fail(const char *text, int code) { say("error", text, code); }

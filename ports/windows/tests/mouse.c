// A mouse for test_mouse.sh, which behaves as its first argument says.
#include <process.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

static bool ask(const char *request) {
    char reply[32] = "";
    puts(request);
    fflush(stdout);
    return fgets(reply, sizeof reply, stdin) && strcmp(reply, "true\n") == 0;
}

_Noreturn static void follow_left_wall(void) {
    for (;;) {
        if (!ask("wallLeft")) {
            ask("turnLeft");
        }
        while (ask("wallFront")) {
            ask("turnRight");
        }
        ask("moveForward");
    }
}

int main(int argc, char **argv) {
    const char *mode = argc > 1 ? argv[1] : "";
    if (strcmp(mode, "follow") == 0) {
        follow_left_wall();
    }
    if (strcmp(mode, "fault") == 0) {
        RaiseException(EXCEPTION_ACCESS_VIOLATION, EXCEPTION_NONCONTINUABLE, 0, NULL);
    }
    while (strcmp(mode, "repeat") == 0) {
        puts(argv[2]);
    }
    if (strcmp(mode, "breed") == 0) {
        const char *name = strrchr(argv[0], '\\') + 1;
        fputs(_spawnl(_P_NOWAIT, argv[0], name, "sleep", NULL) > 0 ? "bred\n" : "barren\n", stderr);
        fflush(stderr);
    }
    while (strcmp(argv[argc - 1], "sleep") == 0) {
        Sleep(1000);
    }
    for (int i = 2; i < argc; i++) {
        fprintf(stderr, "<%s>", argv[i]);
    }
    const char *start = getenv("MAZEWALK_START");
    fprintf(stderr, "%s\n", start ? start : "");
    return strcmp(mode, "fail") == 0;
}

// mazewalk-game.exe is the same program with no console. Its messages are kept, and shown in a box
// if it fails.
#include "base/path.h"
#include "cli/command.h"

#include <windows.h>

// The linker's --wrap puts the first of these in the place of main(), which is then the second.
int game_main(int argc, char **argv) __asm__("__wrap_main");
int command_line_main(int argc, char **argv) __asm__("__real_main");

int game_main(int argc, char **argv) {
    char path[LONGEST_PATH];
    path_temporary(NULL, path);
    FILE *messages = freopen(path, "w+bD", stderr); // D deletes it on closing
    const int status = command_line_main(argc, argv);
    if (messages && status == STATUS_FAILED) {
        char text[4 * ERROR_MESSAGE_SIZE] = "";
        rewind(messages);
        fread(text, 1, sizeof text - 1, messages);
        MessageBoxA(NULL, text, "mazewalk cannot go on", MB_ICONERROR);
    }
    return status;
}

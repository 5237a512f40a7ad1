#include "cli/process.h"

#include <fcntl.h>
#include <io.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

enum { BUFFER_SIZE = 1 << 16 };

// The console outlives us, and must be left as it was found.
static UINT found_code_page;

static void (*_Atomic interrupt_handler)(int number);

static void restore_console(void) {
    SetConsoleOutputCP(found_code_page);
}

// Windows calls this on a new thread. For any event but Ctrl+C or Ctrl+Break, it ends the process
// as soon as this returns, so this waits for the cleanup instead.
static BOOL WINAPI on_console_event(DWORD event) {
    if (!interrupt_handler) {
        restore_console();
        return FALSE;
    }
    interrupt_handler(SIGINT);
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) {
        Sleep(INFINITE);
    }
    return TRUE;
}

void process_prepare(void) {
    // Text mode would rewrite the line feeds in a picture, and end an input at its first Ctrl+Z.
    setmode(fileno(stdin), O_BINARY);
    setmode(fileno(stdout), O_BINARY);
    setmode(fileno(stderr), O_BINARY);

    // A console garbles a character whose bytes come one at a time.
    setvbuf(stdout, NULL, _IOFBF, BUFFER_SIZE);
    setvbuf(stderr, NULL, _IOFBF, BUFFER_SIZE);
    found_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    atexit(restore_console);
    SetConsoleCtrlHandler(on_console_event, TRUE);
}

bool process_make_pipe(int ends[2]) {
    return _pipe(ends, BUFFER_SIZE, O_BINARY | O_NOINHERIT) == 0;
}

void process_catch_interrupts(void (*handler)(int number)) {
    interrupt_handler = handler;
}

void process_end_by(int number) {
    (void)number;
    restore_console();
    TerminateProcess(GetCurrentProcess(), STATUS_CONTROL_C_EXIT);
}

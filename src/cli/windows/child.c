// A child runs in a job, which holds all that it starts, and which Windows ends when we do. Its
// pipes are named ones, since only those can be waited on.
#include "cli/child.h"

#include "base/path.h"
#include "cli/windows/child_command.h"

#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

enum { PIPE_ERRORS, PIPE_OUTPUT, PIPE_INPUT, PIPE_COUNT };
enum { PIPE_SIZE = 1 << 16, PIECE_SIZE = 1 << 12, LONGEST_DYING_MILLISECONDS = 5000 };

// Our end of a pipe, with one read or write that may be under way.
typedef struct {
    HANDLE handle; // NULL once it has been closed
    OVERLAPPED operation;
    bool is_busy;
    char piece[PIECE_SIZE];
} Pipe;

struct Program {
    HANDLE job, process;
    bool has_ended;
    Pipe pipes[PIPE_COUNT];
};

bool child_find(const char *name, char path[LONGEST_PATH], Error *error) {
    const DWORD length = SearchPathA(NULL, name, ".exe", LONGEST_PATH, path, NULL);
    if (length == 0 || length >= LONGEST_PATH || disk_look_up(path).kind != ENTRY_FILE) {
        return FAIL(error, "%s: there is no such program", name);
    }
    // Windows would hand a .bat or a .cmd to its shell.
    return stricmp(path_extension(path), "exe") == 0 || stricmp(path_extension(path), "com") == 0 ||
           FAIL(error, "%s is not an .exe; put its interpreter first, such as python", name);
}

void child_find_self(char path[LONGEST_PATH]) {
    GetModuleFileNameA(NULL, path, LONGEST_PATH);
}

void child_stop_all(void) {
    // Our handles on their jobs close as we end, and that ends them.
}

static void close_handle(HANDLE *handle) {
    if (*handle) {
        CloseHandle(*handle);
        *handle = NULL;
    }
}

static void close_pipe(Pipe *pipe) {
    DWORD size = 0;
    if (pipe->is_busy) {
        CancelIoEx(pipe->handle, &pipe->operation);
        GetOverlappedResult(pipe->handle, &pipe->operation, &size, TRUE);
        pipe->is_busy = false;
    }
    close_handle(&pipe->handle);
    close_handle(&pipe->operation.hEvent);
}

static void stop(Program *program) {
    if (program->process) {
        TerminateJobObject(program->job, 1);
        TerminateProcess(program->process, 1); // in case it never got into the job
        WaitForSingleObject(program->process, LONGEST_DYING_MILLISECONDS);
    }
    close_handle(&program->process);
    close_handle(&program->job);
    for (size_t i = 0; i < PIPE_COUNT; i++) {
        close_pipe(&program->pipes[i]);
    }
    free(program);
}

static bool create_pipe(Pipe *pipe, bool is_input, HANDLE *childs_end) {
    static atomic_uint count;
    char name[64];
    snprintf(name, sizeof name, "\\\\.\\pipe\\mazewalk-%lu-%u", GetCurrentProcessId(),
             atomic_fetch_add(&count, 1));
    const DWORD access = is_input ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND;
    HANDLE ours =
        CreateNamedPipeA(name, access | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                         PIPE_REJECT_REMOTE_CLIENTS, 1, PIPE_SIZE, PIPE_SIZE, 0, NULL);
    if (ours == INVALID_HANDLE_VALUE) {
        return false;
    }
    pipe->handle = ours;
    pipe->operation.hEvent = CreateEventA(NULL, TRUE, FALSE, NULL);
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    const DWORD rights =
        is_input ? GENERIC_READ | FILE_WRITE_ATTRIBUTES : GENERIC_WRITE | FILE_READ_ATTRIBUTES;
    HANDLE theirs = CreateFileA(name, rights, 0, &inherited, OPEN_EXISTING, 0, NULL);
    *childs_end = theirs == INVALID_HANDLE_VALUE ? NULL : theirs;
    return pipe->operation.hEvent && *childs_end;
}

// A program that faults ends at once, rather than waiting behind a dialog box.
static bool create_job(Program *program) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                                       JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION};
    program->job = CreateJobObjectA(NULL, NULL);
    return program->job && SetInformationJobObject(program->job, JobObjectExtendedLimitInformation,
                                                   &limits, sizeof limits);
}

// It inherits only its own three handles, and does not run until it is in the job.
static bool create_process(Program *program, const char *path, char *command_line,
                           char *environment, HANDLE streams[PIPE_COUNT]) {
    _Alignas(max_align_t) char attributes[256];
    SIZE_T size = sizeof attributes;
    STARTUPINFOEXA startup = {{.cb = sizeof startup,
                               .dwFlags = STARTF_USESTDHANDLES,
                               .hStdInput = streams[PIPE_INPUT],
                               .hStdOutput = streams[PIPE_OUTPUT],
                               .hStdError = streams[PIPE_ERRORS]},
                              (void *)attributes};
    if (!InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size)) {
        return false;
    }
    PROCESS_INFORMATION made = {0};
    const bool ok =
        UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                  streams, PIPE_COUNT * sizeof(HANDLE), NULL, NULL) &&
        CreateProcessA(path, command_line, NULL, NULL, TRUE,
                       EXTENDED_STARTUPINFO_PRESENT | CREATE_SUSPENDED | CREATE_NO_WINDOW,
                       environment, NULL, &startup.StartupInfo, &made) &&
        AssignProcessToJobObject(program->job, made.hProcess) &&
        ResumeThread(made.hThread) != (DWORD)-1;
    DeleteProcThreadAttributeList(startup.lpAttributeList);
    program->process = made.hProcess;
    close_handle(&made.hThread);
    return ok;
}

static Program *start(const char *const *words, const char *const *added, Error *error) {
    Program *program = calloc(1, sizeof *program);
    char *command_line = child_command_line(words);
    char *environment = child_environment(added);
    HANDLE streams[PIPE_COUNT] = {0};
    bool ok = program && command_line && environment && create_job(program);
    for (size_t i = 0; ok && i < PIPE_COUNT; i++) {
        ok = create_pipe(&program->pipes[i], i == PIPE_INPUT, &streams[i]);
    }
    ok = (ok && create_process(program, words[0], command_line, environment, streams)) ||
         FAIL(error, "cannot start %s: Windows gives error %lu", words[0], GetLastError());
    for (size_t i = 0; i < PIPE_COUNT; i++) {
        close_handle(&streams[i]);
    }
    free(command_line);
    free(environment);
    if (program && !ok) {
        stop(program);
    }
    return ok ? program : NULL;
}

static Heard hear_end(const Program *program) {
    enum { FIRST_EXCEPTION_BIT = 31 };
    Heard heard = {.kind = HEARD_END};
    DWORD status = 0;
    GetExitCodeProcess(program->process, &status);
    if (status >> FIRST_EXCEPTION_BIT) {
        text_append(heard.failure, sizeof heard.failure, "was ended by exception 0x%lX", status);
    } else if (status != 0) {
        text_append(heard.failure, sizeof heard.failure, "exited with status %lu", status);
    }
    return heard;
}

// Starts a read if none is under way, and gives its bytes once it is done.
static size_t take_piece(Pipe *pipe, char *bytes) {
    DWORD size = 0;
    if (pipe->handle && !pipe->is_busy) {
        pipe->is_busy = ReadFile(pipe->handle, pipe->piece, PIECE_SIZE, NULL, &pipe->operation) ||
                        GetLastError() == ERROR_IO_PENDING;
    }
    if (pipe->is_busy && !HasOverlappedIoCompleted(&pipe->operation)) {
        return 0;
    }
    if (!pipe->is_busy || !GetOverlappedResult(pipe->handle, &pipe->operation, &size, FALSE)) {
        close_pipe(pipe);
    }
    pipe->is_busy = false;
    memcpy(bytes, pipe->piece, size);
    return size;
}

// Errors come first, so that those written before a request are never left unread.
static Heard take_any(Program *program, char *bytes) {
    for (size_t i = PIPE_ERRORS; i <= PIPE_OUTPUT; i++) {
        const size_t size = take_piece(&program->pipes[i], bytes);
        if (size > 0) {
            return (Heard){.kind = i == PIPE_ERRORS ? HEARD_ERRORS : HEARD_OUTPUT, .size = size};
        }
    }
    return (Heard){.kind = HEARD_NOTHING};
}

static Heard read_streams(Program *program, char *bytes, size_t size, double seconds) {
    assert(size >= PIECE_SIZE);
    (void)size;
    const Heard heard = take_any(program, bytes);
    if (heard.kind != HEARD_NOTHING) {
        return heard;
    }
    HANDLE awaited[PIPE_COUNT] = {program->process};
    DWORD count = program->has_ended ? 0 : 1;
    for (size_t i = PIPE_ERRORS; i <= PIPE_OUTPUT; i++) {
        if (program->pipes[i].handle) {
            awaited[count++] = program->pipes[i].operation.hEvent;
        }
    }
    if (count == 0) {
        return hear_end(program);
    }
    const DWORD woken = WaitForMultipleObjects(count, awaited, FALSE, (DWORD)ceil(seconds * 1000));
    if (!program->has_ended && woken == WAIT_OBJECT_0) {
        program->has_ended = true;
        TerminateJobObject(program->job, 1); // what it started may be holding the pipes open
    }
    return take_any(program, bytes);
}

// A child that has closed its input is just one that does not read.
static size_t write_input(Program *program, const char *bytes, size_t size) {
    Pipe *pipe = &program->pipes[PIPE_INPUT];
    if (pipe->is_busy && !HasOverlappedIoCompleted(&pipe->operation)) {
        return 0;
    }
    const DWORD count = size < PIECE_SIZE ? (DWORD)size : PIECE_SIZE;
    memcpy(pipe->piece, bytes, count);
    pipe->is_busy = WriteFile(pipe->handle, pipe->piece, count, NULL, &pipe->operation) ||
                    GetLastError() == ERROR_IO_PENDING;
    return pipe->is_busy ? count : 0;
}

const ProgramMethods child_methods = {start, read_streams, write_input, stop};

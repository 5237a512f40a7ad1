// The program's manifest makes UTF-8 its code page, so the narrow functions take any name.
#include "base/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <math.h>
#include <string.h>
#include <windows.h>

#define SHARE_ALL (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE)

const char disk_separators[] = "/\\";

static int errno_for(DWORD cause) {
    switch (cause) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
        return ENOENT;
    case ERROR_ACCESS_DENIED:
    case ERROR_WRITE_PROTECT:
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
        return EACCES;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
        return EEXIST;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_FILENAME_EXCED_RANGE:
        return ENAMETOOLONG;
    case ERROR_INVALID_NAME:
        return EINVAL;
    default:
        return EIO;
    }
}

static bool checked(bool succeeded) {
    if (!succeeded) {
        errno = errno_for(GetLastError());
    }
    return succeeded;
}

static HANDLE handle_of(FILE *stream) {
    return (HANDLE)_get_osfhandle(fileno(stream)); // NOLINT(performance-no-int-to-ptr)
}

// Opens a handle for queries only. FILE_FLAG_BACKUP_SEMANTICS lets it open a folder.
static bool open_for_query(const char *path, HANDLE *handle) {
    *handle =
        CreateFileA(path, 0, SHARE_ALL, NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    return checked(*handle != INVALID_HANDLE_VALUE);
}

bool disk_is_rooted(const char *path) {
    return strspn(path, disk_separators) > 0 || (path[0] && path[1] == ':');
}

static DiskEntry entry_of(HANDLE handle) {
    BY_HANDLE_FILE_INFORMATION info;
    if (GetFileType(handle) != FILE_TYPE_DISK || !GetFileInformationByHandle(handle, &info)) {
        return (DiskEntry){.kind = ENTRY_STREAM};
    }
    return (DiskEntry){info.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? ENTRY_FOLDER : ENTRY_FILE,
                       info.dwVolumeSerialNumber,
                       (uint64_t)info.nFileIndexHigh << 32 | info.nFileIndexLow};
}

DiskEntry disk_look_up(const char *path) {
    HANDLE handle;
    if (!open_for_query(path, &handle)) {
        return (DiskEntry){.kind = ENTRY_MISSING};
    }
    const DiskEntry entry = entry_of(handle);
    CloseHandle(handle);
    return entry;
}

DiskEntry disk_look_up_stream(FILE *stream) {
    return entry_of(handle_of(stream));
}

void disk_normalise(char *path) {
    CharLowerA(path);
    for (char *slash = strchr(path, '/'); slash; slash = strchr(slash, '/')) {
        *slash = '\\';
    }
}

// A folder that is kept in the cloud is a reparse point too, but is not a link to another name.
bool disk_is_link(const char *path) {
    WIN32_FIND_DATAA found;
    HANDLE search = FindFirstFileA(path, &found);
    return search != INVALID_HANDLE_VALUE && FindClose(search) &&
           found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT &&
           IsReparseTagNameSurrogate(found.dwReserved0);
}

bool disk_resolve(const char *path, char real[LONGEST_PATH]) {
    HANDLE handle;
    if (!open_for_query(path, &handle)) {
        return false;
    }
    const DWORD length = GetFinalPathNameByHandleA(handle, real, LONGEST_PATH, 0);
    const bool ok = checked(length > 0 && length < LONGEST_PATH);
    CloseHandle(handle);
    return ok;
}

double disk_free_bytes(const char *path) {
    char real[LONGEST_PATH];
    char volume[LONGEST_PATH];
    ULARGE_INTEGER room;
    if (!path) {
        const DWORD length =
            GetFileType(handle_of(stdout)) == FILE_TYPE_DISK
                ? GetFinalPathNameByHandleA(handle_of(stdout), real, sizeof real, 0)
                : 0;
        path = length > 0 && length < sizeof real ? real : NULL;
    }
    return path && GetVolumePathNameA(path, volume, sizeof volume) &&
                   GetDiskFreeSpaceExA(volume, &room, NULL, NULL)
               ? (double)room.QuadPart
               : HUGE_VAL;
}

const char *disk_temporary_folder(char buffer[LONGEST_PATH]) {
    return GetTempPathA(LONGEST_PATH, buffer) ? buffer : "";
}

bool disk_make_folder(const char *path) {
    return checked(CreateDirectoryA(path, NULL));
}

bool disk_move(const char *from, const char *to) {
    return checked(MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING));
}

static FILE *create(const char *path, DWORD flags) {
    HANDLE handle =
        CreateFileA(path, GENERIC_READ | GENERIC_WRITE, SHARE_ALL, NULL, CREATE_NEW, flags, NULL);
    return checked(handle != INVALID_HANDLE_VALUE)
               ? fdopen(_open_osfhandle((intptr_t)handle, O_RDWR | O_BINARY), "w+b")
               : NULL;
}

FILE *disk_create(const char *path, const char *older) {
    (void)older; // here a file takes its permissions from its folder
    return create(path, FILE_ATTRIBUTE_NORMAL);
}

FILE *disk_create_temporary(const char *path) {
    return create(path, FILE_FLAG_DELETE_ON_CLOSE);
}

static OVERLAPPED place(uint64_t offset) {
    return (OVERLAPPED){.Offset = (DWORD)offset, .OffsetHigh = (DWORD)(offset >> 32)};
}

int64_t disk_read_at(FILE *stream, uint64_t offset, void *bytes, size_t size) {
    OVERLAPPED from = place(offset);
    DWORD count = 0;
    const DWORD wanted = (DWORD)min_i64((int64_t)size, INT32_MAX);
    return checked(ReadFile(handle_of(stream), bytes, wanted, &count, &from) ||
                   GetLastError() == ERROR_HANDLE_EOF)
               ? (int64_t)count
               : -1;
}

int64_t disk_write_at(FILE *stream, uint64_t offset, const void *bytes, size_t size) {
    OVERLAPPED from = place(offset);
    DWORD count = 0;
    const DWORD wanted = (DWORD)min_i64((int64_t)size, INT32_MAX);
    return checked(WriteFile(handle_of(stream), bytes, wanted, &count, &from)) ? (int64_t)count
                                                                               : -1;
}

// isatty() would say yes to NUL as well.
bool disk_is_terminal(FILE *stream) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode);
}

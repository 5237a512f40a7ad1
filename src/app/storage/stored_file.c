#include "app/storage/stored_file.h"

#include "base/input.h"
#include "base/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_BYTES = 16 << 20, DEEPEST = 2048 };

yajl_val json_member(yajl_val object, const char *name, yajl_type type) {
    return yajl_tree_get(object, (const char *[]){name, NULL}, type);
}

bool json_lacks(const char *name, Error *error) {
    return FAIL(error, "its '%s' is missing or makes no sense", name);
}

double json_number(yajl_val object, const char *name, double least, double most) {
    yajl_val value = json_member(object, name, yajl_t_number);
    const double number = YAJL_IS_DOUBLE(value) ? YAJL_GET_DOUBLE(value) : (double)NAN;
    return number >= least && number <= most ? number : (double)NAN;
}

bool json_read_number(yajl_val object, const char *name, double least, double most, double *number,
                      Error *error) {
    *number = json_number(object, name, least, most);
    return !isnan(*number) || json_lacks(name, error);
}

bool json_to_cell(yajl_val pair, Cell *cell) {
    if (!YAJL_IS_ARRAY(pair) || pair->u.array.len != 2 ||
        !YAJL_IS_INTEGER(pair->u.array.values[0]) || !YAJL_IS_INTEGER(pair->u.array.values[1])) {
        return false;
    }
    *cell = (Cell){YAJL_GET_INTEGER(pair->u.array.values[0]),
                   YAJL_GET_INTEGER(pair->u.array.values[1])};
    return rect_contains((Rect){0, 0, MAX_SIDE, MAX_SIDE}, *cell);
}

bool stored_file_list(const char *folder, PathList *files, Error *error) {
    FilePath path;
    return folder_path(FOLDER_DATA, folder, &path, error) &&
           (!path_exists(path.text) || path_list_folder(files, path.text, error));
}

FileState stored_file_set_aside(const char *path, Error *error) {
    const FilePath aside = folder_unused_path(path, ".damaged");
    Error refusal;
    if (!path_rename(path, aside.text, &refusal)) {
        FAIL(error, "%s is damaged (%s), and is left as it is", path, error->message);
        return FILE_LEFT_ALONE;
    }
    FAIL(error, "%s was damaged (%s), so it is set aside as %s", path_name(path), error->message,
         aside.text);
    return FILE_SET_ASIDE;
}

// yajl frees a tree by recursion.
static bool is_too_deep(const char *text) {
    int64_t depth = 0;
    for (; *text && depth <= DEEPEST; text++) {
        depth += (*text == '[' || *text == '{') - (*text == ']' || *text == '}');
    }
    return depth > DEEPEST;
}

static yajl_val parse(const char *text, size_t size, Error *error) {
    if (strlen(text) != size || is_too_deep(text)) {
        FAIL(error, "it is not JSON in UTF-8");
        return NULL;
    }
    text_take(&text, TEXT_BYTE_ORDER_MARK);
    char complaint[256] = "";
    yajl_val tree = yajl_tree_parse(text, complaint, sizeof complaint);
    if (!YAJL_IS_OBJECT(tree)) {
        FAIL(error, "%.*s", (int)strcspn(tree ? "" : complaint, ".\n"), complaint);
        text_append(error->message, sizeof error->message, "%s", tree ? "it is no object" : "");
        yajl_tree_free(tree);
        return NULL;
    }
    return tree;
}

FileState stored_file_read(const char *path, StoredFileReader *read, void *into, Error *error) {
    if (!path_exists(path)) {
        return FILE_ABSENT;
    }
    Input input;
    if (!input_open(&input, path, error)) {
        return FILE_LEFT_ALONE;
    }
    size_t size = 0;
    char *text = input_read_all(&input, MOST_BYTES, &size, error);
    input_close(&input);
    if (!text) {
        return FILE_LEFT_ALONE;
    }
    yajl_val object = parse(text, size, error);
    free(text);
    yajl_val version = object ? json_member(object, "version", yajl_t_number) : NULL;
    FileState state = FILE_READ;
    if (version && YAJL_GET_DOUBLE(version) > STORED_FILE_VERSION) {
        FAIL(error, "%s is from a later mazewalk, and is left as it is", path);
        state = FILE_LEFT_ALONE;
    } else if (!object || !read(object, into, error)) {
        state = stored_file_set_aside(path, error);
    }
    yajl_tree_free(object);
    return state;
}

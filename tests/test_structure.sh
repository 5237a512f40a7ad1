# The modules of src never include each other in a circle. A .c file and its .h are one module, and
# so are the files of one name in a layer's platform folders, which all implement one header.
# shellcheck shell=bash source=tests/support.sh
source "$(dirname "$0")/support.sh"

# includes FOLDER: a line "module module-it-includes" for each include of the project's own.
includes() {
    (cd "$1" && grep --recursive --only-matching --include='*.[ch]' '^#include "[^"]*\.h"') |
        sed -E 's/\.[ch]:#include "/ /; s/\.h"$//; s#/(posix|linux|desktop|windows|web)/#/#g'
}

# tsort names the modules of any circle.
has_no_circle() {
    includes "$1" >edges && tsort edges >/dev/null
}

mkdir -p circle/a
echo '#include "a/second.h"' >circle/a/first.c
echo '#include "a/first.h"' >circle/a/second.h
has_no_circle circle 2>/dev/null && fail "a known circle was missed"
check test "$(wc -l <edges)" = 2

check has_no_circle "$project/src"

# Only the command line can start a program. The library, the game and the page do not link it.
starters=$(cd "$project/src" && grep -rlE \
    '\b(_?[fF]ork|vfork|exec[lv]p?e?|posix_spawnp?|_?spawn[lv]p?e?|_?popen|system|(CreateProcess|ShellExecute)[AW]?)\(' |
    sort | xargs)
check test "$starters" = 'cli/linux/child.c cli/linux/supervisor.c cli/windows/child.c'

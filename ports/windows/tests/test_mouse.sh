# Programs as mice on Windows: their arguments, their endings, and that none is left behind.
# shellcheck shell=bash source=ports/windows/tests/support.sh
source "$(dirname "$0")/support.sh"

name=mouse$$
mkdir 'my mice'
x86_64-w64-mingw32-gcc -o "my mice/$name.exe" "$project/ports/windows/tests/mouse.c"
mouse="\"my mice\\$name\""
maze=prim-square-6x6-s1

# ends_as ENDING ARGUMENTS
ends_as() {
    exits 1 solve $maze --mouse "$mouse $2" --json
    holds out ".ended == \"$1\""
}

# running COUNT
running() {
    [[ $(pgrep --count --exact "$name.exe") == "$1" ]]
}

exits 0 solve $maze $maze --mouse "$mouse follow" --max-moves 300 --json
holds out '.solved and .ended == "limit" and .crashes == 0'

ends_as exit "say 'a  b' 'c\"d' C:\\e 'f g\\' ''"
check grep -qxF '<a  b><c"d><C:\e><f g\><>0,5' err
ends_as crash fail
ends_as crash fault
check grep -q 'exception 0xC0000005' err
ends_as flood 'repeat clearAllText'
ends_as blocked 'repeat wallFront'

echo 'echo > made' >run.bat
refuses 'not an .exe' solve $maze --mouse run.bat
refuses 'no such program' solve $maze --mouse no-such-mouse

ends_as exit breed
check grep -q bred err
eventually running 0

wine "$program" solve $maze --mouse "$mouse breed sleep" 2>err &
eventually running 2
kill -KILL $!
eventually running 0

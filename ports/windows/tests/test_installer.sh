# The installer, the uninstaller and the zip.
# shellcheck shell=bash source=ports/windows/tests/support.sh
source "$(dirname "$0")/support.sh"

installed=$(windows_folder LOCALAPPDATA)/Programs/mazewalk
shortcut="$(windows_folder APPDATA)/Microsoft/Windows/Start Menu/Programs/mazewalk.lnk"
start_desktop

in_registry() {
    wine reg query "HKCU\\Software\\$1" >/dev/null 2>&1
}

keys=('Classes\.maze' 'Classes\mazewalk.maze' 'Microsoft\Windows\CurrentVersion\Uninstall\mazewalk')

check grep -qa 'level="asInvoker"' "$WINDOWS_BUILD/mazewalk-setup.exe"
check wine "$WINDOWS_BUILD/mazewalk-setup.exe" /S
for key in "${keys[@]}"; do
    check in_registry "$key"
done
check unzip -q "$WINDOWS_BUILD/mazewalk-portable.zip"
check diff --recursive --exclude uninstall.exe mazewalk "$installed"

program=$installed/mazewalk.exe
exits 0 convert kruskal-hex-9x9-s3 -o 'my dédale.maze'
cp 'my dédale.maze' "$installed"

check wine start /unix "$shortcut"
await_game '.*'
xdotool key ctrl+q
eventually has_no_window '^mazewalk - '

# Windows merges a user's file types with the machine's, and Wine reads only the machine's.
check wine reg copy 'HKCU\Software\Classes' 'HKLM\Software\Classes' /s /f >/dev/null
check wine start 'my dédale.maze'
await_game 'my dédale.maze'
xdotool key ctrl+q
eventually has_no_window '^mazewalk - '

check wine "$installed/uninstall.exe" /S
is_uninstalled() {
    ! in_registry "${keys[-1]}"
}
eventually is_uninstalled
for key in "${keys[@]}"; do
    in_registry "$key" && fail "$key was left in the registry"
done
check test ! -e "$shortcut"
check test "$(ls -A "$installed")" = 'my dédale.maze'

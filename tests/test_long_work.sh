# Long work shows progress, stops when asked, and gives the same file on any number of threads.
# shellcheck shell=bash source=tests/support.sh
source "$(dirname "$0")/support.sh"

is_empty() {
    [[ -z $(ls -A "$1") ]]
}

# shows PATTERN ARGUMENT...: on a terminal. Ctrl+C then ends it, and leaves nothing in `work`.
shows() {
    local status=0
    rm -f screen
    {
        eventually grep -qE "$1" screen
        printf '\3'
    } | script -qefc "exec ${MAZEWALK@Q} ${*:2}" screen >/dev/null || status=$?
    check test "$status" = 130
    check is_empty work
}

mkdir work
mazewalk generate --size 400 --seed 1 --scale 1 -o winding.png
shows 'maze [0-9,]+ of 100,000, about .* left' \
    generate --seed 1 --count 100000 -o work/a.pdf --answer work/b.pdf
shows 'drawing +[0-9]+%, about .* left' render --seed 1 --resolution 64x64 --frames 1000000 -o work/a.png
shows 'carving +[0-9]+%, about .* left' \
    generate --seed 1 --algorithm wilson --mask winding.png --size 2400 -o work/a.png
shows 'writing +[0-9]+%' generate --seed 1 --size 1073741823x1 -o work/a.png
shows 'writing +[0-9]+%' generate --seed 1 --size 1024 --grid hex --flood -o work/a.pdf

# A PNG of many strips has the pixels of the TIFF, which is cut up in another way.
for look in '--size 1500 --scale 1' '--size 700 --scale 2 --solution' '--size 90 --grid hex --scale 8 --flood'; do
    read -ra options <<<"--seed 1 $look"
    for threads in 1 2 7; do
        exits 0 generate "${options[@]}" --threads $threads -o $threads.png
        check cmp 1.png $threads.png
    done
    check test "$(pngcheck -v 1.png | grep -c 'chunk IDAT')" -ge 5
    exits 0 generate "${options[@]}" -o same.tif
    vips colourspace 1.png png.ppm srgb
    vips colourspace same.tif tif.ppm srgb
    check cmp <(tail -n +3 png.ppm) <(tail -n +3 tif.ppm)
done

# A row of over 12 MiB is written in parts, which must join up.
id=backtracker-square-6300000x1-s1-tiled
exits 0 convert $id --style lines -o wide.txt
check test "$(wc -lc <wide.txt | xargs)" = "3 $((3 * (4 * 6300000 + 2)))"
check test "$(tr -d ' ' <wide.txt | sed 's/+---//g' | xargs)" = '+ |SE| +'
exits 0 convert $id --scale 2 --solution --window 0,0,6300000x1 -o wide.png
check pngcheck -q wide.png

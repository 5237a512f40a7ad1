# No command writes over a file that it reads, or writes two outputs to one file.
# shellcheck shell=bash source=tests/support.sh
source "$(dirname "$0")/support.sh"
unset DISPLAY WAYLAND_DISPLAY

mkdir in in/theme in/mazes
mazewalk generate --size 5 --seed 1 -o in/q.maze
mazewalk generate --size 5 --seed 1 -o in/q.png
mazewalk solve in/q.maze -o in/route.txt >out
mazewalk convert in/q.maze -o in/q.map
printf 'version 1\n0\tq.map\t11\t11\t1\t1\t1\t1\t0\n' >in/q.scen
convert -size 8x8 xc:black in/mask.png
for name in wall floor wall-bumps; do
    cp in/q.png "in/theme/$name.png"
done
cp in/q.png in/mazes/a
cp in/q.png in/mazes/a.png
ln -s in/theme/floor.png link.png
ln in/q.png hard.png
mkdir -p config/mazewalk
echo '{"version": 1}' >config/mazewalk/settings.json
cp -r in before

# shellcheck disable=SC2094
{
    refuses 'the maze being read' solve - --format txt -o in/q.maze <in/q.maze
    refuses 'the maze being read' convert - -o in/q.png <in/q.png
    refuses 'the maze being read' convert - -o new.svg --answer hard.png <in/q.png
    refuses 'the maze being read' render - -o in/q.png <in/q.png
    refuses 'the maze being read' play - --report in/q.maze <in/q.maze
    refuses 'the mask being read' generate --mask - -o in/mask.png <in/mask.png
}
refuses 'the mask being read' render --mask in/mask.png -o new.png --report in/mask.png
refuses 'the theme being read' render --theme in/theme -o in/theme/wall.png
refuses 'the theme being read' render --theme in/theme/ -o link.png
refuses 'the theme being read' play --theme in/theme --report in/theme/wall-bumps.png
refuses 'the settings being read' play --report config/mazewalk/settings.json
refuses 'two outputs' render -o new.png --report ./new.png
refuses 'two outputs' render -o new.gif --report in/../new.gif
refuses 'two outputs' generate --format txt --answer out
refuses 'two outputs' solve in/q.maze --format txt -o out

# refuses_to_append WORDS FILE ARGUMENT...
refuses_to_append() {
    local status=0
    mazewalk "${@:3}" >>"$2" 2>err || status=$?
    check test "$status" = 2
    check grep -q "standard output: that is $1 being read" err
}
refuses_to_append 'the maze' in/q.maze info in/q.maze
refuses_to_append 'the maze' in/q.maze convert in/q.maze -o -
refuses_to_append 'the route' in/route.txt check in/q.maze in/route.txt
refuses_to_append 'the scenario file' in/q.scen solve in/q.map --scenarios in/q.scen

# In a batch, only the results that clash are refused.
exits 2 solve in/mazes --format png -o in/mazes
check grep -q 'a.png: that is the maze being read' err
rm in/mazes/a.png.png
exits 2 solve in/q.png ./in/q.png -o results
check grep -q 'two outputs' err

check diff -r before in
check test -z "$(find . -name 'new.*')"

# What is only beside an input may be written, and written again.
for _ in 1 2; do
    exits 0 render --seed 1 --resolution 32x32 --theme in/theme -o in/theme/preview.png
    exits 0 solve in/mazes -o in/mazes
    check mazewalk solve in/mazes >in/mazes/report 2>err
    rm in/mazes/report
done
exits 0 convert - -o - <in/q.maze
exits 0 solve in/q.maze --format txt -o -

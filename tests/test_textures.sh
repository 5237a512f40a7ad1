# The committed textures are what the committed generator paints.
# shellcheck shell=bash source=tests/support.sh
source "$(dirname "$0")/support.sh"

"$MAKE_TEXTURES" .
for committed in "$project"/assets/textures/*; do
    # Maths libraries round differently, so allow a trace of difference.
    differing=$(compare -metric AE -fuzz 6% "$committed" "${committed##*/}" null: 2>&1 || true)
    check test "$differing" -lt 100
done

if "$MAKE_TEXTURES" . forest 2>err; then
    fail "a theme that has no painters was accepted"
fi
check grep -q "no texture's name begins with forest" err

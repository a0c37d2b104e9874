#!/usr/bin/env bash
# An installed tree works after it is moved, from another folder, through links on the PATH.
set -euo pipefail
cmake=$1 build=$2 config=$3 version=$4

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'echo "line $LINENO failed: $BASH_COMMAND" >&2' ERR
cd "$scratch"

# Naming the component leaves the manifest of a real install alone.
DESTDIR='' "$cmake" --install "$build" --config "$config" --component Unspecified \
  --prefix "$scratch/first" >/dev/null
tree="$scratch/moved here"
mv first "$tree"
mkdir links elsewhere
ln -s "$tree"/bin/* links
PATH=$scratch/links:$PATH
cd elsewhere

for program in plyground plyground-cli plyground-uci; do
  [[ $("$scratch/links/$program" --version) == *"$version"* ]]
done
# The empty board takes one look in the book.
[[ $(plyground-cli solve connect4 <<<-) == "- 1 "* ]]
[[ $(plyground-uci <<<uci) == *uciok* ]]

starter=$tree/share/doc/plyground/examples/minimax.py
[[ $(plyground-cli best connect4 --position 121212 --player "agent:cmd=$starter" --json) == *'"move":"1"'* ]]

# The lobby draws every game's board.
shoot() { plyground --data-dir data --size 1024x600 --screenshot "$1" --after 0; }
shoot lobby.png
[[ -s lobby.png ]]

entry=$tree/share/applications/plyground.desktop
[[ -x $tree/bin/$(sed -n 's/^Exec=\([^ ]*\).*/\1/p' "$entry") ]]
[[ -s $tree/share/icons/hicolor/scalable/apps/$(sed -n 's/^Icon=//p' "$entry").svg ]]
[[ -s $tree/share/doc/plyground/copyright && -s $tree/share/doc/plyground/CHANGELOG.md ]]
grep -qF "Plyground $version" "$tree/share/man/man6/plyground.6"

# It was this tree's art that it drew, and not the build's.
rm -r "$tree/share/plyground/art"
[[ $(shoot none.png 2>&1 || true) == *"cannot open the image"*"moved here"* ]]

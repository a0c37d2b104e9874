#!/usr/bin/env bash
# scripts/check-layout accepts the sources, and names each kind of misplaced line.
set -euo pipefail
check=$(dirname "$0")/../../scripts/check-layout
"$check"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

refused() {
  local file=$1 line=$2 message=$3 said
  rm -rf "$scratch/src"
  mkdir -p "$scratch"/src/games/{go,hex}/module "$scratch/src/${file%/*}"
  echo "$line" >"$scratch/src/$file"
  if said=$("$check" "$scratch/src" 2>&1) || [[ $said != "$file:1: $message"* ]]; then
    echo "'$line' in $file should give '$message', and gave '$said'" >&2
    exit 1
  fi
}

refused rules/a.hpp '#include "play/game_module.hpp"' 'rules may not include'
refused ui/a.cpp '#include "games/catalog.hpp"' 'ui may not include'
refused ui/a.cpp '#include "../games/catalog.hpp"' '../games/catalog.hpp is not named'
refused games/go/module/a.cpp '#include "engine/canvas.hpp"' 'code without a window'
refused games/go/a.cpp '#include "games/hex/board.hpp"' 'one game may not include another'
refused ui/widgets/a.cpp '#include "ui/app.hpp"' 'a board or widget'
refused ai/learn/a.cpp '#include "rules/position.hpp"' 'the learners are blind'
refused ai/zero/a.cpp '#include "ai/domain.hpp"' 'zero knows only the rules'
refused core/a.cpp '#include <unistd.h>' 'only platform'
refused play/a.cpp 'std::jthread thread;' 'threads start in'
refused arena/a.cpp 'if (id == "hex") return;' 'only src/games may name a game'
refused misc/a.cpp 'int a;' 'this folder is not one of the layers'

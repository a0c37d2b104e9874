# Every .cpp file below here is built, so a new file or folder needs no line. The libraries differ
# only in what they may link and in how hard they are optimised, which is most of a build's time.
# None is left unoptimised, since the linker may pick its copy of an inline function for all.
# scripts/check-layout, and not the linker, says which folder may use which.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
list(FILTER sources EXCLUDE REGEX "^apps/[a-z]+/main\\.cpp$")

# Each system has a folder in platform/. The browser borrows from posix/.
set(own ${sources})
list(FILTER own INCLUDE REGEX "^platform/${system_folder}/")
list(FILTER sources EXCLUDE REGEX "^platform/.*/")
if(EMSCRIPTEN)
  list(APPEND own platform/posix/environment.cpp platform/posix/files.cpp)
endif()
list(APPEND sources ${own})

plyground_take(sources "^engine/" drawing)
plyground_take(sources "^(ui|apps/arcade|games/([a-z0-9]+/)?view)/" window)
plyground_take(sources "^(apps|terminal|games/([a-z0-9]+/)?(commands|uci))/" commands)
plyground_take(sources "^ai/outside/" outside)
plyground_take(sources "^(ai|rules|games/([a-z0-9]+/[^/]+$|.*/(engine|module|openings|people|pgn|solver|tune|tuning)/))" searches)
plyground_take(sources "." core)

plyground_embed(ply_connect4_book ply::connect4::shipped_book_bytes
                ${PROJECT_SOURCE_DIR}/assets/connect4.book)
plyground_embed(ply_chess_network ply::chess::engine::shipped_network_bytes
                ${PROJECT_SOURCE_DIR}/assets/chess.network)
plyground_embed(ply_chess_habits ply::chess::people::shipped_habits_bytes
                ${PROJECT_SOURCE_DIR}/assets/chess.habits)
plyground_embed(ply_othello_weights ply::othello::engine::shipped_weights_bytes
                ${PROJECT_SOURCE_DIR}/assets/othello.weights)
foreach(game connect4 othello tictactoe)
  plyground_embed(ply_${game}_zero ply::${game}::shipped_zero_bytes
                  ${PROJECT_SOURCE_DIR}/assets/${game}.zero)
  list(APPEND zero_networks ply_${game}_zero)
endforeach()

plyground_library(ply_searches OPTIMISE 2 SOURCES ${searches} UNITS chess/engine connect4/solver othello
                  USES ply_chess_habits ply_chess_network ply_connect4_book ply_othello_weights
                       ${zero_networks} ply_core)
plyground_library(ply_core OPTIMISE 1 SOURCES ${core} ${outside} UNITS storage
                  USES ply_searches nlohmann_json::nlohmann_json SQLite::SQLite3 text_encodings)
target_compile_definitions(ply_core PRIVATE PLYGROUND_VERSION="${PROJECT_VERSION}")
plyground_library(ply_commands OPTIMISE 1 SOURCES ${commands} USES ply_core CLI11::CLI11)
if(PLYGROUND_WINDOW)
  plyground_library(ply_drawing OPTIMISE 2 SOURCES ${drawing} USES ply_core dear_imgui sdl)
  target_compile_definitions(ply_drawing PRIVATE PLYGROUND_ASSETS="${assets_folder}")
  add_dependencies(ply_drawing assets)
  plyground_library(ply_window OPTIMISE 1 SOURCES ${window} UNITS apps "ui/(panels|tree)"
                    USES ply_drawing ply_commands)
  plyground_program(plyground apps/arcade/main.cpp ply_window)
  set_target_properties(plyground PROPERTIES WIN32_EXECUTABLE ON)
endif()
if(EMSCRIPTEN)
  return()
endif()
plyground_program(plyground-cli apps/cli/main.cpp ply_commands)
plyground_program(plyground-uci apps/uci/main.cpp ply_commands)

# NAME.cpp holds what must be true of any input to one parser. seeds/NAME/ has the inputs to start
# from and every past finding, and words/NAME.dict the words of its language.
plyground_test(fuzz_tests FOLDERS . harness USES ply_games)
set_target_properties(fuzz_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

function(fuzz_target name)
  target_link_libraries(fuzz_tests PRIVATE ${ARGN})
  if(PLYGROUND_SANITIZE MATCHES fuzzer)
    add_executable(fuzz_${name} ${name}.cpp libfuzzer/entry.cpp)
    target_include_directories(fuzz_${name} PRIVATE ..)
    target_link_libraries(fuzz_${name} PRIVATE ${ARGN} -fsanitize=fuzzer)
  endif()
endfunction()

fuzz_target(engine_replies ply_chess_outside)
fuzz_target(fen ply_chess ply_connect4 ply_tictactoe)
fuzz_target(learner ply_tictactoe_module)
fuzz_target(pgn ply_games)
fuzz_target(player_spec ply_games)
fuzz_target(records ply_ladder)
fuzz_target(save ply_games ply_saved)
fuzz_target(settings ply_saved)
fuzz_target(uci ply_uci)

plyground_test(pgn_tests USES ply_games)
set_target_properties(pgn_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

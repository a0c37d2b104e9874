plyground_test(saved_tests USES ply_games ply_saved LABELS threads)
set_target_properties(saved_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

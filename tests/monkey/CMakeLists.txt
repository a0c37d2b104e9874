plyground_test(monkey_test USES ply_ui ply_games ply_views LABELS window)
set_target_properties(monkey_test PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

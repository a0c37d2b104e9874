plyground_test(cli_tests USES ply_cli)
set_target_properties(cli_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

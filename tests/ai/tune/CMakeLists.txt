plyground_test(tune_tests USES ply_tune)

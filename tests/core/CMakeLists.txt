plyground_test(core_tests USES ply_core)

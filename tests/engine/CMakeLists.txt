plyground_test(engine_tests USES ply_engine LABELS window)

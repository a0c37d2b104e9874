plyground_test(app_tests USES ply_launcher LABELS window)

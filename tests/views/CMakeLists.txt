plyground_test(view_tests USES ply_views LABELS window)

plyground_test(overlay_tests USES ply_overlay ply_games LABELS window)

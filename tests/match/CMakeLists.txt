plyground_test(match_tests USES ply_games LABELS threads)

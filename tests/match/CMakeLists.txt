plyground_test(match_tests USES ply_games ply_ladder LABELS threads)

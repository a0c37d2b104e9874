plyground_test(games_tests USES ply_games)
plyground_subfolders()

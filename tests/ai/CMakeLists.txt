plyground_test(ai_tests USES ply_games)
plyground_subfolders()

plyground_test(chess_tests USES ply_chess)
plyground_subfolders()

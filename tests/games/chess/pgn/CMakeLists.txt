plyground_test(pgn_tests USES ply_chess_pgn)

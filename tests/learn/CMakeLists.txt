plyground_test(learn_tests USES ply_games)
plyground_test(classroom_tests FOLDERS classroom USES ply_games LABELS threads)

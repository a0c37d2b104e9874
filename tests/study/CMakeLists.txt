plyground_test(study_tests USES ply_study ply_games)

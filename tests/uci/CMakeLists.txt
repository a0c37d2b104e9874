plyground_test(uci_tests USES ply_uci LABELS threads)

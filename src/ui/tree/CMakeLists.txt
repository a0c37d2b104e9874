plyground_library(ply_tree_ui USES ply_study ply_widgets)

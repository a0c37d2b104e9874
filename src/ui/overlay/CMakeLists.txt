plyground_library(ply_overlay USES ply_match ply_lab ply_tree_ui ply_widgets)

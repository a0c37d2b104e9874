plyground_subfolders()
plyground_library(ply_ui FOLDERS . files USES ply_match ply_saved ply_ladder ply_board_ui ply_widgets ply_overlay)

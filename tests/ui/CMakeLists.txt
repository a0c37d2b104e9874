plyground_subfolders()

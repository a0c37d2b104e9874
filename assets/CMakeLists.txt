# Art and fonts.

"""Users' files in, filled copies and review sheets out."""

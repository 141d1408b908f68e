"""The user's table: its columns by role, the three selects, and the one scan."""

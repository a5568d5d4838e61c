"""An event: its record, its file, its sign-up sheet and its rolls."""

"""The server's own process. It rolls and lays out nothing, so no hack can stop it."""

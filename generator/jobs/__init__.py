"""What one run does between its options and its files. The commands, the preview and the API share it."""

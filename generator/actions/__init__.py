"""What a run does, as plain functions that print nothing. The command line, the preview and the API share them."""

"""One module for each composition. The package above says how to add one."""

"""A site adventure as every edition of the packet shows it."""

"""The live preview: a loop that builds, and a server that shows what it built."""

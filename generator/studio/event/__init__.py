"""The organiser's part of the studio. `routes.py` runs in the server, and all else in a worker."""

"""The studio: a server, the worker processes that call the actions for it, and a folder for each screen."""

"""Lays a document out a part at a time, and draws its pages for the screen."""

"""Changes the colours of a finished PDF: to grey, or to a press's four inks with no transparency."""

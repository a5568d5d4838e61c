"""A zine as it is written: its chapters, their Markdown, and the live parts of the hack that they place."""

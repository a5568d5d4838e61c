"""A hack as a book: its Markdown chapters, its pages, and each way of printing them."""

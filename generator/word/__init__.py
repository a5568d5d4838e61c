"""Word documents, for chapters and for import."""

from generator.word.reading import read_docx, read_properties

__all__ = ["read_docx", "read_properties"]

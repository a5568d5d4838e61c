"""Character sheets, made as a print shop makes personalised letters.

The *frame* is all that is the same for every character of one shape: headings, lines and boxes. It leaves empty
rectangles, its *slots*. The *fill* is one character's own text, fitted into those slots. Frames and pieces of text are
each laid out once, and then stamped on every sheet that has them.
"""

from generator.documents.sheet.printing import STYLESHEET, Sheets, SheetStyle, print_sheets
from generator.documents.sheet.sizes import is_narrow

__all__ = ["STYLESHEET", "SheetStyle", "Sheets", "is_narrow", "print_sheets"]

"""Tags, which tell a screen reader what a PDF's text is and in what order to read it. They follow PDF/UA-1.

`reading` makes a tree of tags from a laid-out page, `marking` numbers what the page draws to match, `tidying` puts the
tree in reading order, and `writing` stores it in the PDF. WeasyPrint's own tags are not used: they have one for every
box and line, keep ornament in the tree, and cannot be rearranged.
"""

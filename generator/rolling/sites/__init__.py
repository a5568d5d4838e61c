"""A site: one large place, with zones for scenes. `layout` rolls its bones, and the rest put words on them."""

"""What the designer's tab is looking at, and what `breathless zine` would make of the same options."""

from typing import Annotated, Literal

from pydantic import Field

from generator.actions.zine_options import MOST_CREEP, ONLY_WITH
from generator.studio.view import Short, View


class ZineView(View):
    """`file` is a manuscript. An option that its layout has no use for stays in the address, for when it has."""

    duplex: Literal["short", "long", "manual"] | None = None
    creep: Annotated[float, Field(ge=0, le=MOST_CREEP)] | None = None
    greyscale: bool | None = None
    marks: bool | None = None
    cover_spread: bool | None = None
    printer: Literal["drivethru", "lulu", "mixam"] | None = None
    binding: Literal["stapled", "glued"] | None = None
    spine: Short | None = None

    @property
    def as_printed(self) -> "ZineView":
        """With only the options that go with its layout and its printer."""
        unused = [name for name, layouts in ONLY_WITH.items() if self.layout not in layouts]
        has_printer = self.printer and "printer" not in unused
        unused += ["marks", "cover_spread"] if has_printer else ["binding", "spine"]
        return self.model_copy(update=dict.fromkeys(unused))

    def in_layout(self, layout: str) -> "ZineView":
        return self.model_copy(update={"layout": layout})

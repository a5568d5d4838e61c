"""Where something stands on a page, in a form that a template can put in a `style` attribute."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Placement:
    """In points from the top left corner. What has no width or height takes that of its contents."""

    x: float
    y: float
    width: float | None = None
    height: float | None = None

    @property
    def css(self) -> str:
        """For an element of class `at`, such as `left:30pt;top:24pt;width:552pt`."""
        lengths = {"left": self.x, "top": self.y, "width": self.width, "height": self.height}
        return ";".join(f"{name}:{round(points, 2)}pt" for name, points in lengths.items() if points is not None)

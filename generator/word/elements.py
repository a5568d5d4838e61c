"""Small steps on the XML inside a Word document."""

from xml.etree.ElementTree import Element, SubElement

_WORD = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"


def attribute(element: Element | None, name: str = "val") -> str:
    """Whatever its namespace; or "" if it, or the element, is missing."""
    items = element.items() if element is not None else []
    return next((value for key, value in items if key.rpartition("}")[2] == name), "")


def setting(element: Element, path: str) -> str:
    """The value at a path such as "pPr/pStyle", or ""."""
    return attribute(element.find("/".join(f"{{*}}{step}" for step in path.split("/"))))


def is_on(switch: Element | None) -> bool:
    """A switch such as `<w:vanish/>` is on unless it says otherwise."""
    return switch is not None and attribute(switch) not in ("0", "false", "off")


def words_in(element: Element) -> str:
    return "".join(text.text or "" for text in element.iterfind(".//{*}t"))


def new_element(name: str, **attributes: str) -> Element:
    return Element(_WORD + name, {_WORD + key: value for key, value in attributes.items()})


def new_run(words: str) -> Element:
    run = new_element("r")
    SubElement(run, f"{_WORD}t").text = words
    return run


def set_property(paragraph: Element, new: Element) -> None:
    """Replaces any that the paragraph has of the same name, such as its style."""
    properties = paragraph.find("{*}pPr")
    if properties is None:
        properties = new_element("pPr")
        paragraph.insert(0, properties)
    properties[:] = [new, *(old for old in properties if old.tag != new.tag)]


class Styles:
    """A document's styles, each of which may be based on another."""

    def __init__(self, part: Element) -> None:
        self._by_id = {attribute(style, "styleId"): style for style in part.iterfind("{*}style")}

    def name_of(self, paragraph: Element) -> str:
        """In lower case, and in English whatever the document's language: "heading 1"."""
        style = self._by_id.get(setting(paragraph, "pPr/pStyle"))
        return "" if style is None else setting(style, "name").lower()

    def find(self, paragraph: Element, path: str) -> Element | None:
        """A property such as "{*}outlineLvl": the paragraph's own, or else that of the nearest style that has it."""
        holder: Element | None = paragraph
        unvisited = dict(self._by_id)
        while holder is not None:
            found = holder.find(f"{{*}}pPr/{path}")
            if found is not None:
                return found
            holder = unvisited.pop(setting(holder, "pPr/pStyle") or setting(holder, "basedOn"), None)
        return None

"""Measures a zine's covers, and the front panel of one that is folded from a single sheet. Lengths are in points."""

from dataclasses import dataclass

from generator.game.wording import Wording
from generator.hack.schema import Settings
from generator.press.fonts import DisplayFace
from generator.press.theme import Theme
from generator.zine.finishing import BLEED, Size
from generator.zine.margins import SafeArea

_MARGIN = 30  # as in `zine/zine.css`
_BAND_SHARE = 0.15  # of the page's height, for the dark band at its foot
_BAND_OVERLAP = 2  # hides the seam between the band and the picture that stands on it
_BACK_PICTURE_ASPECT = 0.4
_ABOVE_BLURB_SHARE = 0.12  # of the page's height
_BARCODE = (126, 72)  # 1.75 by 1 inch
_BAND_WITH_BARCODE = 134

_PLATE_PADDING = 12  # as in `zine/zine.css`
_LARGEST_TITLE_SHARE = 0.2  # of the page's width
_LARGEST_PLATE_TITLE_SHARE = 0.13  # smaller, so that the plate hides little of the designer's picture
_AROUND_A_TITLE = 25  # its kicker, and a gap under it
_TITLE_LEADING = 1.08  # as in zine.css
_TITLE_LINES = 2
_LINE_FILL = 0.8  # how full a title's lines are, since they do not break evenly
_LETTER_SPACING = 1.5  # the most that a theme adds to each letter

# Text of this many letters is set smaller.
_LONG_FRONT_TAGLINE = 50
_LONG_BACK_TAGLINE = 70
_LONG_SETTING = 380

_ABOVE_INSIDE_TITLE_SHARE = 0.24  # of the height within the margins
_LARGEST_INSIDE_TITLE_SHARE = 0.13  # of the width

_WIDE_PANEL = 300  # which has room for text under the title
_SHORT_NAME = 13  # letters, which leave room for the picture to rise beside them
_LARGEST_WIDE_TITLE = 44
_LARGEST_MINI_TITLE = 30
_LARGEST_NARROW_TITLE = 60
_BANNER_HEIGHT = 44
_BYLINE_HEIGHT = 20
_OWN_BANNER_HEIGHT = 80
_TITLE_ROOM_ASPECT = 0.35  # what a picture gains when no title stands over it
_MINI_PICTURE_ASPECT = 0.95
_NARROW_PICTURE_ASPECT = 1.25


@dataclass(frozen=True)
class FrontCover:
    """`width` and `height` are the picture's, which runs off the edges of the page."""

    width: float
    height: float
    band_height: float
    title_height: float  # what the picture keeps clear for it
    title_size: float
    is_tagline_long: bool
    inset: float  # of all its words, beyond their usual margins


@dataclass(frozen=True)
class InsideTitle:
    """The words of a title page, within its margins."""

    top: float
    indent: float  # from the spine
    title_size: float


@dataclass(frozen=True)
class BackCover:
    blurb_top: float
    picture_width: float
    picture_height: float
    picture_bottom: float
    band_height: float
    is_tagline_long: bool
    is_setting_long: bool
    inset: float
    has_barcode: bool


@dataclass(frozen=True)
class FrontPanel:
    """A narrow panel holds only the title and a picture. A wide one has a banner, and the text starts under it."""

    is_narrow: bool
    title_size: float
    picture_height: float
    own_picture_height: float
    whole_picture_height: float  # for one that holds the title too
    has_short_title: bool


def plan_front_cover(size: Size, safe: SafeArea, wording: Wording, theme: Theme) -> FrontCover:
    width, height = size
    settings = wording.hack.settings
    margin = safe.cover_inset + (_MARGIN + _PLATE_PADDING if theme.palette.cover else _MARGIN)
    largest = width * (_LARGEST_PLATE_TITLE_SHARE if theme.palette.cover else _LARGEST_TITLE_SHARE)
    face = theme.display
    title_size = _title_size(settings.name, face, width - 2 * margin, largest)
    title_lines = face.lines(settings.name, (width - 2 * margin) / title_size)
    return FrontCover(
        width=width + 2 * BLEED,
        height=height + 2 * BLEED,
        band_height=_band_height(height, safe),
        title_height=BLEED + margin + _AROUND_A_TITLE + title_lines * title_size * face.scale * _TITLE_LEADING,
        title_size=title_size,
        is_tagline_long=len(wording.plain(settings.tagline)) >= _LONG_FRONT_TAGLINE,
        inset=safe.cover_inset,
    )


def plan_title_page(title: str, face: DisplayFace, text_size: Size, gutter: float) -> InsideTitle:
    width, height = text_size
    indent = 2 * gutter
    title_size = _title_size(title, face, width - indent, width * _LARGEST_INSIDE_TITLE_SHARE)
    return InsideTitle(height * _ABOVE_INSIDE_TITLE_SHARE, indent, title_size)


def plan_back_cover(size: Size, safe: SafeArea, wording: Wording) -> BackCover:
    width, height = size
    settings = wording.hack.settings
    picture_width = width + 2 * BLEED
    return BackCover(
        blurb_top=height * _ABOVE_BLURB_SHARE,
        picture_width=picture_width,
        picture_height=picture_width * _BACK_PICTURE_ASPECT,
        picture_bottom=_band_height(height, safe) - _BAND_OVERLAP,
        band_height=_band_height(height, safe),
        is_tagline_long=len(wording.plain(settings.tagline)) >= _LONG_BACK_TAGLINE,
        is_setting_long=len(wording.plain(settings.blurb or settings.setting)) >= _LONG_SETTING,
        inset=safe.cover_inset,
        has_barcode=safe.has_barcode,
    )


def barcode_edges(size: Size, safe: SafeArea) -> tuple[float, float, float, float]:
    """The left, bottom, right and top of the white box on a back cover, from the corner of its bleed."""
    page_width, _ = size
    width, height = _BARCODE
    right = BLEED + page_width - safe.cover_inset - _MARGIN
    bottom = BLEED + safe.cover_inset + _MARGIN
    return right - width, bottom, right, bottom + height


def plan_front_panel(settings: Settings, face: DisplayFace, width: float, is_mini: bool) -> FrontPanel:
    """`width` is that of the text."""
    name = settings.name
    is_narrow = width < _WIDE_PANEL
    picture_height: float
    if not is_narrow:
        largest, picture_height = _LARGEST_WIDE_TITLE, _BANNER_HEIGHT
    elif is_mini:
        largest, picture_height = _LARGEST_MINI_TITLE, width * _MINI_PICTURE_ASPECT
    else:
        largest, picture_height = _LARGEST_NARROW_TITLE, width * _NARROW_PICTURE_ASPECT
    if is_narrow and settings.author:
        picture_height -= _BYLINE_HEIGHT
    own_picture_height = picture_height if is_narrow else _OWN_BANNER_HEIGHT
    return FrontPanel(
        is_narrow=is_narrow,
        title_size=_title_size(name, face, width, largest),
        picture_height=picture_height,
        own_picture_height=own_picture_height,
        whole_picture_height=own_picture_height + width * _TITLE_ROOM_ASPECT,
        has_short_title=len(name) < _SHORT_NAME,
    )


def _band_height(page_height: float, safe: SafeArea) -> float:
    """The front's band and the back's meet at the spine, so they are of one height."""
    least = _BAND_WITH_BARCODE if safe.has_barcode else 0
    return max(page_height * _BAND_SHARE + safe.cover_inset, least) + BLEED


def _title_size(title: str, face: DisplayFace, width: float, largest: float) -> float:
    """The largest size at which no word breaks, and the title takes about two lines at most."""
    for_each_word = [max(width - len(word) * _LETTER_SPACING, width / 2) / face.ems(word) for word in title.split()]
    for_the_title = _TITLE_LINES * _LINE_FILL * width / face.ems(title)
    return round(min(*for_each_word, for_the_title, largest), 1)

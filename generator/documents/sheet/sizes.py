"""The measurements of a full sheet and of a half one, in points. Those of type follow `sheet/sheet.css`."""

from dataclasses import dataclass

_NARROWEST_FULL_SHEET = 500


@dataclass(frozen=True)
class Sizes:
    """Every measurement that differs between the two sizes of sheet."""

    is_half: bool
    margin: float

    # The header
    kicker_top: float
    name_top: float
    name_height: float
    band_top: float  # of the dark band under the picture, which holds the character's role
    band_height: float
    role_height: float
    blank_height: float  # of a space in the band for a player to write in

    # The two columns
    columns_top: float
    left_share: float  # of the width between the margins
    gutter: float
    heading_height: float

    # Rows of Skills and Items
    least_row_height: float
    comfortable_skill_height: float
    comfortable_item_height: float
    dice_width: float  # of a Skill's five dice
    item_dice_share: float  # of that width, for an Item's
    rating_width: float  # before the dice, for the rating in figures
    least_stacked_height: float  # of a row that has a Skill's note under its name
    stacked_text_height: float
    stacked_note_letter: float  # the width of an average letter

    # Prose
    story_row_height: float
    bonds_height: float
    ability_letter: float
    ability_line_height: float


FULL = Sizes(
    is_half=False,
    margin=30,
    kicker_top=24,
    name_top=35,
    name_height=46,
    band_top=98,
    band_height=22,
    role_height=20,
    blank_height=18,
    columns_top=128,
    left_share=0.565,
    gutter=18,
    heading_height=19,
    least_row_height=15,
    comfortable_skill_height=21,
    comfortable_item_height=18,
    dice_width=174,
    item_dice_share=0.75,
    rating_width=22,
    least_stacked_height=26,
    stacked_text_height=26,
    stacked_note_letter=3.3,
    story_row_height=38,
    bonds_height=100,
    ability_letter=4.3,
    ability_line_height=11,
)
HALF = Sizes(
    is_half=True,
    margin=20,
    kicker_top=18,
    name_top=28,
    name_height=30,
    band_top=67,
    band_height=18,
    role_height=16,
    blank_height=14,
    columns_top=90,
    left_share=0.53,
    gutter=10,
    heading_height=16,
    least_row_height=13,
    comfortable_skill_height=16,
    comfortable_item_height=15,
    dice_width=112,
    item_dice_share=0.85,
    rating_width=0,
    least_stacked_height=23,
    stacked_text_height=22,
    stacked_note_letter=3,
    story_row_height=34,
    bonds_height=80,
    ability_letter=3.9,
    ability_line_height=9.7,
)


def is_narrow(page_width: float) -> bool:
    """Whether a page, such as half of a Letter leaf or an A5 one, only has room for a half sheet."""
    return page_width < _NARROWEST_FULL_SHEET

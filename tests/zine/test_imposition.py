import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.zine.imposition import booklet, mini, padding, trifold

page_counts = st.integers(1, 125).map(lambda sheets: 4 * sheets)
duplexes = st.sampled_from(["short", "long", "manual"])


def numbers(side):
    """The page numbers on a side, as a reader counts them, from its top left."""
    return [place.page + 1 for place in sorted(side, key=lambda place: (place.row, place.column))]


def test_eight_pages():
    assert list(map(numbers, booklet(8))) == [[8, 1], [2, 7], [6, 3], [4, 5]]
    assert list(map(numbers, booklet(8, "manual"))) == [[8, 1], [6, 3], [2, 7], [4, 5]]


@given(st.integers(1, 500))
def test_padding_is_the_least_that_makes_whole_sheets(pages):
    assert (pages + padding(pages)) % 4 == 0 and 0 <= padding(pages) < 4


@given(page_counts, duplexes)
def test_a_folded_stack_reads_in_order(pages, duplex):
    sides = booklet(pages, duplex)
    half = len(sides) // 2
    fronts, backs = (sides[:half], sides[half:]) if duplex == "manual" else (sides[::2], sides[1::2])
    assert all(place.is_turned == (duplex == "long") for back in backs for place in back)
    backs = [numbers(back) for back in backs]
    if duplex == "long":
        backs = [back[::-1] for back in backs]
    sheets = list(zip(map(numbers, fronts), backs, strict=True))
    inwards = [page for front, back in sheets for page in (front[1], back[0])]
    outwards = [page for front, back in reversed(sheets) for page in (back[1], front[0])]
    assert inwards + outwards == list(range(1, pages + 1))


@given(page_counts, duplexes, st.floats(0, 14))
def test_creep_moves_pages_towards_the_fold_and_more_so_further_in(pages, duplex, creep):
    places = [place for side in booklet(pages, duplex, creep) for place in side]
    # The fold is to the right of column 0, and to the left of column 1.
    moved = {place.page: place.shift if place.column == 0 else -place.shift for place in places}
    first_half = [moved[page] for page in range(pages // 2)]
    assert first_half == sorted(first_half) == [moved[pages - 1 - page] for page in range(pages // 2)]
    assert first_half[0] == 0 and first_half[-1] == pytest.approx(creep if pages > 4 else 0)


def test_the_single_sheets():
    assert list(map(numbers, trifold())) == [[5, 6, 1], [2, 3, 4]]
    (side,) = mini()
    assert numbers(side) == [5, 4, 3, 2, 6, 7, 8, 1]
    assert all(place.is_turned == (place.row == 0) for place in side)

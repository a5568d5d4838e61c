"""A zine's words are read from its PDF. In a browser, each must lie over its own picture, whichever way up it is."""

import io

import pypdfium2
import pytest
from playwright.sync_api import expect

from tests.studio.running import settled

pytestmark = [pytest.mark.xdist_group("studio"), pytest.mark.thorough]
PHRASE = (
    "The ferry leaves when the bell rings, and uncharacteristically superstitious passengers pay the ferryman twice."
)
WORDS = [f"{colour}{bird}" for colour in ("red", "blue", "grey") for bird in ("gull", "tern", "heron", "coot")]
PART = "## Part\n\n{phrase} A **bold {0}** word, and {1}.\n\n| d4 | Fare | Seat |\n|-|-|-|\n| 1–4 | {2} | {3} |\n\n"
# The middle of what a search for the word selects, as shares of its page's width and height.
FIND = """word => {
  getSelection().removeAllRanges();
  if (!window.find(word)) return null;
  const range = getSelection().getRangeAt(0);
  const page = range.startContainer.parentElement.closest(".page");
  const [box, sheet] = [range.getClientRects()[0], page.getBoundingClientRect()];
  const [x, y] = [box.x + box.width / 2 - sheet.x, box.y + box.height / 2 - sheet.y];
  return [page.dataset.number - 1, x / sheet.width, y / sheet.height];
}"""


@pytest.mark.parametrize(
    "options",
    [
        {"layout": "screen"},
        {"layout": "booklet", "duplex": "long"},
        {"layout": "shop", "marks": "1"},
        {"layout": "shop", "printer": "drivethru"},
        {"layout": "bifold", "duplex": "long"},
        {"layout": "trifold"},
        {"layout": "mini"},
    ],
    ids=lambda options: "-".join(options.values()),
)
def test_a_search_lands_on_the_printed_word(page, studio, options):
    parts = [PART.format(*WORDS[n : n + 4], phrase=PHRASE) for n in range(0, len(WORDS), 4)]
    (studio.folder / "words.md").write_text("# Ferry\n\n" + "::page\n\n".join(parts), encoding="utf-8")
    page.goto(f"{studio.address}/zine?file=words.md&" + "&".join(map("=".join, options.items())))
    settled(page)
    for word in WORDS:
        expect(page.locator(".viewer")).to_contain_text(word)
    assert page.locator(".viewer").text_content().count(PHRASE) == len(parts)

    job = studio.finished(studio.post("/api/zine/download", view={"file": "words.md", **options}, wish="pages"))
    with pypdfium2.PdfDocument(io.BytesIO(studio.request("GET", f"/downloads/{job['id']}")[1])) as pdf:
        for word in WORDS:
            number, across, down = page.evaluate(FIND, word)
            width, height = pdf[number].get_size()
            x, y = across * width, (1 - down) * height
            under_it = pdf[number].get_textpage().get_text_bounded(x - 3, y - 2, x + 3, y + 2).strip()
            assert under_it and under_it in word[1:-1], (word, under_it)

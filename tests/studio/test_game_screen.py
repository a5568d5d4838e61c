"""The GM's screens, in a real browser."""

import re

import pypdfium2
import pytest
from playwright.sync_api import expect

from tests.studio.games import Game
from tests.studio.running import downloaded, running, settled

pytestmark = pytest.mark.xdist_group("studio")


def words(page, path):
    return page.locator(f".words span[data-path='{path}']").first


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def text_in(pdf):
    return " ".join(each.get_textpage().get_text_range() for each in pypdfium2.PdfDocument(pdf))


def test_a_gm_clicks_a_name_edits_it_and_undoes_that(studio, page):
    game = Game(studio)
    page.goto(f"{game.address}&document=sheet")
    expect(page.get_by_role("button", name="Undo")).to_have_attribute("title", "There is nothing to undo.")
    words(page, "characters.1.name").click()
    page.get_by_role("textbox", name="Name").fill("<i>Ann</i> Lee")
    page.keyboard.press("Enter")
    expect(page.locator(".page").first.locator(".edited")).to_be_visible()
    # The other sheet's bond names her, so it follows.
    expect(page.locator(".page").nth(1)).to_contain_text("<i>Ann</i>")
    assert game.as_the_terminal_reads_it().characters[0]["name"] == "<i>Ann</i> Lee"
    over_two_lines = "It returns when you Catch Your Breath"
    assert page.evaluate("words => (getSelection().empty(), window.find(words))", over_two_lines)

    page.reload()
    expect(page.get_by_role("button", name="Undo")).to_be_enabled()
    page.keyboard.press("Control+z")
    expect(words(page, "characters.1.name")).to_contain_text(game.name.upper())
    assert game.as_the_terminal_reads_it().characters[0]["name"] == game.name


@pytest.mark.thorough
def test_a_new_game_from_the_form_to_the_shelf_in_a_narrow_window(studio, page):
    page.set_viewport_size({"width": 400, "height": 800})
    page.goto(studio.address)
    for group, choice in {"Players": "2", "Hours": "1", "Danger": "Deadly", "Paper": "A4"}.items():
        page.get_by_role("group", name=group).get_by_label(choice).check()
    page.get_by_label("Fire and burns").check()
    page.get_by_label("Start time").fill("7pm")
    press(page, "Roll three pitches")
    expect(page.locator(".pitch img")).to_have_count(3)
    titles = page.locator(".pitch h3").all_text_contents()
    assert len(set(titles)) == 3
    assert page.evaluate("stage.scrollWidth") <= 400

    page.get_by_role("button", name="Run this one").nth(1).click()
    expect(page.locator("h1")).to_have_text(titles[1])
    saved = (studio.folder / page.url.partition("file=")[2]).read_text()
    assert all(line in saved for line in ("paper: a4", "19:00", "danger: deadly", "hours: 1", "avoid: [fire]"))
    settled(page)
    assert page.evaluate("stage.scrollWidth") <= 400
    page.go_back()
    expect(page.locator(".game-card").first).to_contain_text(titles[1])
    page.go_forward()
    expect(page.locator("h1")).to_have_text(titles[1])


@pytest.mark.thorough
def test_a_die_is_picked_and_a_face_rolled_by_keyboard_alone(studio, page):
    game = Game(studio)
    before = game.as_the_terminal_reads_it().characters[0]
    page.goto(f"{game.address}&document=sheet")
    settled(page)

    def reach(selector, key="Tab"):
        expect(page.locator(selector).first).to_be_attached()
        for _ in range(80):
            if page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return
            page.keyboard.press(key)
        pytest.fail(f"{key} never reached {selector}")

    reach(".things button")
    reach("[data-thing='characters.1.skills.Bash']", "ArrowRight")
    page.keyboard.press("Enter")
    reach(".picks li:last-child button")
    wanted = page.locator(":focus").text_content()
    assert wanted != before["skills"]["Bash"]
    page.keyboard.press("Enter")
    expect(page.locator(".picks li:last-child button")).to_have_attribute("aria-pressed", "true")
    page.keyboard.press("Escape")
    expect(page.locator("[data-thing='characters.1.skills.Bash']")).to_be_focused()
    reach("[data-thing='characters.1.face']", "ArrowLeft")
    page.keyboard.press("Enter")
    reach(".thing [data-focus='Roll again']")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Undo")).to_have_attribute("title", re.compile("rolling"))
    after = game.as_the_terminal_reads_it().characters[0]
    assert after["skills"]["Bash"] == wanted and after["face"] != before["face"]


@pytest.mark.thorough
def test_rolling_again_and_a_new_seed_give_a_saved_game_another_story(studio, page):
    game = Game(studio)
    page.goto(f"{game.address}&document=sheet")
    expect(words(page, "characters.1.name")).to_be_attached()
    first = game.as_the_terminal_reads_it()
    press(page, "Roll it all again")
    expect(page.locator(".page").first).not_to_contain_text(game.name.upper())

    page.locator("summary", has_text="Seed").click()
    seed = page.get_by_role("textbox", name="Seed")
    expect(seed).to_have_value(game.as_the_terminal_reads_it().seed)
    seed.fill("")
    seed.blur()
    expect(seed).to_have_value(game.as_the_terminal_reads_it().seed)
    seed.fill("studio")
    seed.press("Enter")
    expect(page.locator(".page").first).to_contain_text(game.name.upper())
    assert game.as_the_terminal_reads_it().mission == first.mission


@pytest.mark.thorough
def test_two_tabs_keep_their_own_choices_and_each_others_edits(studio, page):
    game, other = Game(studio), page.context.new_page()
    page.goto(f"{game.address}&document=sheet")
    other.goto(f"{game.address}&document=sheet")
    for tab, text in ((page, "From the first."), (other, "From the second.")):
        words(tab, "characters.1.story.habit").click()
        tab.locator("textarea").fill(text)
    page.locator("textarea").press("Enter")
    expect(other.locator(".page").first).to_contain_text("From the first.")
    other.locator("textarea").press("Enter")
    expect(other.locator(".thing .problem")).to_contain_text("It now reads: “From the first.”")
    expect(other.locator("textarea")).to_have_value("From the second.")
    assert "From the first." in game.text

    # Typing is saved on the way to another document, which starts at its top.
    other.locator(".viewer").evaluate("viewer => viewer.scrollTo(0, 900)")
    other.get_by_role("link", name="GM screen").click()
    expect(page.locator(".page").first).to_contain_text("From the second.")
    expect(other.locator(".tabs [aria-current]")).to_have_text("GM screen")
    expect(page.locator(".tabs [aria-current]")).to_have_text("Sheets")
    assert other.locator(".viewer").evaluate("viewer => viewer.scrollTop") == 0


@pytest.mark.thorough
def test_a_download_during_a_build_is_of_what_was_last_chosen(studio, page):
    page.goto(Game(studio).address)
    page.locator("summary", has_text="Paper").click()
    page.get_by_role("link", name="Sheets").click()
    expect(page.locator(".tabs [aria-current]")).to_have_text("Sheets")
    letter_name, _ = downloaded(page, "Sheets")
    page.get_by_label("A4").check()
    name, data = downloaded(page, "Sheets")
    pdf = pypdfium2.PdfDocument(data)
    assert len(pdf) == 2 and round(pdf[0].get_width()) == 595 and name != letter_name


@pytest.mark.thorough
def test_an_error_in_the_file_stands_beside_the_last_good_pages(studio, page):
    game = Game(studio)
    page.goto(f"{game.address}&document=sheet")
    settled(page)
    game.type_in("pronouns:", "pronouns: [")
    expect(page.locator(".beside")).to_contain_text("oneshot.yaml:")
    expect(page.get_by_role("button", name="Download")).to_be_disabled()
    problem, sheet = page.locator(".problem").bounding_box(), page.locator(".page").first.bounding_box()
    assert problem["x"] > sheet["x"] + sheet["width"]
    game.type_in("pronouns: [", "player: Sam\n  pronouns:")
    expect(page.locator(".page").first).to_contain_text("Sam")
    expect(page.locator(".problem")).to_have_count(0)


@pytest.mark.thorough
def test_a_tab_says_when_the_studio_has_stopped_and_shows_what_it_downloads_after_a_restart(tmp_path, page):
    with running(tmp_path, "preview", "sheet") as first:
        page.goto(first.first_screen)
        name = words(page, "characters.1.name").text_content().strip()
    expect(page.locator("#stopped")).to_be_visible()
    expect(page.get_by_role("button", name="Download")).to_be_disabled()

    with running(tmp_path, "preview", "sheet", port=first.port):
        expect(page.locator("#stopped")).to_be_hidden()
        assert name in text_in(downloaded(page, "Sheets")[1])
        expect(words(page, "characters.1.name")).to_contain_text(name)
        assert not list(tmp_path.iterdir())  # a trial saves nothing

        press(page, "Roll it all again")
        expect(words(page, "characters.1.name")).not_to_contain_text(name)
        page.go_back()
        expect(words(page, "characters.1.name")).to_contain_text(name)
        press(page, "Keep this game")
        expect(page).to_have_url(re.compile("file=output/"))
        assert name in next(tmp_path.glob("output/*/oneshot.yaml")).read_text().upper()

"""Every lesson can be read on a phone, and the strip leads round it."""

from fractions import Fraction

import pytest
from markupsafe import Markup

from prevlib import derivations
from prevlib.derivations.symbols import N, Se, Sp, pi
from prevlib.exercises import case_studies, kinds, question, writing_tasks
from prevlib.files import lessons_folder
from prevlib.pictures.markup import page as saved_page
from prevlib.pictures.questions.views import question_text, worked_solution
from tests import layout
from tests.browser import expect, jupyterlab, needs_chromium
from tests.layout import LAPTOP, PHONE, unreadable

pytestmark = needs_chromium


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    with jupyterlab(tmp_path_factory.mktemp("layout"), width=PHONE) as lab:
        lab.lesson("00")
        yield lab


@pytest.fixture
def blank(lab):
    page = lab.page.context.new_page()
    yield page
    page.close()


@pytest.mark.parametrize(
    ("markup", "fault"),
    [
        ('<p style="white-space:nowrap">' + "wide " * 30, "clipped"),
        ('<p style="width:40px;overflow:hidden">Prevalence', "clipped"),
        ('<svg width="40" height="20"><text y="15">Prevalence</text></svg>', "clipped"),
        ('<p style="font-size:12px">Prevalence', "too small"),
        ('<svg width="100" viewBox="0 0 200 20"><text y="15">Prevalence</text></svg>', "too small"),
        ('<pre style="white-space:pre-wrap">' + "0.25 " * 30, "wrapped"),
    ],
)
def test_the_check_finds_each_fault(blank, markup, fault):
    blank.set_content(markup)
    assert [found for found, _ in unreadable(blank, "body")] == [fault]


def test_every_step_fits_a_phone_in_symbols_and_in_numbers(blank):
    values = {N: 8_000_000, pi: Fraction(1, 200), Se: Fraction(3, 4), Sp: Fraction(999, 1000)}
    steps = "".join(
        f'<div class="pv-formula" style="overflow:hidden">{derivation.typeset(step, given)}</div>'
        for derivation in (getattr(derivations, name)() for name in derivations.__all__)
        for step in derivation.steps
        for given in (None, values)
    )
    blank.set_content(saved_page("Steps", Markup(steps)))
    assert unreadable(blank, "main") == []


def test_every_kind_of_question_fits_a_phone_with_its_solution(blank):
    questions = [question(id, seed=1) for id in (*kinds(), *writing_tasks(), *case_studies())]
    shown = Markup().join(question_text(each) + worked_solution(each) for each in questions)
    blank.set_content(saved_page("Questions", shown))
    assert unreadable(blank, "main") == []


def test_the_summary_fits_a_phone(blank):
    blank.goto((lessons_folder() / "summary.html").as_uri())
    assert unreadable(blank, "main") == []


@pytest.mark.slow
@pytest.mark.parametrize("lesson", [path.stem for path in sorted(lessons_folder().glob("*.ipynb"))])
def test_nothing_is_clipped_or_tiny_on_a_phone(lab, lesson):
    lab.turn_to(lesson)
    layout.open_everything(lab)
    layout.show_whole(lab.page, PHONE)
    assert unreadable(lab.page) == []
    expect(lab.page.locator(".jp-RenderedText", has_text="ERROR")).to_have_count(0)


@pytest.mark.slow
def test_a_paper_fits_a_phone_while_it_is_sat_and_when_it_is_marked(lab):
    lab.turn_to("11")
    layout.show_whole(lab.page, PHONE)
    layout.start_a_paper(lab)
    layout.show_whole(lab.page, PHONE)
    assert unreadable(lab.page) == []
    layout.hand_in(lab)
    layout.show_whole(lab.page, PHONE)
    assert unreadable(lab.page) == []
    assert lab.page.locator(".pv-marked th[scope=row]").first.bounding_box()["width"] > 300


@pytest.mark.slow
@pytest.mark.parametrize("width", [PHONE, LAPTOP])
def test_the_strip_goes_to_a_section_and_to_the_lessons_before_and_after(lab, width):
    page = lab.page
    page.set_viewport_size({"width": width, "height": 800})
    lab.turn_to("02")
    strip = page.get_by_role("navigation", name="Lesson")
    menu = strip.get_by_label("Go to a section")
    for section in ("The trap", "Derive precision"):
        menu.select_option(section)
        expect(page.get_by_role("heading", name=section)).to_be_in_viewport()
    page.wait_for_timeout(500)
    expect(menu).to_have_value("Derive precision")
    page.get_by_role("heading", name="Explore").evaluate("heading => heading.scrollIntoView()")
    expect(menu).to_have_value("Explore")

    if width == PHONE:
        expect(strip.get_by_role("button", name="Show code")).to_be_hidden()
        strip.get_by_role("button", name="More").click()
    expect(strip.get_by_role("button", name="Show code")).to_be_in_viewport(ratio=1)
    for button, lesson in (("Next lesson", "03"), ("Previous lesson", "02")):
        strip.get_by_role("button", name=button).click()
        lab.awake(lesson)


@pytest.mark.slow
def test_a_lesson_follows_the_devices_dark_setting(lab):
    panel = lab.turn_to("01").first
    for is_dark, paper in ((True, "rgb(27, 32, 38)"), (False, "rgb(255, 255, 255)")):
        layout.follow_device(lab.page, is_dark)
        expect(panel).to_have_css("background-color", paper)

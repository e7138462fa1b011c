"""What only a real page shows of the desk: keys, typing, the file chooser and the browser's storage."""

import pytest
from playwright.sync_api import expect

from tests.browser import jupyterlab, needs_chromium
from tests.desk.course_week import example_week
from tests.desk.in_a_browser import Tutor

pytestmark = [needs_chromium, pytest.mark.slow]


def test_a_tutor_who_types_faster_than_the_page_is_drawn(tmp_path):
    with jupyterlab(tmp_path / "server") as lab:
        tutor, keyboard = Tutor(lab, tmp_path), lab.page.keyboard
        (large := tmp_path / "large.zip").write_bytes(bytes(11_000_000))
        tutor.desk.get_by_label("Open files").set_input_files(large)
        tutor.sees("That is 11.0 MB in 1 file, and the desk takes 10 MB")
        tutor.desk.get_by_label("Open files").set_input_files(example_week(tmp_path))
        tutor.press("Mark Q2(d)")
        tutor.sees("Not marked yet")

        # None of these reaches JupyterLab, where "a" adds a cell and "1" makes a heading.
        keyboard.type("12ua1")
        tutor.sees("Q2(d) ✓")
        tutor.sees("1 of 2")
        comment = "Say 10 a day, and no more than 2."
        keyboard.type(f"c{comment}", delay=90)
        expect(tutor.desk.get_by_label("Comment for the student")).to_have_value(comment)
        keyboard.press("Enter")
        tutor.press("Release")
        tutor.sees(f"8.6 of 10Q2: {comment}")
        assert lab.cell_count() == 2
        assert not lab.page.evaluate(
            "JSON.stringify({ ...localStorage, ...sessionStorage }).match(/no more|lapses/)"
        )
        assert "lapses" not in lab.page.evaluate("jupyterapp.shell.currentWidget.model.toString()")

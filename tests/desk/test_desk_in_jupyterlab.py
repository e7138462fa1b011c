"""What only a real page shows of the desk: keys, typing, the file chooser and the browser's storage."""

import shutil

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


def test_a_folder_is_dropped_and_enter_works_in_forms_and_on_buttons(tmp_path):
    file, download, roster = example_week(tmp_path)
    shutil.unpack_archive(download, tmp_path / "unzipped")
    with jupyterlab(tmp_path / "server") as lab:
        tutor, tools = Tutor(lab, tmp_path), lab.page.context.new_cdp_session(lab.page)
        box, files = tutor.desk.bounding_box(), [*map(str, (file, tmp_path / "unzipped", roster))]
        drag = {
            "x": box["x"] + 99,
            "y": box["y"] + 99,
            "data": {"items": [], "files": files, "dragOperationsMask": 1},
        }
        for stage in ("dragEnter", "dragOver", "drop"):
            tools.send("Input.dispatchDragEvent", drag | {"type": stage})
        tutor.sees("“unzipped” has 4 new hand-ins")
        tutor.button("Cy Tan").press("Enter")
        tutor.button("The penalty").press("Enter")
        tutor.fill("Reason, which the student sees", "Ill")
        tutor.desk.get_by_label("Marks to take off").fill("0")
        lab.page.keyboard.press("Enter")
        tutor.sees("You took off 0.")
        tutor.press("Q1")
        tutor.desk.get_by_text("Their question").press("Enter")
        expect(tutor.desk.locator('[data-of="question"]')).to_have_attribute("open", "")

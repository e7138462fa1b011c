import os
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser import CHROMIUM, jupyterlab


@pytest.mark.skipif(not CHROMIUM and not os.environ.get("CI"), reason="Chromium is not installed")
def test_half_a_paper_is_downloaded_after_its_kernel_has_gone_and_is_restored(tmp_path):
    with jupyterlab(tmp_path) as lab:
        page = lab.page
        lab.open("11")
        panels = lab.run_all()
        backup, paper = panels.first, panels.last
        link, box = backup.get_by_role("link"), paper.get_by_role("textbox").first
        paper.get_by_role("button", name="Start the paper").press("Enter")
        expect(paper.get_by_role("heading", name="Question 1 of 4")).to_be_focused()
        before = link.get_attribute("href")
        box.fill("=160/6")
        expect(link).not_to_have_attribute("href", before)

        lab.restart_kernel()
        with page.expect_download() as download:
            page.get_by_role("link", name="Download my progress").press("Enter")
        shutil.rmtree(lab.home)

        lab.run_all()
        expect(paper).to_contain_text("A new mock paper")
        with page.expect_file_chooser() as chooser:
            backup.get_by_role("button", name="Restore from a backup").press("Enter")
        chooser.value.set_files(download.value.path())
        expect(backup).to_contain_text("Restored from")
        lab.run_all()
        expect(box).to_have_value("=160/6")

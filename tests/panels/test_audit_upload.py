import pytest
from playwright.sync_api import expect

from prevlib.auditing import audit
from prevlib.panels.kit.transfer import LARGEST_UPLOAD
from tests.audit.test_doubts import SCORED, portfolio
from tests.browser import browser_page, jupyterlab, needs_chromium


@pytest.mark.slow
@needs_chromium
def test_a_download_keeps_up_with_typing_and_an_upload_keeps_to_its_limit(tmp_path):
    rows = b"claim,p\n" + b"yes,0.9\nno,0.25\n" * (LARGEST_UPLOAD // 10)
    (tmp_path / "over.csv").write_bytes(rows)
    (tmp_path / "full.csv").write_bytes(rows[:LARGEST_UPLOAD])
    with jupyterlab(tmp_path) as lab:
        lab.lesson("10")
        panel = lab.page.locator(".pv-auditor")
        for label, text, heading in (
            ("Cutoff", "0.31", "cutoff of 0.31"),
            ("Target prevalence", "7%", "at 7%"),
        ):
            panel.get_by_role("textbox", name=f"{label}, typed").fill(text)
            with lab.page.expect_download() as download:
                panel.get_by_role("button", name="Download this report").click()
            assert heading in download.value.path().read_text("utf-8")

        panel.get_by_label("Upload a file").check()
        for name, outcome in (("over.csv", "(16.0 MB) was not sent"), ("full.csv", "“full.csv” is open")):
            with lab.page.expect_file_chooser() as chooser:
                panel.get_by_role("button", name="Choose a file").click()
            chooser.value.set_files(tmp_path / name)
            expect(panel).to_contain_text(outcome)
        expect(panel).not_to_contain_text("was not sent")


@pytest.mark.slow
@needs_chromium
def test_every_table_of_the_saved_report_fits_on_a4(tmp_path):
    frame = portfolio(size=600).replace({"N": "Yorkshire_and_the_Humber_and_the_North_East"})
    audit(frame, by="region", target_prevalence="1%", **SCORED).save(tmp_path / "audit.html")
    # 210 mm, less the margins.
    with browser_page(width=680) as page:
        page.emulate_media(media="print")
        page.goto((tmp_path / "audit.html").as_uri())
        edges = [table.bounding_box() for table in page.locator("table").all()]
    assert len(edges) > 5 and max(box["x"] + box["width"] for box in edges) <= 680.5

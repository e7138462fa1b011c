import openpyxl
import pytest

from prevlib.auditing import audit
from prevlib.tables import engines


@pytest.fixture(params=[0, 10**12], ids=["polars", "plain"])
def each_reader(request, monkeypatch):
    """A test holds for the reader of large files, and for the only one that a browser has."""
    monkeypatch.setattr(engines, "LARGE", request.param)


@pytest.fixture
def read(tmp_path, each_reader):
    """Audit some text, bytes or worksheets, saved as a file."""

    def audited(content, encoding="utf-8", **options):
        path = tmp_path / "model [1].csv"
        if isinstance(content, dict):
            book = openpyxl.Workbook()
            for title, rows in content.items():
                sheet = book.create_sheet(title)
                for row in rows:
                    sheet.append(row)
            book.save(path)
        else:
            path.write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
        output = {} if "predicted" in options else {"score": "p"}
        return audit(path, **({"truth": "claim", "positive": "yes"} | output | options))

    return audited

from prevlib.record.log import current_log


def test_without_prevlib_home_the_record_is_in_the_data_folder(monkeypatch, tmp_path):
    monkeypatch.delenv("PREVLIB_HOME")
    monkeypatch.setattr("prevlib.record.home.user_data_path", lambda name, appauthor: tmp_path / name)
    assert current_log().store.path == tmp_path / "prevlib" / "progress.sqlite"

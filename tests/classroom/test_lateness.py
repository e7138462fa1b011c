"""The platform's word on lateness, and extensions."""

import csv
from datetime import UTC, datetime, timedelta

import pytest

from prevlib.classroom.gradebook.editions import set_by
from prevlib.classroom.platforms.canvas import download as canvas
from prevlib.classroom.platforms.lateness import Timing, in_days
from prevlib.classroom.platforms.moodle.status import Status, lateness, read_time
from prevlib.classroom.platforms.roster import Sender
from prevlib.tables.writing import as_csv
from tests.classroom.week import A_DAY_LATE, SOURCE, WITHOUT_EXTENSION, WORKSHEET, from_moodle, hand_in

EXTENDED = "Extension granted until: Monday, 18 January 2027, 5:00 PM"


def percent_lost(remark, submitted, student="00123", source=SOURCE):
    """None for a doubt. The student's clock is a week late, and counts for nothing."""
    deadlines = set_by(source).deadlines
    timing = Timing(deadlines, deadlines.of(student).due, datetime(2027, 1, 22, tzinfo=UTC))
    late = lateness(Status(f"Submitted for grading - {remark} -  - ", submitted), timing)
    return None if late.doubt else 100 * deadlines.share_lost(late.by)


@pytest.mark.parametrize(
    ("remark", "submitted", "lost"),
    [
        ("", "Friday, 15 January 2027, 5:59 PM", 0),  # As a tutor in Paris sees it.
        ("Not marked", "Friday, 22 January 2027, 4:00 PM", 0),
        (EXTENDED, "Sunday, 17 January 2027, 5:00 PM", 0),
        (f"3 hours late - {EXTENDED}", "Monday, 18 January 2027, 8:00 PM", 10),
        ("20 secs late", "Friday, 15 January 2027, 5:00 PM", 10),
        ("23 hours 59 mins late", "-", 10),
        ("1 day late", "Saturday, 16 January 2027, 5:00 PM", 10),
        ("1 day late", "Saturday, 16 January 2027, 6:30 PM", 20),
        ("1 Tag zu spät", "Samstag, 16. Januar 2027, 18:01", 20),
        ("5 mins late", "-", 10),
        ("1 day late", "-", None),
        ("1 day 1 hour late", "-", 20),
        ("1 year 2 days late", "Monday, 17 January 2028, 5:10 PM", 100),
        ("Muộn 3 giờ", "-", None),
    ],
)
def test_moodle_s_status_decides(remark, submitted, lost):
    assert percent_lost(remark, submitted) == lost


@pytest.mark.parametrize(
    ("remark", "submitted", "lost"),
    [
        ("3 days 6 hours late", "Monday, 18 January 2027, 11:50 PM", 0),
        ("3 days 7 hours late", "Tuesday, 19 January 2027, 12:10 AM", 10),
        ("3 days 6 hours late", "Tuesday, 19 January 2027, 12:50 AM", None),
        ("3 hours late", "Friday, 22 January 2027, 8:00 PM", None),
    ],
)
def test_an_extension_in_the_file_excuses_only_what_it_clearly_covers(remark, submitted, lost):
    assert percent_lost(remark, submitted, "00124") == lost


def test_a_flat_penalty_needs_no_language():
    assert percent_lost("Muộn 3 giờ", "-", source=SOURCE.replace("10% a day", "25%")) == 25


@pytest.mark.parametrize(
    "text",
    [
        "Tuesday, March 2, 2027, 5:30 PM",
        "2 March 2027, 17:30",
        "Dienstag, 2. März 2027, 17:30",
        "mardi 2 mars 2027, 17:30",
        "martes, 2 de marzo de 2027, 17:30",
        "dimarts, 2 de març 2027, 5:30 p. m.",
    ],
)
def test_a_time_is_read_in_several_languages(text):
    assert read_time(text, UTC) == datetime(2027, 3, 2, 17, 30, tzinfo=UTC)


def test_last_week_s_due_costs_nothing_and_is_listed(week):
    week.set(WITHOUT_EXTENSION).edit("2027-01-15", "2027-01-08").collect(from_moodle(), WORKSHEET)
    assert week.mark("Ana Díaz", 2).grade().totals == {"Ana": 10, "Ben": 3.8, "Cy": 5.2}
    assert "Ana Díaz; Eli Fox: On time according to Moodle, though finished after the due" in week.said
    assert "Ben Okoro; Cy Tan: Moodle's deadline is not the due in your file" in week.said


def test_the_status_is_found_wherever_its_column_was_moved(week):
    rows = [[*row[:3], *row[4:], row[3]] for row in csv.reader(WORKSHEET.splitlines())]
    assert week.collect(from_moodle(), as_csv(rows).decode("utf-8-sig")).totals == {"Ben": 5.8, "Cy": 5.2}


def test_with_no_platform_a_due_that_everyone_missed_is_questioned(week):
    week.set(WITHOUT_EXTENSION).edit("2027-01-15", "2027-01-14")
    assert week.collect({f"{name}.json": hand_in(name) for name in "abc"}).totals == {}
    assert week.decide("The class", "right").totals == dict.fromkeys("abc", 6.2)


def test_moodle_s_download_without_its_worksheet_confirms_no_penalty(week):
    week.set(WITHOUT_EXTENSION).collect({"Cy Tan_1_assignsubmission_file/a.json": hand_in("Cy", A_DAY_LATE)})
    assert week.totals == {}
    assert "Give Moodle's grading worksheet" in week.said


@pytest.mark.parametrize("written", ['"124"', "124", '"124.0"', '"okoro, ben"', '"4111"'])
def test_an_extension_finds_its_student_however_excel_left_the_id(week, written):
    assert week.edit('"00124"', written).collect(from_moodle(), WORKSHEET).totals["Ben"] == 5.8


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"00124"', '"00142"', "the extension for “00142” matches nobody in “roster.csv”"),
        ('"00124"', '"125"', "the extension for “125” fits 2 students"),
        (
            "2027-01-18",
            "2027-01-11",
            "ends on 11 January 2027, 23:59 (Europe/London), before the work is due",
        ),
    ],
)
def test_an_extension_that_cannot_be_meant_stops_the_run(week, old, new, cause):
    assert (
        cause in week.edit(old, new).collect(from_moodle(), WORKSHEET.replace("00126", "0125"), status=2).said
    )


def test_thousands_of_extensions_are_read():
    entries = "".join(f'[[extensions]]\nstudent = "s{at}"\nminutes = {at}\n' for at in range(1, 3001))
    assert set_by(SOURCE + entries).deadlines.of("S 2999").minutes == 2999


def test_a_flat_or_daily_penalty_never_passes_the_whole():
    flat, daily = set_by(SOURCE.replace("10% a day", "25%")).deadlines, set_by(SOURCE).deadlines
    spans = [timedelta(0), timedelta(days=1), timedelta(days=1, seconds=1), timedelta(days=40)]
    assert [[100 * each.share_lost(span) for span in spans] for each in (flat, daily)] == [
        [0, 25, 25, 25],
        [0, 10, 20, 100],
    ]


@pytest.mark.parametrize(
    ("due", "absent", "is_held"),
    [
        ("2027-01-08", "No submission", True),
        ("2027-01-08", "No submission - Assignment is overdue by: 2 hours", False),
        ("2027-01-15", "No submission", False),
    ],
)
def test_last_week_s_due_does_not_release_the_feedback_while_moodle_is_open(
    week, clock, due, absent, is_held
):
    clock.time = clock.time.replace(2027, 1, 16)
    worksheet = WORKSHEET.replace("1 day 2 hours late - ", "").replace("Saturday, 16", "Friday, 15")
    week.set(WITHOUT_EXTENSION).edit("2027-01-15", due)
    week.collect(from_moodle(), worksheet.replace("No submission", absent))
    assert (week.results / "feedback.zip").exists() != is_held


def timing_of(hours_after_due):
    deadlines = set_by(WITHOUT_EXTENSION).deadlines
    return Timing(deadlines, deadlines.usual.due, deadlines.usual.due + timedelta(hours=hours_after_due))


@pytest.mark.parametrize(
    ("remark", "submitted", "span"),
    [
        ("2 hours 5 mins late", "Friday, 15 January 2027, 7:05 PM", "2 hours 5 minutes"),
        ("1 day late", "Saturday, 16 January 2027, 5:59 PM", "1 day 59 minutes"),
        ("2 days 1 hour late", "Sunday, 17 January 2027, 6:01 PM", "2 days 1 hour"),
    ],
)
def test_moodle_s_span_is_given_back_with_its_minutes(remark, submitted, span):
    late = lateness(Status(f"Submitted for grading - {remark}", submitted), timing_of(0))
    assert (in_days(late.by), late.disagreement) == (span, "")


@pytest.mark.parametrize(
    ("is_late", "hours", "lost", "disagreement"),
    [
        (False, -1, 0, ""),
        (False, 100, 0, "On time according to Canvas"),
        (True, -1, 10, "Late according to Canvas"),
        (True, 24, 10, ""),
        (True, 25, None, ""),
    ],
)
def test_canvas_confirms_one_day_and_its_on_time_is_final(is_late, hours, lost, disagreement):
    timing = timing_of(hours)
    late = canvas.lateness(Sender("Canvas", "ana", "1", is_late), timing)
    assert (None if late.doubt else 100 * timing.deadlines.share_lost(late.by)) == lost
    assert late.disagreement.partition(",")[0] == disagreement


def test_moodle_s_on_time_outweighs_the_student_s_clock(week):
    files = {"Ana Díaz_4110_assignsubmission_file/a.json": hand_in("00123", "2027-01-22T09:00:00Z")}
    ana = week.collect(files, WORKSHEET).rows["Ana Díaz"]
    assert (ana["Late penalty"], ana["Total"]) == ("0", "7.2")


def test_late_work_waits_while_an_extension_has_no_owner(week):
    week.collect({"a.json": hand_in("Ana"), "b.json": hand_in("Ben", A_DAY_LATE)})
    assert week.totals == {"Ana": 7.2}
    assert "The extension for “00124” may be theirs" in week.said
    assert week.decide("Ben", 0).totals == {"Ana": 7.2, "Ben": 7.2}

"""Show what to do today and your progress, or move it to or from a backup file."""

import json
from argparse import SUPPRESS, ArgumentParser, Namespace
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from prevlib.cli.text_tables import aligned

if TYPE_CHECKING:
    from prevlib.practice.today import Today


def describe(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")
    actions = parser.add_subparsers(dest="action", metavar="ACTION")
    for name, summary in (
        ("export", "write the whole record to a backup file, such as progress.jsonl.gz"),
        ("import", "merge a backup file into the record"),
    ):
        action = actions.add_parser(name, help=summary, description=summary)
        action.add_argument("file", metavar="FILE", type=Path)
        action.add_argument("--json", action="store_true", default=SUPPRESS, help="print JSON")


def _as_json(today: "Today") -> dict[str, object]:
    standing, action, readiness = today.standing, today.action, today.readiness
    objectives = {
        id: {
            "state": evidence.state,
            "questions": evidence.questions,
            "latest": [grade.name.lower() for grade in evidence.latest],
            "untried": evidence.untried,
            "lesson": evidence.objective.lesson,
        }
        for id, evidence in standing.evidence.items()
    }
    return {
        "today": {"title": action.title, "minutes": action.minutes, "lesson": action.page or None},
        "route": today.itinerary.route.id,
        "ready": {"finding": readiness.finding, "checks": [check._asdict() for check in readiness.checks]},
        "attempts": standing.attempts,
        "objectives": objectives,
        "mistakes": [asdict(mistake) for mistake in standing.mistakes],
        "self_assessed": asdict(standing.writing),
        "due": standing.due(standing.moment),
    }


def _as_text(today: "Today") -> str:
    readiness, itinerary = today.readiness, today.itinerary
    checks = [f"  {check.title} ({check.label}): {check.text}" for check in readiness.checks]
    rows = [
        [
            evidence.objective.title,
            evidence.state,
            f"{evidence.score:g} of {len(evidence.latest)}" if evidence.latest else "",
            f"{len(evidence.kinds) - len(evidence.untried)} of {len(evidence.kinds)}",
        ]
        for evidence in today.standing.evidence.values()
    ]
    sections = [
        "\n".join(filter(None, [today.action.summary, today.action.reason, itinerary.countdown])),
        "\n".join([f"Am I ready? {readiness.answer}", *checks]),
        aligned([["Objective", "Evidence", "Latest", "Kinds tried"], *rows]),
    ]
    if mistakes := today.standing.mistakes:
        rows = [[mistake.title, str(mistake.questions), mistake.lesson] for mistake in mistakes]
        sections.append(aligned([["Repeated mistake", "Questions", "Lesson to reread"], *rows]))
    sections.append(f"Route: {itinerary.route.title}\nAttempts: {today.standing.attempts:,}")
    return "\n\n".join(sections)


def _show() -> tuple[dict[str, object], str]:
    from prevlib.practice.standing import standing
    from prevlib.practice.today import Today
    from prevlib.record.log import current_log

    log = current_log()
    today, warning = Today(standing(log.read(strict=True))), log.warning()
    text = f"{_as_text(today)}\nRecord: {log.store.place}" + (f"\n\n{warning}" if warning else "")
    return _as_json(today) | {"record": log.store.place, "warning": warning or None}, text


def _export(file: Path) -> tuple[dict[str, object], str]:
    from prevlib.record.backup import export
    from prevlib.record.log import current_log

    log = current_log()
    entries = export(log, file)
    text = f"Entries written to {file}: {entries:,}\n{log.warning()}".strip()
    return {"entries": entries, "warning": log.warning() or None}, text


def _import(file: Path) -> tuple[dict[str, object], str]:
    from prevlib.record.backup import unpack
    from prevlib.record.log import current_log

    with file.open("rb") as contents:
        events = unpack(contents, file.name)
    added = current_log().merge(events)
    text = f"Entries restored: {added:,}. Already here: {len(events) - added:,}."
    return {"entries": len(events), "added": added}, text


def run(options: Namespace) -> None:
    move = {"export": _export, "import": _import}.get(options.action)
    figures, text = move(options.file) if move else _show()
    print(json.dumps(figures, indent=2) if options.json else text)

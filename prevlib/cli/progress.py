"""Show your progress, or move it to or from a backup file."""

import json
from argparse import SUPPRESS, ArgumentParser, Namespace
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from prevlib.cli.tables import aligned

if TYPE_CHECKING:
    from prevlib.practice.standing import Standing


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


def _as_json(view: "Standing", due: list[str]) -> dict[str, object]:
    objectives = {
        mastery.objective.id: {
            "state": mastery.state,
            "questions": mastery.questions,
            "latest": [grade.name.lower() for grade in mastery.latest],
            "lesson": mastery.objective.lesson,
        }
        for mastery in view.mastery
    }
    return {
        "attempts": view.attempts,
        "objectives": objectives,
        "mistakes": [asdict(mistake) for mistake in view.mistakes],
        "self_assessed": asdict(view.writing),
        "due": due,
    }


def _as_text(view: "Standing", due: list[str]) -> str:
    rows = [
        [
            mastery.objective.title,
            mastery.state,
            f"{mastery.score:g} of {len(mastery.latest)}" if mastery.latest else "",
            f"{mastery.questions:,}",
        ]
        for mastery in view.mastery
    ]
    sections = [aligned([["Objective", "State", "Latest", "Questions"], *rows])]
    if view.mistakes:
        rows = [[mistake.title, str(mistake.questions), mistake.lesson] for mistake in view.mistakes]
        sections.append(aligned([["Frequent mistake", "Questions", "Lesson to reread"], *rows]))
    if (writing := view.writing).answers:
        points = f"{writing.ticked} of {writing.points} points"
        sections.append(f"Written answers: {writing.answers} (your own assessment: {points})")
    sections.append(f"Attempts: {view.attempts:,}\nSkills due for review: {len(due)}")
    return "\n\n".join(sections)


def _show() -> tuple[dict[str, object], str]:
    from prevlib.practice.standing import standing
    from prevlib.record.events import now
    from prevlib.record.log import current_log

    log = current_log()
    view = standing(log.read(strict=True))
    due, warning = view.due(now()), log.warning()
    text = f"{_as_text(view, due)}\nRecord: {log.store.place}" + (f"\n\n{warning}" if warning else "")
    return _as_json(view, due) | {"record": log.store.place, "warning": warning or None}, text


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

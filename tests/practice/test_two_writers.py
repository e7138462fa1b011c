"""Two kernels share one record and one paper, through restarts, backups and a clock that wanders."""

import json
from datetime import timedelta
from fractions import Fraction
from io import BytesIO
from random import Random

import pytest

from prevlib.classroom import hand_in_file
from prevlib.exercises import question, writing_task
from prevlib.practice.paper import Item, Paper
from prevlib.practice.sitting import begin, last_worked_on, resume
from prevlib.practice.work import keep_typing, start_again, work_on
from prevlib.record import log as log_module
from prevlib.record.backup import pack, unpack
from prevlib.record.database import Database
from prevlib.record.events import Attempt
from prevlib.record.log import Log

TASKS = (question("check-1"), question("shift", 4), writing_task("recommendation", 2))
PAPER = Paper("Trial", tuple(Item(asked, Fraction(1)) for asked in TASKS), 30)
LESSON = question("check-2")


class Machine:
    """The real writers, beside a plain model of what the learner has been allowed to type."""

    def __init__(self, folder, clock, monkeypatch, chance):
        self.folder, self.clock, self.chance = folder, clock, chance
        self.path, self.moves = folder / "0.sqlite", 0
        self.logs, self.writer = [Log(Database(self.path)) for _ in range(2)], 0
        monkeypatch.setattr(log_module, "_log_at", lambda _: self.logs[self.writer])
        self.sittings = [begin(PAPER, "mock")] * 2
        self.deadline = clock.time + timedelta(minutes=30)
        self.answers, self.typed = [{} for _ in TASKS], {}
        self.is_late = self.is_handed_in = False

    def is_open(self):
        self.is_late |= self.clock.time >= self.deadline
        return not self.is_late and not self.is_handed_in

    def text(self):
        return self.chance.choice(["", str(self.chance.randrange(1000))])

    def answer(self):
        index, text = self.chance.randrange(len(TASKS)), self.text()
        part = self.chance.choice(TASKS[index].parts).id
        # What this returns is dropped, so the writer's own copy grows ever more stale.
        self.sittings[self.writer].answer(index, {part: text})
        if self.is_open():
            self.answers[index][part] = text

    def type_in_a_lesson(self):
        part, text = self.chance.choice(LESSON.parts).id, self.text()
        keep_typing(LESSON, part, text)
        self.typed[part] = text

    def clear_the_lesson(self):
        start_again(LESSON)
        self.typed = {}

    def wander(self):
        self.clock.advance(minutes=self.chance.choice([-600, -9, -1, 0, 1, 4, 9, 20]))

    def restart(self):
        self.logs[self.writer] = Log(Database(self.path))
        self.sittings[self.writer] = resume(last_worked_on("mock"))

    def move_to_another_computer(self):
        backup = pack(self.logs[self.writer].read())
        self.moves += 1
        self.path = self.folder / f"{self.moves}.sqlite"
        self.logs = [Log(Database(self.path)) for _ in range(2)]
        self.logs[0].merge(unpack(BytesIO(backup), "backup"))

    def hand_in(self):
        self.sittings[self.writer].hand_in()
        self.is_handed_in = True

    def check(self):
        def filled(answers):
            return {part: text for part, text in answers.items() if text}

        for self.writer in (0, 1):
            sitting = self.sittings[self.writer].current()
            assert (sitting.is_open, bool(sitting.handed_in)) == (self.is_open(), self.is_handed_in)
            assert list(sitting.answers) == [*map(filled, self.answers)]
            assert timedelta(0) <= sitting.time_left() <= timedelta(minutes=30)
            assert work_on(LESSON).typed == filled(self.typed)
        if self.is_handed_in:
            responses = json.loads(hand_in_file(sitting)[1])["responses"]
            assert [response["answers"] for response in responses] == list(sitting.answers)
            assert sitting.start.time <= sitting.handed_in <= self.deadline
            attempts = [event for event in self.logs[0].read() if isinstance(event, Attempt)]
            marked = [filled({part: mark.answer for part, mark in each.marks.items()}) for each in attempts]
            assert marked == [answers for answers in sitting.answers[:2] if answers]


STEPS = {
    Machine.answer: 20,
    Machine.type_in_a_lesson: 6,
    Machine.clear_the_lesson: 1,
    Machine.wander: 8,
    Machine.restart: 3,
    Machine.move_to_another_computer: 1,
    Machine.hand_in: 1,
}


@pytest.mark.parametrize("seed", range(25))
def test_no_answer_is_lost_and_none_is_taken_late(seed, tmp_path, clock, monkeypatch):
    chance = Random(seed)
    machine = Machine(tmp_path, clock, monkeypatch, chance)
    for step in (*chance.choices(list(STEPS), STEPS.values(), k=40), Machine.hand_in):
        machine.writer = chance.randrange(2)
        step(machine)
        machine.check()

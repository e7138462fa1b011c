"""A tutor at the desk in a real browser, in either edition."""

from base64 import b64encode

from playwright.sync_api import expect

from tests.desk.course_week import ESSAYS, KEYED, MISKEYED, RUBRIC, TITLE

_DROP = """(area, files) => {
  const dataTransfer = new DataTransfer();
  for (const [name, text] of files) dataTransfer.items.add(new File([Uint8Array.from(atob(text), (each) => each.charCodeAt(0))], name));
  area.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""  # noqa: E501


class Tutor:
    def __init__(self, lab, folder):
        self.lab, self.page, self.folder = lab, lab.page, folder
        self.desk = lab.lesson("teach").first

    def button(self, name):
        return self.desk.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()

    def fill(self, label, text):
        self.desk.get_by_label(label, exact=True).fill(text)

    def sees(self, text):
        expect(self.desk).to_contain_text(text)

    def download(self, name, within=""):
        return self.lab.download(self.button(name), self.folder / within)

    def drop(self, *paths):
        self.desk.evaluate(_DROP, [[path.name, b64encode(path.read_bytes()).decode()] for path in paths])

    def edit(self, old, new):
        box = self.desk.get_by_label("The question, as text")
        assert old in box.input_value()
        box.fill(box.input_value().replace(old, new))

    def set_the_week(self):
        """With one question from the bank, and one of their own that has the wrong key."""
        self.press("New assignment")
        self.fill("Title", TITLE)
        self.fill("Due", "2027-01-15")
        self.fill("Time (midnight if blank)", "17:00")
        self.fill("Time zone", "Europe/London")
        self.fill("Late penalty", "10% a day")
        self.press("Add from the course")
        self.desk.locator('[data-act="set.add"][data-for^="counts-whole"]').click()
        self.sees("✓ added")
        self.press("Done")
        self.press("Write my own")
        self.edit(KEYED, '"TN * fees"')
        expect(self.desk.locator(".pv-desk-at-fault")).to_contain_text("Did you mean “fee”")
        self.edit('"TN * fees"', MISKEYED)
        self.press("Writing")
        expect(self.desk.locator(".pv-desk-specimen")).to_contain_text("Explain to a manager")
        self.press("Done")
        self.desk.get_by_label("Points").first.fill("4")
        self.desk.get_by_label("Points").last.fill("6")
        copy = self.download("Download the students' copy")
        self.sees("2 questions, 10 points")
        return copy, self.download("Save a copy", "given out")

    def settle(self, platform):
        """Ben's file is a draft on Moodle, and elsewhere matches nobody."""
        if platform == "Moodle":
            self.press("Yes")
        else:
            self.desk.get_by_label("The student's name or id").fill("Ben Okoro")
            self.press("Settle")
        self.sees("Settled (1)")

    def mark_one(self):
        """With the keyboard alone. A comment that was made before is used again."""
        self.sees("Not marked yet")
        answer = self.desk.locator(".pv-desk-answer").inner_text()
        keys, comment = next(RUBRIC[name] for name, essay in ESSAYS.items() if essay == answer)
        self.page.keyboard.type(keys)
        self.sees(f"{len(keys.strip('0'))} of 2")
        if comment and (again := self.button(f"Add the comment: {comment}")).count():
            again.click()
        elif comment:
            self.page.keyboard.type(f"c{comment}")
            self.page.keyboard.press("Escape")
        self.page.keyboard.press("u")
        expect(self.desk.get_by_text(answer, exact=True)).to_have_count(0)

    def correct_the_key(self):
        self.press("Set")
        self.press("Edit question 2")
        self.edit(MISKEYED, KEYED)
        self.press("Done")
        return self.download("Save the file")

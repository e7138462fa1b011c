"""Follow each route from an empty record, by its buttons and links, as someone who skims."""

import re
from datetime import date, timedelta

from playwright.sync_api import expect

from prevlib.practice.course import BY_NUMBER
from prevlib.practice.placement import questions


def visible(lab, selector):
    return lab.page.locator(f".pv-panel {selector}").locator("visible=true")


def go(lab, link, lesson):
    """Click the link that starts with those words, and give the panels of the lesson that it should open."""
    lab.panels().get_by_role("link", name=re.compile(f"^{link}")).first.click()
    return lab.awake(lesson)


def choose(lab, route):
    course = lab.lesson("00").first
    course.get_by_role("radio", name=route).check()
    expect(course).to_contain_text(f"Route: {route}")
    return course


def give_up(panel):
    panel.get_by_role("button", name="Solution").click()
    expect(panel).to_contain_text("Worked solution")


def one_hour(lab):
    choose(lab, "One hour")
    for link, lesson in (("Begin", "01"), ("2.", "02"), ("3.", "03")):
        go(lab, link, lesson)
        question = lab.panels().filter(has=lab.page.get_by_role("button", name="Solution"))
        expect(question).to_have_count(1)
        give_up(question)
    lab.page.get_by_label("Short version").last.uncheck()
    expect(visible(lab, "button:text('Solution')")).to_have_count(len(BY_NUMBER[3].questions))
    expect(go(lab, "Back to the map", "00").first).to_contain_text("You have finished the one-hour route")


def place_me(lab):
    course = choose(lab, "Place me")
    course.get_by_role("button", name="Start the questions").click()
    for number, (lesson, question) in enumerate(questions(), 1):
        expect(course).to_contain_text(f"Question {number} of")
        if lesson == 4:
            course.get_by_role("button", name="I do not know").click()
        else:
            box = course.locator(".pv-answer input")
            box.fill("12345" if lesson == 8 else question.parts[0].key)
            box.press("Enter")
    expect(course).to_contain_text("now shows your route")
    go(lab, "Begin", "04")
    today = go(lab, "Practice on lessons 1 to 5", "11").first
    today.get_by_role("button", name="Start practice").click()
    for left in range(6, 0, -1):
        expect(today).to_contain_text(f"Practice on lessons 1 to 5: {left} question")
        give_up(today)
        today.get_by_role("button", name="Next question").click()
        expect(today).not_to_contain_text("Worked solution")
    go(lab, "Carry on", "08")


def for_the_exam(lab):
    course = choose(lab, "For the exam")
    course.get_by_label("Exam date").fill(str(date.today() + timedelta(21)))
    expect(course).to_contain_text("Your exam is in 21 days")
    for link, lesson in (("Begin", "01"), ("2.", "02"), ("3.", "03"), ("4.", "04"), ("5.", "05")):
        go(lab, link, lesson)
    expect(go(lab, "Practice on", "11").first).to_contain_text("Practice on lessons 1 to 5: 6 questions")
    course = lab.lesson("00").first
    expect(course.get_by_label("Exam date")).to_have_value(str(date.today() + timedelta(21)))
    for link, lesson in (("8.", "08"), ("12.", "12"), ("13.", "13"), ("Practice on the later", "11")):
        go(lab, link, lesson)
    sit_a_mock(lab)


def sit_a_mock(lab):
    lab.lesson("00")
    paper = go(lab, "Mock: Full paper", "11").nth(3)
    expect(paper.get_by_role("heading", name="A new mock paper")).to_be_in_viewport()
    paper.get_by_role("radio", name="whole course").check()
    paper.get_by_role("button", name="Start the paper").click()
    paper.locator(".pv-tab").nth(5).click()
    expect(paper).to_contain_text("Question 6 of 7")
    paper.locator("textarea").last.fill("Adopt it.")
    expect(paper.locator(".pv-tab").nth(5)).not_to_be_in_viewport()
    expect(paper.get_by_role("timer")).to_be_in_viewport(ratio=1)


ROUTES = (one_hour, place_me, for_the_exam)

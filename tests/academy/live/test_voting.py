import json

from academy.live.models import Answer
from academy.submissions.models import Attempt
from tests.academy.live.asking import offered, pick, votes
from tests.harness.lessons import answer
from tests.harness.live import Polling, press


def test_closing_showing_the_results_and_showing_the_answer_are_separate(teacher, ana, run):
    session = run("@vote which")
    phone, projector = Polling(ana, session), Polling(teacher, session, "projector")
    pick(phone, "random")
    assert Polling(teacher, session, "teacher").step["tally"]["voters"] == 1
    press(teacher, session, "close")
    assert "tally" not in phone.look().step and "tally" not in projector.look().step
    press(teacher, session, "results")
    assert votes(projector.look().step["tally"]) == {"The steady one": 0, "The random one": 1}
    sent = json.dumps(phone.look().frames + projector.frames)
    assert not any(word in sent for word in ('"right"', "wrong", "repeats", "different every"))
    press(teacher, session, "answer")
    assert phone.look().you["status"] == "wrong" and "different every" in phone.you["feedback"]
    assert [row["html"] for row in phone.step["tally"]["rows"] if row["right"]] == [
        "The steady one"
    ]


def test_a_vote_counts_once_can_be_changed_and_is_refused_after_the_close(teacher, ana, run):
    session = run("@vote which")
    phone = Polling(ana, session)
    replies = [pick(phone, text)["t"] for text in ("random", "random", "steady")]
    assert replies == ["saved"] * 3 and Answer.objects.count() == 1
    press(teacher, session, "close")
    assert pick(phone, "steady")["t"] == "saved"  # A resend of what was counted.
    assert "had closed" in pick(phone, "random")["message"]
    assert Polling(ana, session).you["said"] == "The steady one"
    press(teacher, session, "reopen")
    assert pick(phone, "random")["t"] == "saved"


def test_a_second_vote_is_shown_beside_the_first(teacher, ana, run):
    session = run("@vote which", "@discuss", "@again")
    phone = Polling(ana, session)
    pick(phone, "random")
    press(teacher, session, "close")
    assert Polling(teacher, session, "teacher").view["controls"][0]["label"] == "Next: Discuss"
    press(teacher, session, "next")
    assert phone.look().you["said"] == "The random one"
    press(teacher, session, "next")
    pick(phone.look(), "steady")
    press(teacher, session, "close", "results")
    assert votes(phone.look().step["before"])["The random one"] == 1
    assert votes(phone.step["tally"])["The steady one"] == 1


def test_numbers_are_read_as_in_the_lesson_and_counted_together(teacher, ana, ben, run):
    session = run("@exit fare")
    phone = Polling(ana, session)
    for bad in ({"answer": ["1..8"]}, {"answer": "28"}, {"answer": ["2\0"]}, ["28"], None):
        assert phone.answer(bad)["t"] == "refused"
    phone.answer({"answer": ["€28"]})
    Polling(ben, session).answer({"answer": ["28,0"]})
    press(teacher, session, "close", "answer")
    rows = Polling(teacher, session, "projector").step["tally"]["rows"]
    assert rows == [{"text": "28", "votes": 2, "right": True}]


def test_written_answers_reach_the_projector_only_by_the_teachers_choice(
    teacher, run, seat_a_class
):
    session = run("@exit why")
    for number, phone in enumerate(seat_a_class(session, 6)):
        phone.answer({"answer": [f"Thought {number}"]})
    wall, console = (Polling(teacher, session, each) for each in ("projector", "teacher"))
    while (main := offered(teacher, session)[0]) != "next":
        press(teacher, session, main)
        wall.look()
    assert wall.step["key"] and "Thought" not in json.dumps(wall.frames)
    assert list(votes(console.look().step["tally"])) == [f"Thought {n}" for n in range(4)]
    press(teacher, session, "others", "results")
    assert list(votes(wall.look().step["tally"])) == ["Thought 4", "Thought 5"]
    press(teacher, session, "withdraw", "others")
    assert "tally" not in wall.look().step
    assert "Thought 0" in votes(console.look().step["tally"])


def test_a_code_exercise_is_done_in_its_lesson_while_the_room_counts(teacher, ana, ben, run):
    session = run("@vote which")
    question = {"add": "peer", "question": "function-with-knobs predict-line"}
    teacher.post(f"/live/{session.pk}/steps/add/", question)
    phones = [Polling(ana, session), Polling(ben, session)]
    for student in (ana, ben):
        answer(student, "function-with-knobs", "predict-line", "def predict_line(x, w, b): pass")
    Attempt.objects.filter(student=ana.user).update(status="right")
    press(teacher, session, "next")
    assert phones[0].look().step["address"] == "/lessons/function-with-knobs/#predict-line"
    console = Polling(teacher, session, "teacher")
    assert (console.step["tried"], console.step["passed"]) == (2, 1)
    assert [row[4] for row in console.view["roster"].values()] == ["passed", "trying"]

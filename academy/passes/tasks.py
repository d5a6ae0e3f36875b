from academy.celery import app
from academy.passes.actions import knocks, letters


@app.task
def send_letters() -> None:
    letters.send_due()
    letters.ask_a_worker()


@app.task
def sweep() -> None:
    knocks.forget_expired()
    letters.ask_a_worker()

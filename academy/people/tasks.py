from academy.celery import app
from academy.people import actions


@app.task
def sweep() -> None:
    actions.erase_forgotten_stand_ins()

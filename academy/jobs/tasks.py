from academy.celery import app
from academy.jobs import actions


@app.task
def run(job_id: int) -> None:
    actions.run(job_id)


@app.task
def sweep() -> None:
    actions.recover()

"""Every change to a cohort and to who is in it."""

from academy.cohorts.actions.joining import join
from academy.cohorts.actions.running import create_cohort

__all__ = ["create_cohort", "join"]

"""A cohort's settings, and its list of students."""

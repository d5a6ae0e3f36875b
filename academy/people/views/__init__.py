"""Home pages, joining, a cohort's overview and a person's page."""

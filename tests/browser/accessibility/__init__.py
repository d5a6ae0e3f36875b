"""WCAG 2.2 AA, as far as a program can tell. `audit.py` holds the checks."""

"""A backup and an exported course are both zips, and neither may take the other's place."""

import zipfile
from pathlib import Path

from django.core.management import CommandError


def require_free(file: Path, kind: str, entry: str) -> None:
    """The name must be unused, or that of an earlier zip of this kind, which holds `entry`."""
    if file.exists() and not (zipfile.is_zipfile(file) and zipfile.Path(file, entry).exists()):
        raise CommandError(f"{file} exists, and is not an earlier {kind}. Choose another name.")

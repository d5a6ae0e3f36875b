"""YAML that would cost too much to load: aliases multiply, and nesting recurses."""

import yaml

OPENS = (yaml.MappingStartEvent, yaml.SequenceStartEvent)
CLOSES = (yaml.MappingEndEvent, yaml.SequenceEndEvent)


def first_tangle(text: str, deepest: int) -> int | None:
    """The line, from 1, of the first alias or of nesting past `deepest`. Raises `YAMLError`."""
    depth = 0
    for event in yaml.parse(text, yaml.BaseLoader):
        depth += isinstance(event, OPENS) - isinstance(event, CLOSES)
        if depth > deepest or isinstance(event, yaml.AliasEvent):
            return event.start_mark.line + 1  # type: ignore[union-attr]
    return None

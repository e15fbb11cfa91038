"""What the readers have to say about a file, by kind of note."""

MESSAGES: dict[str, str | tuple[str, str]] = {}

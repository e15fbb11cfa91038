"""The folder that holds the database and the generated secret key."""

import os
import secrets
import tempfile
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    """Find the folder, and create it if need be."""
    chosen = os.environ.get("TBSITE_DATA")
    default = platformdirs.user_data_path("tiebreaks-explained", appauthor=False)
    folder = Path(chosen).expanduser().resolve() if chosen else default
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def secret_key(folder: Path) -> str:
    path = folder / "secret-key"
    if not path.exists():
        # mkstemp gives mode 0600, and the rename means that nobody reads half a key.
        descriptor, draft = tempfile.mkstemp(dir=folder)
        with os.fdopen(descriptor, "w", encoding="ascii") as file:
            file.write(secrets.token_urlsafe(48))
        os.replace(draft, path)
    return path.read_text(encoding="ascii").strip()

"""The folder for a user's conversations and caches."""

from pathlib import Path

from assistant.errors import AssistantError


def make_home(home: Path) -> None:
    """Create the folder if it is missing, for its owner alone: transcripts hold query results."""
    try:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise AssistantError(
            f"The folder {home} cannot be created ({error.strerror}); GAOKAO_HOME names another."
        ) from error

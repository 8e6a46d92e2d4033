"""What can stop a batch or an export."""

from assistant.errors import AssistantError


class FileError(AssistantError):
    """A file that cannot be read without guessing, or written without losing something."""

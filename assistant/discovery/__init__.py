"""Finds out what a database's tables mean, and which of them a question is about."""

from assistant.discovery.lookup import find_values
from assistant.discovery.opening import open_catalog, write_catalog
from assistant.discovery.remembered import remember_alias, with_remembered

__all__ = ["find_values", "open_catalog", "remember_alias", "with_remembered", "write_catalog"]

"""Build the bundled database and the index of its tables. First use does the same by itself."""

import argparse
import os
import sys

from rich.progress import Progress

from assistant import Assistant, AssistantError
from assistant.paths import home_folder
from assistant.storage.address import Address
from assistant.storage.bundled import TABLES, bundled_url, copy_bundled


def seed(db: str | None, home: str | None) -> None:
    if db:
        copy_bundled(db)
    url = db or bundled_url(home_folder(home))
    print(f"{len(TABLES)} tables are in {Address(url).display}")
    with Assistant(db, home) as bot, Progress() as bar:
        task = bar.add_task("Indexing the tables", total=None)
        entries = bot.build_index(lambda done, total: bar.update(task, completed=done, total=total))
    print(f"{entries} entries are in the index")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--db", metavar="URL", help="copy the bundled tables to this database")
    parser.add_argument("--home", metavar="FOLDER", help="default: GAOKAO_HOME or ~/.gaokao")
    options = parser.parse_args()
    os.environ.pop("GAOKAO_DB", None)  # or its tables would be indexed instead of the bundled ones
    try:
        seed(options.db, options.home)
    except AssistantError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()

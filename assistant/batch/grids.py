"""CSV files and worksheets as rows of text, before anything is known about their columns."""

from __future__ import annotations

import csv
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from assistant.batch.errors import FileError
from assistant.batch.text import lines, read_text, visible

_DELIMITERS = ",;\t|，"
_EXCEL_HINT = re.compile("sep=.")


@dataclass(frozen=True)
class Row:
    line: int
    cells: list[str]  # never ending in an empty one
    broken: bool = False  # its quotes do not pair up, so its one cell is the line as it stands

    def cell(self, at: int | None) -> str:
        return self.cells[at].strip() if at is not None and at < len(self.cells) else ""


@dataclass(frozen=True)
class Grid:
    """One way to see a file as a table: a sheet of it, or its text split at a delimiter."""

    rows: Callable[[], Iterator[Row]]  # those that are not empty, from the top at each call
    sheet: str = ""
    delimiter: str = ""


def text_grids(path: Path) -> list[Grid]:
    text = read_text(path)
    marks = _DELIMITERS if text.strip(f"{_DELIMITERS} \r\n") else ""
    return [Grid(partial(_records, text, mark), delimiter=mark) for mark in marks]


def sheet_grids(path: Path) -> list[Grid]:
    try:
        with path.open("rb") as file, CalamineWorkbook.from_filelike(file) as book:
            shown = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
            sheets = [book.get_sheet_by_name(name, load_merged_cells=True) for name in shown]
    except OSError as error:
        raise FileError(f"{path} cannot be read: {error.strerror}.") from error
    except CalamineError as error:
        raise FileError(f"{path} is not a workbook that can be read: {error}.") from error
    return [Grid(partial(_sheet_rows, sheet), sheet.name) for sheet in sheets if sheet.start]


def _records(text: str, delimiter: str) -> Iterator[Row]:
    number, offset = 1, 0
    while offset < len(text):
        taken: list[tuple[int, str]] = []
        # A reader for each record, so that a stray quote spoils one line and not all that follow.
        source = _noting(lines(text, offset), taken)
        reader = csv.reader(source, delimiter=delimiter, skipinitialspace=True, strict=True)
        try:
            row = Row(number, _trimmed(next(reader)))
        except csv.Error:
            del taken[1:]
            row = Row(number, [taken[0][1]], broken=True)
        if row.cells and not (number == 1 and _EXCEL_HINT.fullmatch(taken[0][1])):
            yield row
        number, offset = number + len(taken), taken[-1][0]


def _noting(source: Iterator[tuple[int, str]], taken: list[tuple[int, str]]) -> Iterator[str]:
    for end, line in source:
        taken.append((end, line))
        yield line.rstrip(" ") + "\n"


def _sheet_rows(sheet: CalamineSheet) -> Iterator[Row]:
    rows = sheet.to_python(skip_empty_area=False)
    # A conversation's name is often merged down beside its questions.
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
        for below in rows[top + 1 : bottom + 1]:
            if left < len(below) and any(value != "" for value in below):
                below[left] = rows[top][left]
    for number, values in enumerate(rows, 1):
        if cells := _trimmed([_as_text(value) for value in values]):
            yield Row(number, cells)


def _as_text(value: object) -> str:
    whole = isinstance(value, float) and value.is_integer()
    return str(value).removesuffix(".0") if whole else visible(str(value))


def _trimmed(cells: list[str]) -> list[str]:
    while cells and not cells[-1].strip():
        cells.pop()
    return cells

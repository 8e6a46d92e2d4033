"""Values from any driver as plain Python, which JSON and checkpoints can hold."""

import math
from datetime import date, datetime, time
from decimal import Decimal
from typing import Any


def plain(value: Any) -> Any:
    match value:
        case None | str() | bool():
            return value
        case int():
            # A checkpoint holds 64 bits; DuckDB's sums have 128.
            return value if -(2**63) <= value < 2**64 else plain(float(Decimal(value)))
        case float():
            return value if math.isfinite(value) else None
        case Decimal():
            if not value.is_finite():
                return None
            return plain(int(value) if value == value.to_integral_value() else float(value))
        case datetime():
            return value.isoformat(sep=" ")  # as SQLite stores it
        case date() | time():
            return value.isoformat()
        case bytes() | bytearray() | memoryview():
            return value.hex()
        case list() | tuple():
            return [plain(item) for item in value]
        case dict():
            return {str(plain(key)): plain(item) for key, item in value.items()}
    return str(value)

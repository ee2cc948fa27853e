"""Draws a figure from the values that a solution has at one moment."""

from captions import Table, filled, plain, require_keys, spelling, value_of, with_let

# In the order of doc::Tone, which is also the order in which they claim a cell.
TONES = ("now", "near", "wall", "done")
MOST_ROWS = 16
MOST_COLUMNS = 20
MOST_ITEMS = 8


def check_figure(figure: Table) -> None:
    shape = "items" if "items" in figure else "columns cell"
    require_keys(figure, "a figure", "title " + shape,
                 "when let rows row_names focus first row_name column_name " + " ".join(TONES))
    for tone in TONES:
        if tone in figure:
            require_keys(figure[tone], f"a figure's `{tone}`", "when", "en ko")


def window(count: int, focus: int, most: int) -> range:
    """It moves only when the focus leaves its middle half, so that the picture seldom shifts."""
    stride = most // 2
    start = max(0, min((focus - stride // 2) // stride * stride, count - most))
    return range(start, min(count, start + most))


def cell_of(figure: Table, text: object, names: Table) -> tuple[str, int]:
    for number, tone in enumerate(TONES, 1):
        if tone in figure and value_of(figure[tone]["when"], names):
            return spelling(text), number
    return spelling(text), 0


def list_of(figure: Table, names: Table) -> Table:
    items = value_of(f"list({figure['items']})", names)
    row = [cell_of(figure, item, {**names, "ROW": 0, "COL": place, "ITEM": item})
           for place, item in enumerate(items[:MOST_ITEMS])]
    if len(items) > MOST_ITEMS:
        row.append((f"+{len(items) - MOST_ITEMS}", 0))
    return {"rows": [row], "row_names": [], "column_names": [], "is_part": False}


def board_of(figure: Table, names: Table) -> Table:
    titles = figure.get("row_names", [])
    height = len(titles) or value_of(figure.get("rows", 1), names)
    width = value_of(figure["columns"], names)
    focus = value_of(figure.get("focus", 0), names)
    row, column = focus if isinstance(focus, tuple) else (0, focus)
    rows, columns = window(height, row, MOST_ROWS), window(width, column, MOST_COLUMNS)
    first = figure.get("first", 1)

    def at(row: int, column: int) -> Table:
        names.update(ROW=row, COL=column)
        return names

    row_name, column_name = figure.get("row_name", f"ROW + {first}"), figure.get("column_name", f"COL + {first}")
    column_names = [spelling(value_of(column_name, at(0, column))) for column in columns]
    return {
        "rows": [[cell_of(figure, value_of(figure["cell"], at(row, column)), names) for column in columns]
                 for row in rows],
        "row_names": [filled(titles[row], names) if titles else plain(value_of(row_name, at(row, 0)))
                      for row in rows if titles or "rows" in figure],
        "column_names": column_names if any(column_names) else [],
        "is_part": len(rows) < height or len(columns) < width,
    }


def drawn(figure: Table, names: Table) -> Table:
    names = with_let(figure, names)
    sheet = (list_of if "items" in figure else board_of)(figure, names)
    sheet["title"] = filled(figure["title"], names)
    sheet["key"] = [(number, filled(figure[tone], names)) for number, tone in enumerate(TONES, 1)
                    if {"en", "ko"} & figure.get(tone, {}).keys()]
    return sheet

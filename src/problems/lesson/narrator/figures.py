"""Draws a figure from the values that a solution has at one moment."""

from calls import CallTree
from captions import Table, filled, plain, require_keys, spelling, value_of, with_let

# In the order of doc::Tone, which is also the order in which they claim a cell.
TONES = ("now", "near", "wall", "done")
MOST_ROWS = 16
MOST_COLUMNS = 20
MOST_ITEMS = 8
MOST_VERTICES = 24
MOST_EDGES = 60
# For each shape of figure, the keys that it needs and those that it may have.
TABLE_KEYS = "rows row_names focus first row_name column_name"
SHAPES = {"items": ("items", TABLE_KEYS), "stack": ("stack", ""), "calls": ("calls label", ""),
          "vertices": ("vertices edges", "note current_edge directed"), "columns": ("columns cell", TABLE_KEYS)}


def shape_of(figure: Table) -> str:
    return next((shape for shape in SHAPES if shape in figure), "columns")


def check_figure(figure: Table) -> None:
    needed, allowed = SHAPES[shape_of(figure)]
    require_keys(figure, "a figure", "title " + needed, " ".join(["when let", allowed, *TONES]))
    for tone in TONES:
        if tone in figure:
            require_keys(figure[tone], f"a figure's `{tone}`", "when", "en ko")


def window(count: int, focus: int, most: int) -> range:
    """It moves only when the focus leaves its middle half, so that the picture seldom shifts."""
    stride = most // 2
    start = max(0, min((focus - stride // 2) // stride * stride, count - most))
    return range(start, min(count, start + most))


def tone_of(figure: Table, names: Table) -> int:
    for number, tone in enumerate(TONES, 1):
        if tone in figure and value_of(figure[tone]["when"], names):
            return number
    return 0


def cell_of(figure: Table, text: object, names: Table) -> tuple[str, int]:
    return spelling(text), tone_of(figure, names)


def list_of(figure: Table, names: Table) -> Table:
    items = value_of(f"list({figure['items']})", names)
    row = [cell_of(figure, item, {**names, "ROW": 0, "COL": place, "ITEM": item})
           for place, item in enumerate(items[:MOST_ITEMS])]
    if len(items) > MOST_ITEMS:
        row.append((f"+{len(items) - MOST_ITEMS}", 0))
    return {"rows": [row], "row_names": [], "column_names": [], "is_part": False}


def stack_of(figure: Table, names: Table) -> Table:
    """A column, with the last item on top."""
    items = list(enumerate(value_of(f"list({figure['stack']})", names)))[::-1]
    rows = [[cell_of(figure, item, {**names, "ROW": place, "COL": 0, "ITEM": item})]
            for place, item in items[:MOST_ITEMS]]
    if len(items) > MOST_ITEMS:
        rows.append([(f"+{len(items) - MOST_ITEMS}", 0)])
    tops = [filled({"en": "top", "ko": "맨 위"} if row is rows[0] else "", names) for row in rows]
    return {"rows": rows, "row_names": tops, "column_names": [], "is_part": False}


def graph_of(figure: Table, names: Table) -> Table:
    vertices = value_of(f"list({figure['vertices']})", names)
    places = {vertex: place for place, vertex in enumerate(vertices[:MOST_VERTICES])}
    edges = value_of(f"list({figure['edges']})", names)
    shown = [edge for edge in edges if edge[0] in places and edge[1] in places][:MOST_EDGES]
    return {
        "vertices": [(spelling(vertex), spelling(value_of(figure.get("note", "''"), at)), tone_of(figure, at))
                     for vertex in places for at in [{**names, "ITEM": vertex}]],
        "edges": [(places[edge[0]], places[edge[1]], spelling(edge[2]) if len(edge) > 2 else "",
                   bool(value_of(figure.get("current_edge", "False"), {**names, "EDGE": edge}))) for edge in shown],
        "form": "directed" if figure.get("directed") else "undirected",
        "is_part": len(places) < len(vertices) or len(shown) < len(edges),
    }


def tree_of(figure: Table, names: Table, tree: CallTree) -> Table:
    calls = tree.latest(MOST_VERTICES)
    return {
        "vertices": [(call.label, "", tone_of(figure, {**names, "IS_CURRENT": call is tree.current(),
                                                       "IS_OPEN": call in tree.open})) for call in calls],
        "edges": [(calls.index(call.caller), place, "", False) for place, call in enumerate(calls) if call.caller],
        "form": "tree",
        "is_part": len(calls) < len(tree.calls),
    }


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


def drawn(figure: Table, names: Table, trees: dict[str, CallTree]) -> Table:
    names = with_let(figure, names)
    shape = shape_of(figure)
    if shape == "calls":
        sheet = tree_of(figure, names, trees[figure["calls"]])
    else:
        sheet = {"items": list_of, "stack": stack_of, "vertices": graph_of, "columns": board_of}[shape](figure, names)
    sheet["title"] = filled(figure["title"], names)
    sheet["key"] = [(number, filled(figure[tone], names)) for number, tone in enumerate(TONES, 1)
                    if {"en", "ko"} & figure.get(tone, {}).keys()]
    return sheet

"""What the adapter hands to the compilers, made from the few parts that a test cares about."""


def row(control, *, options=None, declared=None, table=None, description="", **settings):
    return {
        "control": {"type": control, **settings},
        "options": options,
        "type": declared,
        "table": table or {},
        "condition": None,
        "mapped": False,
        "description": description,
    }


def readings(values):
    return {name: {"json": value} for name, value in values.items()}


def controls_source(rows, initial=None, current=None, **more):
    return {
        "argTypes": rows,
        "initialArgs": readings(initial or {}),
        "args": readings((initial or {}) if current is None else current),
        "hidden": {},
        "filtered": [],
        "panelDisabled": False,
        "excluded": [],
    } | more


def globals_source(**parts):
    return {
        "globalTypes": {},
        "globals": {},
        "pinned": [],
        "parameters": {},
        "features": [],
        "defaultViewports": ["mobile1", "tablet"],
        "themes": [],
        "defaultTheme": "",
        "storybookMajor": 11,
    } | parts

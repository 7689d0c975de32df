"""What the adapter hands to the compilers, made from the few parts that a test cares about."""

from storybook_webmcp.core.compilers.view import no_controls, no_globals


def row(control, *, options=None, declared=None, table=None, description="", **settings):
    return {
        "control": {"type": control, **settings},
        "options": options,
        "type": declared,
        "table": table or {},
        "condition": None,
        "mapped": False,
        "description": description,
        "label": "",
    }


def readings(values):
    return {name: {"json": value} for name, value in values.items()}


def controls_source(rows, initial=None, current=None, **more):
    initial = initial or {}
    values = {
        "initialArgs": readings(initial),
        "args": readings(initial if current is None else current),
    }
    return no_controls() | {"argTypes": rows} | values | more


def globals_source(**parts):
    viewports = {name: {} for name in ["mobile1", "tablet"]}
    return no_globals() | {"defaultViewports": viewports, "version": [11, 0]} | parts

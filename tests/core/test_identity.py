"""A finding keeps its identity from build to build, and two causes never share one."""

import pytest


def identity(core, classes, text="Save", hints=()):
    facts = {"tag": "button", "classes": classes.split(), "text": text, "hints": list(hints)}
    return core("checks.identity").element_identity(facts)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("sc-bdVaJa iHZvIS", "sc-htpNat kXyZab"),
        ("Button-sc-1x2y3z-0 iHZvIS", "Button-sc-9q8r7s-0 kXyZab"),
        ("iHZvIS", "kXyZab"),
        ("css-1x2y3z", "css-abcdef"),
        ("_button_1a2b3_7", "_button_zzk9q_12"),
        ("Button_root__aB3dE", "Button_root__x_9Zq"),
        ("svelte-1kx9z2", "svelte-88ab1c"),
        ("x1a2b3c x9f8e7d", "x4c5d6e"),
        ("cart", "cart cart--large"),
    ],
)
def test_a_rebuild_or_a_variant_leaves_it(core, before, after):
    assert identity(core, before) == identity(core, after)


@pytest.mark.parametrize(
    "name", ["cart", "card__title", "MuiButton-root", "btn-primary", "navLink"]
)
def test_a_written_class_names_the_component_whatever_its_text(core, name):
    assert identity(core, name, "Save") == identity(core, name, "Cancel") == "button." + name


@pytest.mark.parametrize("classes", ["", "css-1x2y3z", "flex p-2 gap-1 rounded border"])
def test_without_one_the_content_tells_elements_apart(core, classes):
    contents = [("Save", []), ("Cancel", []), ("", ["M0 0"]), ("", ["M1 1"])]
    assert len({identity(core, classes, *content) for content in contents}) == 4


def test_a_message_holds_no_port_or_hash(core):
    same = core("checks.identity").message_identity
    assert same("No http://localhost:6006/assets/A-Bx_9kQ2z.js?t=17") == "No /assets/A.js"

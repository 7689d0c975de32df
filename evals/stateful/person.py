"""What the person may do next."""

from random import Random

from evals.harness.calls import Json
from evals.stateful import lab
from evals.stateful.steps import Act, Screen


def some_values(random: Random, choices: lab.Choices, most: int = 2) -> Json:
    names = random.sample(list(choices), min(len(choices), random.randint(1, most)))
    return {name: random.choice(choices[name]) for name in names}


def another_page(random: Random, screen: Screen, *, stories_only: bool = False) -> str:
    ids = [one for one in lab.PAGES if one != screen.id and (lab.is_story(one) or not stories_only)]
    return random.choices(ids, [lab.PAGES[one].weight for one in ids])[0]


def navigate(random: Random, screen: Screen) -> Act:
    return Act("navigate", another_page(random, screen))


def edit(random: Random, screen: Screen) -> Act | None:
    values = some_values(random, {**screen.controls, **screen.page.withheld}, most=1)
    return Act("edit", screen.id, values) if values else None


def reset(_random: Random, screen: Screen) -> Act | None:
    return Act("reset", screen.id) if screen.args else None


def switch(random: Random, screen: Screen) -> Act | None:
    choices = {
        name: values
        for name, values in lab.GLOBALS.items()
        if name not in screen.page.locked_globals
    }
    values = some_values(random, choices, most=1)
    if values.get("viewport") == {"value": None}:
        values["viewport"] = {}
    return Act("switch", values=values) if values else None


def press(_random: Random, screen: Screen) -> Act | None:
    """The button of Settings/Excluded logs an action that holds its secret."""
    return Act("press") if screen.page.withheld else None


def scan(on: bool) -> Act:
    return Act("switch", values={"a11y": {"manual": not on}})

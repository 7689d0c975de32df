"""The report as JUnit's elements, in the form that the XML builder takes: `@` marks attributes."""

from storybook_webmcp.cli.core.reporters.report import (
    Case,
    Item,
    Place,
    Report,
    brief,
    in_one_line,
    printable,
)
from storybook_webmcp.core.json_value import Json, JsonObject


def _failing(case: Case) -> list[tuple[Item, Place]]:
    return [found for found in case["found"] if found[1]["status"] == "failing"]


def _text(found: list[tuple[Item, Place]]) -> str:
    lines: list[str] = []
    for item, place in found:
        rows = [*item["facts"], ("open", place["link"]), ("repeat", place["command"])]
        lines.append(f"{item['kind']} ({place['status']}): {in_one_line(item)}")
        lines.extend([f"  {name}: {text}" for name, text in rows if text])
    return printable("\n".join(lines))


def _case(case: Case) -> JsonObject:
    element: JsonObject = {
        "@classname": brief(case["title"]),
        "@name": brief(case["name"]),
        "@time": case["seconds"],
    }
    failing = _failing(case)
    others = [found for found in case["found"] if found[1]["status"] != "failing"]
    if case["isSkipped"] and not failing:
        element["skipped"] = ""
    if failing:
        item = failing[0][0]
        element["failure"] = {
            "@type": item["kind"],
            "@message": brief(in_one_line(item)),
            "#text": _text(failing),
        }
    if others:
        element["system-out"] = _text(others)
    return element


def _counts(cases: list[Case]) -> JsonObject:
    failures = len([case for case in cases if _failing(case)])
    return {
        "@tests": len(cases),
        "@failures": failures,
        "@errors": 0,
        "@time": round(sum([x["seconds"] for x in cases]) * 1000) / 1000,
    }


def _problem(report: Report) -> list[Json]:
    """A run that could not check must not look like one with no failure."""
    error: JsonObject = {"@message": brief(report["problem"])}
    case: JsonObject = {
        "@classname": "Stories",
        "@name": "Could not check",
        "@time": 0,
        "error": error,
    }
    suite: JsonObject = {
        "@name": "Stories",
        "@tests": 1,
        "@failures": 0,
        "@errors": 1,
        "@time": 0,
        "testcase": [case],
    }
    return [suite] if report["problem"] else []


def junit_report(report: Report) -> JsonObject:
    by_title: dict[str, list[Case]] = {}
    for case in report["cases"]:
        by_title.setdefault(case["title"], []).append(case)
    suites: list[Json] = [
        {
            "@name": brief(title),
            **_counts(cases),
            "@skipped": len([case for case in cases if case["isSkipped"]]),
            "@file": brief(cases[0]["file"]),
            "testcase": [_case(case) for case in cases],
        }
        for title, cases in by_title.items()
    ]
    return {
        "?xml": {"@version": "1.0", "@encoding": "UTF-8"},
        "testsuites": {
            "@name": "Stories",
            **_counts(report["cases"]),
            "@errors": len(_problem(report)),
            "testsuite": [*_problem(report), *suites],
        },
    }

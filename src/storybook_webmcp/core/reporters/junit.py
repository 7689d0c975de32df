"""The report as JUnit's elements, in the form that the XML builder takes: `@` marks attributes."""

from storybook_webmcp.core.json_value import JsonObject
from storybook_webmcp.core.reporters.report import Case, Item, Place, Report, brief, printable


def _failing(case: Case) -> list[tuple[Item, Place]]:
    return [found for found in case["found"] if found[1]["status"] == "failing"]


def _text(found: list[tuple[Item, Place]]) -> str:
    lines: list[str] = []
    for item, place in found:
        rows = [*item["facts"], ("open", place["link"]), ("repeat", place["command"])]
        lines.append(f"{item['kind']} ({place['status']}): {item['message']}")
        lines.extend([f"  {name}: {text}" for name, text in rows if text])
    return printable("\n".join(lines))


def _case(case: Case) -> JsonObject:
    element: JsonObject = {"@classname": brief(case["title"]), "@name": brief(case["name"])}
    failing = _failing(case)
    others = [found for found in case["found"] if found[1]["status"] != "failing"]
    if case["isSkipped"]:
        element["skipped"] = ""
    if failing:
        item = failing[0][0]
        element["failure"] = {
            "@type": item["kind"],
            "@message": brief(item["message"]),
            "#text": _text(failing),
        }
    if others:
        element["system-out"] = _text(others)
    return element


def _counts(cases: list[Case]) -> JsonObject:
    failures = len([case for case in cases if _failing(case)])
    return {"@tests": len(cases), "@failures": failures, "@errors": 0}


def junit_report(report: Report) -> JsonObject:
    by_title: dict[str, list[Case]] = {}
    for case in report["cases"]:
        by_title.setdefault(case["title"], []).append(case)
    return {
        "?xml": {"@version": "1.0", "@encoding": "UTF-8"},
        "testsuites": {
            "@name": "Stories",
            **_counts(report["cases"]),
            "testsuite": [
                {
                    "@name": brief(title),
                    **_counts(cases),
                    "@skipped": len([case for case in cases if case["isSkipped"]]),
                    "@file": brief(cases[0]["file"]),
                    "testcase": [_case(case) for case in cases],
                }
                for title, cases in by_title.items()
            ],
        },
    }

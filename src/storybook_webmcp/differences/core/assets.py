"""Images and fonts are known by their bytes. A dev server and a build give them other addresses."""

from typing import Final

from storybook_webmcp.differences.core.matching import Match
from storybook_webmcp.differences.core.mismatch import Mismatch, mismatch
from storybook_webmcp.differences.core.snapshot import Node, Rule, Snapshot

# What a mismatch of a font's file is named, before the font.
FONT_FACE: Final = "@font-face "
_DIGEST_SHOWN: Final = 6


def _readdressed(snapshot: Snapshot, addresses: dict[str, str]) -> Snapshot:
    def in_css(text: str) -> str:
        for old, new in addresses.items():
            text = text.replace(f'url("{old}")', f'url("{new}")')
        return text

    def in_node(node: Node) -> Node:
        told = {name: addresses.get(x, x) for name, x in node.get("attributes", {}).items()}
        return {**node, "attributes": told} if told else node

    def in_rule(rule: Rule) -> Rule:
        return {
            **rule,
            "declarations": [{**x, "value": in_css(x["value"])} for x in rule["declarations"]],
        }

    cascading = snapshot.get("cascading")
    if not addresses or cascading is None:
        return snapshot
    return {
        **snapshot,
        "nodes": [in_node(one) for one in snapshot["nodes"]],
        "styles": [in_css(one) for one in snapshot["styles"]],
        "cascading": {**cascading, "rules": [in_rule(one) for one in cascading["rules"]]},
        "fonts": {
            name: {**x, "address": addresses.get(x["address"], x["address"])}
            for name, x in snapshot.get("fonts", {}).items()
        },
    }


def by_their_bytes(before: Snapshot, after: Snapshot) -> tuple[Snapshot, Snapshot]:
    """Equal files get one address, and an address with new bytes gets two."""
    were, are = before.get("assets", {}), after.get("assets", {})
    address_of = {digest: address for address, digest in are.items()}
    edited = [x for x in were if x in are and were[x] != are[x]]
    olds = {x: address_of[one] for x, one in were.items() if one in address_of and x not in are}
    olds.update({x: f"{x} ({were[x][-_DIGEST_SHOWN:]})" for x in edited})
    news = {x: f"{x} ({are[x][-_DIGEST_SHOWN:]})" for x in edited}
    return _readdressed(before, olds), _readdressed(after, news)


def font_mismatches(found: Match) -> list[Mismatch]:
    were, are = [tree.snapshot.get("fonts", {}) for tree in [found.before, found.after]]
    return [
        {
            **mismatch("style", 0, 0, FONT_FACE + name, (were[name]["address"], font["address"])),
            "pseudo": "",
        }
        for name, font in are.items()
        if name in were and were[name]["address"] != font["address"]
    ]

"""How the command shares stories out, and merges the shares."""

from collections import Counter

import pytest

from storybook_webmcp.cli.core.gate import Gate
from storybook_webmcp.cli.core.merging import merged
from storybook_webmcp.cli.core.result import result_of
from storybook_webmcp.cli.core.shards import shard_of, share_of
from storybook_webmcp.core.errors import RefusalError
from tests.core.records import LINUX, before, finding, record, result


def test_a_file_has_the_same_shard_on_every_system(core):
    spellings = ["./src/Café.stories.tsx", ".\\src\\Cafe\u0301.stories.tsx"]
    assert [core("cli.core.shards").shard_of(one, 1000) for one in spellings] == [966, 966]


@pytest.mark.parametrize("count", [2, 3, 4, 8])
def test_shards_are_about_even(count):
    sizes = Counter(shard_of(f"./src/Part{n}.stories.jsx", count) for n in range(800))
    assert sorted(sizes) == list(range(1, count + 1))
    assert max(sizes.values()) < 1.3 * 800 / count


def shards_of(whole, count):
    def part(shard):
        own = {one["id"] for one in share_of(whole["index"], shard)}
        results = [one for one in whole["results"] if one["storyId"] in own]
        return {**whole, "shard": shard, "results": results}

    return [part({"index": index, "count": count}) for index in range(count, 0, -1)]


def test_shards_merge_into_the_whole_and_only_all_of_one_run():
    stories = [result(f"p{n}--a", finding("error", str(n % 3)), position=n) for n in range(12)]
    whole = record(*stories)
    parts = shards_of(whole, 3)
    assert result_of(Gate(merged(parts, list("abc")))) == result_of(Gate(whole))
    for records, message in [
        (parts[:2], "were not checked: 1/3"),
        ([*parts[:2], parts[0]], "a and c are both shard 3/3"),
        ([*parts[:2], {**parts[2], "chosen": []}], "differ in stories"),
        ([*parts[:2], {**parts[2], "build": "another"}], "differ in the build"),
        (
            [one | {"before": before(build=str(at // 2))} for at, one in enumerate(parts)],
            "--against",
        ),
    ]:
        with pytest.raises(RefusalError) as refused:
            merged(records, list("abc"))
        assert message in refused.value.text


def test_only_a_shard_may_check_nothing():
    assert Gate(record()).problem()
    assert not Gate(record(shard={"index": 1, "count": 2})).problem()


def test_two_patch_builds_of_a_browser_merge_into_its_release():
    one, other = shards_of(record(result("a--b")), 2)
    other |= {"environment": LINUX | {"browser": "156.0.1.9"}}
    assert merged([one, other], ["a", "b"])["environment"]["browser"] == "156.x"


def test_what_one_shard_covers_is_not_uncovered():
    used, unused = ({"file": name, "rule": ""} for name in "ab")
    one, other = shards_of(record(result("a--b")), 2)
    one |= {"before": before(uncovered=[used, unused])}
    other |= {"before": before(uncovered=[unused], covered=[used])}
    assert "uncovered" not in result_of(Gate(one))
    assert result_of(Gate(merged([one, other], ["a", "b"])))["uncovered"] == [{"file": "b"}]

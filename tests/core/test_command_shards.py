"""How the command shares stories out, and merges the shares."""

from collections import Counter

import pytest

from storybook_webmcp.core.command.record import merged
from storybook_webmcp.core.command.shards import shard_of, share_of
from storybook_webmcp.core.command.verdict import result_of, why_unchecked
from storybook_webmcp.core.errors import RefusalError
from tests.core.records import finding, record, result


def test_a_file_has_the_same_shard_on_every_system(core):
    spellings = ["./src/Café.stories.tsx", ".\\src\\Cafe\u0301.stories.tsx"]
    assert [core("command.shards").shard_of(one, 1000) for one in spellings] == [966, 966]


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
    assert result_of(merged(parts, list("abc"))) == result_of(whole)
    for records, message in [
        (parts[:2], "were not checked: 1/3"),
        ([*parts[:2], parts[0]], "a and c are both shard 3/3"),
        ([*parts[:2], {**parts[2], "chosen": []}], "differ in stories"),
    ]:
        with pytest.raises(RefusalError) as refused:
            merged(records, list("abc"))
        assert message in refused.value.text


def test_only_a_shard_may_check_nothing():
    assert why_unchecked(record())
    assert not why_unchecked(record(shard={"index": 1, "count": 2}))

"""The bounds that several modules share. Any other stands beside the code that keeps it."""

from typing import Final

INPUT_BYTES: Final = 65536
INPUT_DEPTH: Final = 12
ARRAY_ITEMS: Final = 1000
OBJECT_KEYS: Final = 200
TEXT_LENGTH: Final = 2000
COLOR_LENGTH: Final = 128
TYPE_DEPTH: Final = 6

RESULT_BYTES: Final = 16384
CONTROL_RESULT_BYTES: Final = 65536
VALUE_LENGTH: Final = 500
CHANGE_LENGTH: Final = 300
DESCRIPTION_LENGTH: Final = 240
SCHEMA_DESCRIPTION_LENGTH: Final = 150
MESSAGE_LENGTH: Final = 1000
LISTED_OPTIONS: Final = 50
URL_LENGTH: Final = 2000

DEFAULT_MATCHES: Final = 10
MOST_MATCHES: Final = 20
QUERY_LENGTH: Final = 200
SWEEP_COMBINATIONS: Final = 48
RECENT_ACTIONS: Final = 10
RECENT_CALLS: Final = 20

QUIET_MS: Final = 1500
NAVIGATION_QUIET_MS: Final = 3000
WAIT_MS: Final = 10000

# A check watches a render at least this long, and on until it has been still, up to the most.
WATCH_MS: Final = 400
STILL_MS: Final = 250
MOST_WATCH_MS: Final = 5000
CONSOLE_KINDS: Final = 10

RUN_CHECKS: Final = 50000
# A run's story is stuck after this long with no progress, and may take the most with it.
STUCK_MS: Final = 15000
MOST_STORY_MS: Final = 120000
# Hosts give up at 30 s, and a long task on the thread may delay the answer.
ANSWER_MS: Final = 23000

"""The sizes past which a job is refused."""

MAX_EXPRESSION_LENGTH = 1_000
MAX_BRACKETS = 50
MAX_DICE = 100_000
MAX_NUMBER = 1_000_000
MAX_RESULT = 2**53
MAX_SEED = 2**53 - 1
MAX_ROUNDS = 10_000
MAX_FIGHTERS = 200
MAX_FIGHT_ROUNDS = 100
MAX_DRAWS = 10_000
MAX_LINKS = 20
MAX_TIMES = 100_000_000

# A cache of a fight's steps keeps so many results, which bounds the memory of any number of fights.
REMEMBERED = 2048

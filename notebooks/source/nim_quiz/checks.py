"""The judges of the Nim quiz that are programs."""

from parlor_teach.judging.judges import asks

judge_ask_odd = asks(
    (["7"], 7),
    (["8", "1"], 1),
    (["many", "9"], 9),
    (["-3", "0", "5"], 5),
    (["many", "lots", "", "3.5", "21"], 21),
    (["-3", "-1", "101"], 101),
)

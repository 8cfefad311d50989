"""The judges of the Rock-paper-scissors quiz that are programs."""

from parlor_teach.judging.trial import Script, Trial


def judge_lives(trial: Trial, lives: object) -> None:
    script = Script(trial, Lives=lives)
    script.do("mine, yours = Lives(2), Lives(1)")
    for result, left in (("win", 2), ("lose", 1), ("tie", 1), ("lose", 0), ("lose", 0)):
        script.do(f'mine.record("{result}")')
        script.ask("mine.left").must_give(left)
        script.ask("mine.is_out()").must_give(left == 0)
    script.ask("yours.left").must_give(1)
